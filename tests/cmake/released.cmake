# The programs of tests/released, built against today's library.
function(add_released name source layer)
  add_executable(released_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(released_${name} PRIVATE SurfaceDetail::${layer})
  target_compile_definitions(released_${name} PRIVATE ${ARGN})
  add_dependencies(released_test released_${name})
endfunction()
set(here "${CMAKE_CURRENT_SOURCE_DIR}")
add_released(tangents package/tangents.c surface)
add_released(scene package/scene.c app SHADER_FOLDER="${here}/package")
add_released(chapter_1 released/format_2/chapter/main.c stage
             CHAPTER_FOLDER="${here}/released/format_1/chapter")
add_released(chapter_2 released/format_2/chapter/main.c stage
             CHAPTER_FOLDER="${here}/released/format_2/chapter")

add_triangle_grader(grade_released_answer released/format_1/work/03_tangent_space/triangle_tangent.c)
add_dependencies(released_test grade_released_answer)
