# `course export all`: the whole material, for GLSL, HLSL and three.js.

# The library, and then the lessons that have a function in the list below.
set(files_of_everything
  common/shaders/relief/passes.glsl
  chapters/02_normal_mapping/normal_map.glsl
  chapters/03_tangent_space/tangent_frame.glsl
  chapters/05_parallax/parallax.glsl
  chapters/09_cone_stepping/cone_step.glsl
  chapters/09_cone_stepping/quick_cones.glsl
  chapters/15_renderer/ggx.glsl)

# docs/engine.md names these.
set(exported_from_lessons
  sd_decode_normal sd_tangent_frame sd_mapped_normal sd_orthonormal_frame sd_to_tangent_space
  sd_parallax_ray sd_parallax sd_layer_count sd_steep_parallax sd_parallax_occlusion sd_relief_mapping
  sd_cone_step sd_quick_cone_step sd_ggx_light)

# Of the lessons' functions, only those stay, and what they call.
function(leave_out_unused_functions file)
  file(READ "${file}" glsl)
  string(FIND "${glsl}" "// ---- From chapters/" start)
  string(SUBSTRING "${glsl}" ${start} -1 lessons)
  string(REGEX MATCHALL "\n[A-Za-z0-9]+ sd_[a-z_0-9]+" names "${lessons}")
  list(TRANSFORM names REPLACE "\n[^ ]+ " "")
  list(REMOVE_ITEM names ${exported_from_lessons})
  list(REVERSE names) # callers first

  set(comment "(//[^\n]*\n)*")
  foreach(name IN LISTS names)
    string(REGEX MATCHALL "${name}\\(" uses "${glsl}")
    list(LENGTH uses count)
    if(count EQUAL 1)
      string(REGEX REPLACE "\n${comment}[A-Za-z0-9]+ ${name}\\([^{]*{\n(( [^\n]*)?\n)*}\n" "" glsl "${glsl}")
    endif()
  endforeach()
  set(empty_file "\n// ---- From [^\n]*\n\n${comment}#ifndef [^\n]*\n#define [^\n]*\n+#endif\n")
  string(REGEX REPLACE "${empty_file}" "" glsl "${glsl}")
  file(WRITE "${file}" "${glsl}")
endfunction()

function(stage_three)
  file(COPY "${root}/common/three/" "${root}/LICENSE" DESTINATION "${staging}/three")
  file(READ "${staging}/surface_detail.glsl" glsl)
  string(REPLACE "`" "'" glsl "${glsl}")
  file(WRITE "${staging}/three/surface_detail_glsl.js" "export default `\n${glsl}`;\n")
endfunction()

function(stage_everything)
  stage_glsl("the whole material" prefixed ${files_of_everything})
  leave_out_unused_functions("${staging}/surface_detail.glsl")
  write_header("${staging}/surface_detail.h" ${all_header_parts})
  stage_three()
  stage_hlsl()
endfunction()
