# The programs of tests/released, built against today's library.
function(add_released name source layer)
  add_executable(released_${name} EXCLUDE_FROM_ALL ${source})
  target_link_libraries(released_${name} PRIVATE SurfaceDetail::${layer})
  target_compile_definitions(released_${name} PRIVATE
    SHADER_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/package"
    CHAPTER_FOLDER="${CMAKE_CURRENT_SOURCE_DIR}/released/chapter")
  add_dependencies(tests released_${name})
endfunction()
add_released(tangents package/tangents.c surface)
add_released(scene package/scene.c app)
add_released(chapter released/chapter/main.c stage)

add_triangle_grader(grade_released_starter released/starters/triangle_tangent.c)
add_triangle_grader(grade_released_answer released/answers/triangle_tangent.c)
add_dependencies(tests grade_released_starter grade_released_answer)
