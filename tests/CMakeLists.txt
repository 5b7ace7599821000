find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
surface_detail_require("${CMOCKA_INCLUDE_DIR}" cmocka libcmocka-dev)
include_directories(.)
include_directories(SYSTEM "${CMOCKA_INCLUDE_DIR}")
add_custom_target(tests)

# The cases that test the library's triangle_tangent.c also grade any other.
function(add_triangle_grader name answer)
  add_executable(${name} EXCLUDE_FROM_ALL unit/triangle_test.c "${answer}")
  target_link_libraries(${name} PRIVATE SurfaceDetail::base SurfaceDetail::cglm ${CMOCKA_LIBRARY})
endfunction()
# `./course check 3` copies the learner's file here, once check_text has passed it.
if(EXISTS "${PROJECT_BINARY_DIR}/answer/triangle_tangent.c")
  add_triangle_grader(check_triangle "${PROJECT_BINARY_DIR}/answer/triangle_tangent.c")
endif()
add_executable(check_text support/check_text.c)
target_link_libraries(check_text PRIVATE SurfaceDetail::base)

if(NOT UNIX) # the rest starts programs through a POSIX shell
  return()
endif()
add_compile_definitions(_POSIX_C_SOURCE=200809L _DARWIN_C_SOURCE)

add_library(reference STATIC support/tangent_case.c support/truth.c support/suite.c
            support/max_mipmap.c)
target_link_libraries(reference PUBLIC SurfaceDetail::stage $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)

function(add_tool name)
  add_executable(${name} ${ARGN})
  target_link_libraries(${name} PRIVATE reference)
endfunction()
add_tool(print_tangents bench/print_tangents.c)
add_tool(expand_shader support/expand_shader.c)
add_tool(bench_tangents bench/tangents.c bench/tangent_peers.c bench/peak_memory.c)
add_tool(bench_parallax bench/parallax.c)
add_tool(bench_bake bench/bake.c bench/peak_memory.c)
if(assimp_FOUND)
  target_link_libraries(bench_tangents PRIVATE assimp::assimp)
  target_compile_definitions(bench_tangents PRIVATE HAVE_ASSIMP)
endif()

add_library(test_support STATIC support/files.c support/programs.c support/batch.c
            support/fuzz_parsers.c)
target_link_libraries(test_support PUBLIC reference ${CMOCKA_LIBRARY}
                      $<TARGET_NAME_IF_EXISTS:SurfaceDetail::asset>)
target_compile_definitions(test_support PRIVATE
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" REAL_DATA_FOLDER="${COURSE_TEST_DATA}")
set_target_properties(test_support PROPERTIES EXCLUDE_FROM_ALL ON)

# Builds <kind>/<name>_test.c, and runs it in an empty folder through any command that follows.
# Mesa is held to OpenGL 3.3, since it would otherwise accept newer features.
function(add_course_test kind name)
  add_executable(${name}_test EXCLUDE_FROM_ALL ${kind}/${name}_test.c)
  target_link_libraries(${name}_test PRIVATE test_support)
  add_dependencies(tests ${name}_test)
  add_test(NAME ${kind}/${name} COMMAND sh -c
    [[rm -rf "$0" && mkdir -p "$0" && cd "$0" && PATH="$1:$PATH" && shift && exec "$@"]]
    scratch/${name} "${PROJECT_BINARY_DIR}/bin" ${ARGN} $<TARGET_FILE:${name}_test>)
  set_tests_properties(${kind}/${name} PROPERTIES LABELS ${kind} TIMEOUT 1800
    ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;OMP_WAIT_POLICY=passive")
endfunction()

find_package(PNG QUIET)
set(left_out "")
if(NOT assimp_FOUND)
  list(APPEND left_out models)
endif()
if(NOT PNG_FOUND)
  list(APPEND left_out image)
endif()
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND left_out out_of_memory window)
endif()

course_glob(sources "render/*_test.c" "window/*_test.c" "unit/*_test.c")
foreach(source IN LISTS sources)
  string(REGEX MATCH "^(.+)/(.+)_test\\.c$" _ "${source}")
  set(kind ${CMAKE_MATCH_1})
  set(name ${CMAKE_MATCH_2})
  if(name IN_LIST left_out OR kind IN_LIST left_out)
    message(STATUS "The test ${kind}/${name} is left out: it needs Assimp, libpng or Linux")
  elseif(kind STREQUAL "window")
    add_course_test(${kind} ${name} xvfb-run -a -s "-screen 0 1024x768x24 -noreset")
    # xvfb-run -a can race, so these take turns, and start early to be done in time.
    set_tests_properties(${kind}/${name} PROPERTIES RESOURCE_LOCK display COST 500)
  else()
    add_course_test(${kind} ${name})
  endif()
endforeach()

# These compile hundreds of shaders and draw little, so llvmpipe's optimiser costs more than it saves,
# and so do its wide vectors and its threads.
set_property(TEST render/diagnoses render/experiments render/exercises render/grader
                  render/released render/choices render/command_line
             APPEND PROPERTY ENVIRONMENT GALLIVM_PERF=nopt LP_NATIVE_VECTOR_WIDTH=128 LP_NUM_THREADS=0)

# The longest start first, so that both cores are busy to the end.
set_tests_properties(render/diagnoses render/experiments render/exercises render/released
                     render/grader PROPERTIES COST 1000)

add_triangle_grader(grade_triangle_starter ../chapters/03_tangent_space/exercise.c)
add_triangle_grader(grade_triangle_answer answers/triangle_tangent.c)
add_dependencies(tests chapters print_tangents expand_shader check_text grade_triangle_starter grade_triangle_answer)

if(PNG_FOUND)
  target_link_libraries(image_test PRIVATE PNG::PNG)
endif()
if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  target_link_options(out_of_memory_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc)
  add_executable(drop_files EXCLUDE_FROM_ALL window/drop_files.c)
  target_link_libraries(drop_files PRIVATE X11)
  add_tool(slow_chapter window/slow_chapter.c)
  add_dependencies(tests drop_files slow_chapter)
endif()

# Tests that need more say so in a file of their own.
course_glob(extras "cmake/*.cmake")
foreach(extra IN LISTS extras)
  include("${extra}")
endforeach()
