# What `./course export check` hands over: the test card, and the draw check as one header.
if(EMSCRIPTEN)
  return()
endif()

course_glob(card_sources "card/*.c")
add_executable(make_card ${card_sources})
target_link_libraries(make_card PRIVATE SurfaceDetail::surface)

set(folder "${PROJECT_BINARY_DIR}/check")
file(MAKE_DIRECTORY "${folder}")
add_custom_command(OUTPUT "${folder}/card.h" COMMAND make_card "${folder}" DEPENDS make_card VERBATIM)

course_glob(parts "draw/*.h")
add_custom_command(OUTPUT "${folder}/surface_detail_check.h"
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${folder}/surface_detail_check.h"
          -P "${CMAKE_CURRENT_SOURCE_DIR}/join_header.cmake"
  DEPENDS join_header.cmake ../export/join_header.cmake ${parts} VERBATIM)

# A cross-compiled generator cannot be run.
if(NOT CMAKE_CROSSCOMPILING)
  add_custom_target(check_files ALL DEPENDS "${folder}/card.h" "${folder}/surface_detail_check.h")
endif()
