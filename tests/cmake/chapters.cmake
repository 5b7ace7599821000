# The tests that run the chapters, and the programs that they start besides.
add_dependencies(medium_tests ${chapter_targets})
add_dependencies(large_tests chapters)

add_tool(print_tangents bench/print_tangents.c)
add_dependencies(command_line_test print_tangents)
add_tool(expand_shader support/expand_shader.c)
add_dependencies(library_test expand_shader)
add_dependencies(grader_test check_text)

add_triangle_grader(grade_triangle_starter ../chapters/03_tangent_space/exercise.c)
add_triangle_grader(grade_triangle_answer answers/triangle_tangent.c)
add_dependencies(exercises_test grade_triangle_starter grade_triangle_answer)

# These compile hundreds of shaders and draw little, so llvmpipe's optimiser costs more than it saves,
# and so do its wide vectors and its threads.
set_property(TEST render/diagnoses render/experiments render/exercises render/grader
                  render/released render/choices render/command_line render/pictures render/verdict
             APPEND PROPERTY ENVIRONMENT ${quick_compiles})

# The longest start first, so that both cores are busy to the end.
set_tests_properties(render/diagnoses render/experiments render/exercises render/grader
                     PROPERTIES COST 1000)
