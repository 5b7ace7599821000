# Every test has a size, which is its ctest label. The target SIZE_tests builds what it runs.
#
#   small    ./course test unit   unit/, unless the test starts programs
#   medium   ./course test        every other test, unless it is listed here
#   large    ./course test all    the list below
#
# List a test that goes through every slip, mistake or fixture, or that is too slow to wait for.
set(large_tests
  render/card
  render/choices
  render/closed_shells
  render/command_line
  render/corners
  render/diagnoses
  render/doctor
  render/draw_check
  render/exercises
  render/experiments
  render/grader
  render/inset
  render/lab
  render/lab_switches
  render/models
  render/released
  render/shader_check
  render/undefined_maths
  window/standalone)

add_custom_target(small_tests)
add_custom_target(medium_tests)
add_custom_target(large_tests)
add_custom_target(tests)
add_dependencies(tests small_tests medium_tests large_tests)

function(size_of_test result kind name)
  set(is_small FALSE)
  if(kind STREQUAL "unit")
    set(source unit/${name}_test.c)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${source}) # an edit may resize it
    file(STRINGS ${source} starts_programs REGEX "^#include \"support/(programs|batch)\\.h")
    string(COMPARE EQUAL "${starts_programs}" "" is_small)
  endif()
  if("${kind}/${name}" IN_LIST large_tests)
    set(${result} large PARENT_SCOPE)
  elseif(is_small)
    set(${result} small PARENT_SCOPE)
  else()
    set(${result} medium PARENT_SCOPE)
  endif()
endfunction()
