# The test card and the draw check, as `./course export check` hands them over.
set(check_folder "${PROJECT_BINARY_DIR}/check")

add_library(draw_check STATIC EXCLUDE_FROM_ALL check/implementation.c)
set_target_properties(draw_check PROPERTIES C_STANDARD 99 C_VISIBILITY_PRESET hidden
                      POSITION_INDEPENDENT_CODE ON)
target_include_directories(draw_check PUBLIC "${check_folder}")
target_include_directories(draw_check SYSTEM PUBLIC "${COURSE_GLAD_FOLDER}/include")
target_link_libraries(draw_check PUBLIC m $<TARGET_NAME_IF_EXISTS:glad::glad>)
add_dependencies(draw_check check_files)

foreach(test draw_check_test shader_check_test)
  target_sources(${test} PRIVATE check/learner.c check/listen.c check/sample.c)
  set_property(TARGET ${test} PROPERTY LINK_LIBRARIES draw_check test_support)
endforeach()
# They compile many shaders and draw single pixels, so llvmpipe's optimiser and threads only cost.
set_property(TEST render/draw_check render/shader_check APPEND PROPERTY ENVIRONMENT
             ${quick_compiles})

add_dependencies(card_test check_files)
target_include_directories(card_test SYSTEM PRIVATE "${check_folder}")
target_compile_definitions(card_test PRIVATE CHECK_FOLDER="${check_folder}")

if(CMAKE_SYSTEM_NAME STREQUAL "Linux")
  add_library(every_draw MODULE EXCLUDE_FROM_ALL check/every_draw.c)
  set_target_properties(every_draw PROPERTIES C_VISIBILITY_PRESET hidden PREFIX ""
                        LIBRARY_OUTPUT_DIRECTORY "${PROJECT_BINARY_DIR}/bin")
  target_compile_definitions(every_draw PRIVATE _GNU_SOURCE) # for RTLD_NEXT
  target_link_libraries(every_draw PRIVATE draw_check)
  course_add_glad(every_draw)
endif()

# tests/package's program, built here so that the check can be run on it.
add_executable(package_scene EXCLUDE_FROM_ALL package/scene.c)
target_link_libraries(package_scene PRIVATE SurfaceDetail::app)
target_compile_definitions(package_scene PRIVATE SHADER_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/package")
