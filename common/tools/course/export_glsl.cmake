# The shader files of `course export`.

# stage_glsl(TITLE plain|prefixed SHADER...), with paths from the root.
function(stage_glsl title names)
  make_targets(join_glsl)
  set(file "${staging}/surface_detail.glsl")
  file(MAKE_DIRECTORY "${staging}")
  run_live("${bin}/join_glsl" "${root}" "${file}" ${names} ${ARGN})
  file(READ "${file}" joined)
  licence_comment(licence)
  file(WRITE "${file}" "// Surface Detail, ${title}, written by `./course export`.
// Pure functions for GLSL 3.30, GLSL ES 3.00 and later. Paste them in after your #version line.
// The course's docs/engine.md says what each needs from you, and in what order to call them.
//
${licence}

#ifdef GL_ES
precision highp float;
precision highp sampler2D;
precision highp sampler2DArray;
#endif
${joined}")
endfunction()
