# Joins the files of common/surface/portable into surface_detail.h. Only their #include "..." and
# #pragma once lines are left out. As a script: cmake -DOUTPUT=FILE -P join_header.cmake.

# Each part has a header of its own name, and these files behind it, in this order.
set(files_of_tangents vectors.h mesh_view.h weld.h weld.c fans.h fans.c corner_votes.h corner_votes.c
                      tangents.c)
set(files_of_cones slopes.h slopes.c cones.c)
set(files_of_compact_cones slopes.h slopes.c compact_cones.c)
set(files_of_curvature vectors.h mesh_view.h weld.h weld.c curvature.c)
set(files_of_normal_mipmaps vectors.h normal_mipmaps.c)
set(files_of_rims vectors.h mesh_view.h rims.c)
set(files_of_shell vectors.h mesh_view.h weld.h weld.c twins.h twins.c faces.h faces.c shell.c)
set(all_header_parts tangents cones compact_cones curvature normal_mipmaps rims shell)

# The licence as a comment, which suits C, GLSL, HLSL and JavaScript alike.
function(licence_comment result)
  file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../LICENSE" text)
  string(STRIP "${text}" text)
  string(REPLACE "\n" "\n// " text "// ${text}")
  string(REPLACE "// \n" "//\n" text "${text}")
  set(${result} "${text}" PARENT_SCOPE)
endfunction()

# join_files(RESULT FOLDER NAME...), with the folder's path from the root.
function(join_files result folder)
  set(joined "")
  list(REMOVE_DUPLICATES ARGN)
  foreach(name IN LISTS ARGN)
    file(READ "${CMAKE_CURRENT_FUNCTION_LIST_DIR}/../../../${folder}/${name}" text)
    string(REGEX REPLACE "#include \"[^\n]*\n+|#pragma once\n" "" text "${text}")
    string(REGEX REPLACE "^// (Public|Internal)\\. " "// " text "${text}")
    string(APPEND joined "\n// ---- From ${folder}/${name} ----\n\n${text}")
  endforeach()
  set(${result} "${joined}" PARENT_SCOPE)
endfunction()

function(write_header destination)
  set(headers basics.h)
  set(sources "")
  foreach(part IN LISTS ARGN)
    list(APPEND headers ${part}.h)
    list(APPEND sources ${files_of_${part}})
  endforeach()
  join_files(interface common/surface/portable ${headers})
  join_files(implementation common/surface/portable ${sources})
  licence_comment(licence)
  file(WRITE "${destination}" "\
// Surface Detail's geometry in one file, written by `./course export`. It is C99 and C++11,
// and needs only the C library. In one of your source files, write
//
//     #define SURFACE_DETAIL_IMPLEMENTATION
//     #include \"surface_detail.h\"
//
// and in any other, only the #include. The functions keep no state, so any thread may call
// them. Do not compile that file with -ffast-math, which breaks their checks for NaN.
//
${licence}

#ifndef SURFACE_DETAIL_H
#define SURFACE_DETAIL_H
${interface}
#endif // SURFACE_DETAIL_H

#if defined(SURFACE_DETAIL_IMPLEMENTATION) && !defined(SURFACE_DETAIL_IMPLEMENTED)
#define SURFACE_DETAIL_IMPLEMENTED
${implementation}
#endif // SURFACE_DETAIL_IMPLEMENTATION
")
endfunction()

if(CMAKE_SCRIPT_MODE_FILE STREQUAL CMAKE_CURRENT_LIST_FILE)
  write_header("${OUTPUT}" ${all_header_parts})
endif()
