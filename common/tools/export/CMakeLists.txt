# The tool behind `./course export`, which joins shader files.
add_executable(join_glsl EXCLUDE_FROM_ALL join_glsl.c prefix.c)
target_link_libraries(join_glsl PRIVATE SurfaceDetail::base)
