# Each *_test.c of unit/, render/ and window/ is a cmocka program. sizes.cmake says when it is run.
find_path(CMOCKA_INCLUDE_DIR cmocka.h)
find_library(CMOCKA_LIBRARY cmocka)
surface_detail_require("${CMOCKA_INCLUDE_DIR}" cmocka libcmocka-dev)
find_package(PNG QUIET)
include_directories(.)
include_directories(SYSTEM "${CMOCKA_INCLUDE_DIR}")
if(UNIX)
  add_compile_definitions(_POSIX_C_SOURCE=200809L _DARWIN_C_SOURCE)
endif()
include(sizes.cmake)

# The cases that test the library's triangle_tangent.c also grade any other.
add_library(triangle_cases OBJECT EXCLUDE_FROM_ALL unit/triangle_test.c)
target_link_libraries(triangle_cases PUBLIC SurfaceDetail::base SurfaceDetail::cglm ${CMOCKA_LIBRARY})
function(add_triangle_grader name answer)
  add_executable(${name} EXCLUDE_FROM_ALL "${answer}")
  target_link_libraries(${name} PRIVATE triangle_cases)
endfunction()
# `./course check 3` copies the learner's file here, once check_text has passed it.
if(EXISTS "${PROJECT_BINARY_DIR}/answer/triangle_tangent.c")
  add_triangle_grader(check_triangle "${PROJECT_BINARY_DIR}/answer/triangle_tangent.c")
endif()
add_executable(check_text support/check_text.c)
target_link_libraries(check_text PRIVATE SurfaceDetail::base)

# Right answers, for tests and benchmarks alike.
add_library(reference STATIC support/tangent_case.c support/truth.c)
target_link_libraries(reference PUBLIC SurfaceDetail::surface
                      $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)

# What every test may use.
add_library(file_support STATIC EXCLUDE_FROM_ALL support/files.c support/gltf_files.c)
target_link_libraries(file_support PUBLIC reference SurfaceDetail::asset ${CMOCKA_LIBRARY})
target_compile_definitions(file_support PUBLIC
  SOURCE_FOLDER="${PROJECT_SOURCE_DIR}" REAL_DATA_FOLDER="${COURSE_TEST_DATA}"
  $<TARGET_PROPERTY:surface_detail_asset,COMPILE_DEFINITIONS>) # which readers it has

# The few files of the app layer that small tests try. They call no OpenGL, so the rest is not built.
set(app_parts app/camera/camera.c tools/teach/answer.c tools/teach/edits.c tools/teach/experiments.c
              tools/teach/loop_guard.c tools/teach/grader/pattern.c tools/teach/grader/task.c)
list(TRANSFORM app_parts PREPEND "${PROJECT_SOURCE_DIR}/common/")
add_library(small_support STATIC EXCLUDE_FROM_ALL ${app_parts} support/fuzz_parsers.c)
target_link_libraries(small_support PUBLIC file_support $<TARGET_NAME_IF_EXISTS:glad::glad>)
target_include_directories(small_support SYSTEM PUBLIC "${COURSE_GLAD_FOLDER}/include")

if(UNIX) # the rest start programs through a POSIX shell
  add_library(gl_reference STATIC support/suite.c support/max_mipmap.c)
  target_link_libraries(gl_reference PUBLIC reference SurfaceDetail::stage)
  add_library(test_support STATIC EXCLUDE_FROM_ALL support/programs.c support/batch.c)
  target_link_libraries(test_support PUBLIC file_support gl_reference)
endif()

# llvmpipe's settings for tests that compile much and draw little. Mesa's cache does not record the
# width of vectors, and code of the wrong width crashes, so these tests have a cache of their own.
set(quick_compiles GALLIVM_PERF=nopt LP_NATIVE_VECTOR_WIDTH=128 LP_NUM_THREADS=0
                   "MESA_SHADER_CACHE_DIR=${PROJECT_BINARY_DIR}/shader_cache")

function(add_course_test kind name size)
  add_executable(${name}_test EXCLUDE_FROM_ALL ${kind}/${name}_test.c)
  if(size STREQUAL "small")
    target_link_libraries(${name}_test PRIVATE small_support)
  else()
    target_link_libraries(${name}_test PRIVATE test_support)
  endif()
  add_dependencies(${size}_tests ${name}_test)

  set(launcher ${CMAKE_CROSSCOMPILING_EMULATOR})
  if(kind STREQUAL "window")
    set(launcher xvfb-run -a "--server-args=-screen 0 1024x768x24 -noreset")
  endif()
  add_test(NAME ${kind}/${name} COMMAND "${CMAKE_COMMAND}"
    "-DPROGRAM=$<TARGET_FILE:${name}_test>" "-DLAUNCHER=${launcher}"
    "-DFOLDER=${CMAKE_CURRENT_BINARY_DIR}/scratch/${name}"
    -P "${CMAKE_CURRENT_SOURCE_DIR}/support/run_test.cmake")
  # Mesa is held to OpenGL 3.3, since it would otherwise accept newer features.
  set_tests_properties(${kind}/${name} PROPERTIES LABELS "${kind};${size}" TIMEOUT 1800
    FAIL_REGULAR_EXPRESSION "The test program ended with the status"
    ENVIRONMENT "MESA_GL_VERSION_OVERRIDE=3.3;MESA_GLSL_VERSION_OVERRIDE=330;OMP_WAIT_POLICY=passive")
  if(kind STREQUAL "window") # xvfb-run -a can race, so these take turns, and start early
    set_tests_properties(${kind}/${name} PROPERTIES RESOURCE_LOCK display COST 500)
  endif()
endfunction()

set(left_out "")
if(NOT assimp_FOUND)
  list(APPEND left_out models)
endif()
if(NOT PNG_FOUND)
  list(APPEND left_out image)
endif()
if(NOT CMAKE_SYSTEM_NAME STREQUAL "Linux")
  list(APPEND left_out out_of_memory without_tools window)
endif()

course_glob(sources "render/*_test.c" "window/*_test.c" "unit/*_test.c")
foreach(source IN LISTS sources)
  string(REGEX MATCH "^(.+)/(.+)_test\\.c$" _ "${source}")
  set(kind ${CMAKE_MATCH_1})
  set(name ${CMAKE_MATCH_2})
  size_of_test(size ${kind} ${name})
  if(name IN_LIST left_out OR kind IN_LIST left_out)
    message(STATUS "The test ${kind}/${name} is left out: it needs Assimp, libpng or Linux")
  elseif(UNIX OR size STREQUAL "small")
    add_course_test(${kind} ${name} ${size})
  endif()
endforeach()

# Tests that need more say so in a file of their own.
include(cmake/small.cmake)
if(UNIX)
  function(add_tool name)
    add_executable(${name} ${ARGN})
    target_link_libraries(${name} PRIVATE gl_reference)
  endfunction()
  course_glob(extras "cmake/*.cmake")
  list(REMOVE_ITEM extras cmake/small.cmake)
  foreach(extra IN LISTS extras)
    include("${extra}")
  endforeach()
endif()
