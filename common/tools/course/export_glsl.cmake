# Joins a chapter's pure GLSL into one file. A file is pure if neither it nor any file that it
# includes declares a uniform, an input or an output. Paths here are relative to the root.

# The files that one file includes: from its own folder or, failing that, from the root.
function(includes_of result file)
  get_filename_component(folder "${file}" DIRECTORY)
  file(STRINGS "${root}/${file}" lines REGEX "^#include \"")
  list(TRANSFORM lines REPLACE "^#include \"([^\"]+)\".*" "\\1")
  set(found "")
  foreach(name IN LISTS lines)
    if(EXISTS "${root}/${folder}/${name}")
      list(APPEND found "${folder}/${name}")
    elseif(EXISTS "${root}/${name}")
      list(APPEND found "${name}")
    endif()
  endforeach()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

# Adds a file to the list `reached`, after all that it includes.
function(reach file)
  if(NOT file IN_LIST reached)
    includes_of(includes "${file}")
    foreach(included IN LISTS includes)
      reach("${included}")
    endforeach()
    set(reached ${reached} "${file}" PARENT_SCOPE)
  endif()
endfunction()

function(is_pure result file)
  set(reached "")
  reach("${file}")
  set(${result} TRUE PARENT_SCOPE)
  foreach(part IN LISTS reached)
    file(READ "${root}/${part}" text)
    if("\n${text}" MATCHES "\n(#version|uniform|layout|(flat |centroid )?(in|out))[ (]")
      set(${result} FALSE PARENT_SCOPE)
    endif()
  endforeach()
endfunction()

# The pure files under chapters/ that a chapter's shaders use, and whatever those include.
function(technique_files result chapter)
  course_glob(shaders "chapters/${chapter}/*.frag" "chapters/${chapter}/*.vert")
  set(reached "")
  foreach(shader IN LISTS shaders)
    reach("${shader}")
  endforeach()
  set(candidates ${reached})
  list(FILTER candidates INCLUDE REGEX "^chapters/")

  set(reached "")
  foreach(file IN LISTS candidates)
    is_pure(pure "${file}")
    if(pure)
      reach("${file}")
    endif()
  endforeach()
  set(${result} "${reached}" PARENT_SCOPE)
endfunction()

function(append_glsl file)
  file(READ "${root}/${file}" text)
  string(REGEX REPLACE "#include \"[^\n]*\n+" "" text "${text}")
  set(glsl "${glsl}\n// ---- From ${file} ----\n\n${text}" PARENT_SCOPE)
endfunction()

# The licence as a comment, which suits C and GLSL alike.
function(licence_comment result)
  file(READ "${root}/LICENSE" text)
  string(STRIP "${text}" text)
  string(REPLACE "\n" "\n// " text "// ${text}")
  string(REPLACE "// \n" "//\n" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

function(write_glsl chapter destination)
  technique_files(files ${chapter})
  licence_comment(licence)
  set(glsl "// Surface Detail, chapter ${chapter}, written by `./course export`.
// Pure functions for GLSL 3.30, GLSL ES 3.00 and later. Paste them in after your #version line.
// The course's docs/engine.md says what each needs from you, and in what order to call them.
//
${licence}

#ifdef GL_ES
precision highp float;
precision highp sampler2D;
precision highp sampler2DArray;
#endif
")
  set(has_vertex_part FALSE)
  if(files MATCHES "tangent_frame\\.glsl")
    set(has_vertex_part TRUE)
    append_glsl(common/shaders/transform.glsl)
    list(REMOVE_ITEM files common/shaders/transform.glsl)
    string(APPEND glsl "
// The rest is for fragment shaders. In a vertex shader, define this name to leave it out.
#ifndef SURFACE_DETAIL_VERTEX
")
  endif()
  foreach(file IN LISTS files)
    append_glsl("${file}")
  endforeach()
  if(has_vertex_part)
    string(APPEND glsl "\n#endif // SURFACE_DETAIL_VERTEX\n")
  endif()
  file(WRITE "${destination}" "${glsl}")
endfunction()
