# Every numbered folder is a chapter, built from its C files.
course_glob(mains "[0-9][0-9]_*/main.c")
add_custom_target(chapters)
set(chapter_targets "")
foreach(main IN LISTS mains)
  get_filename_component(chapter "${main}" DIRECTORY)
  course_glob(sources "${chapter}/*.c")
  list(FILTER sources EXCLUDE REGEX "/exercise\\.c$")
  add_executable(${chapter} ${sources})
  target_link_libraries(${chapter} PRIVATE SurfaceDetail::stage)
  if(chapter MATCHES "^10_") # the lab reads users' files
    target_link_libraries(${chapter} PRIVATE SurfaceDetail::asset)
  endif()
  add_dependencies(chapters ${chapter})
  install(TARGETS ${chapter})
  list(APPEND chapter_targets ${chapter})
endforeach()
set(chapter_targets ${chapter_targets} PARENT_SCOPE)

# Each of these is a project of its own, which is built here too so that it cannot rot.
if(NOT EMSCRIPTEN)
  add_subdirectory(00_first_window/standalone)
  add_subdirectory(07_parallax_occlusion/standalone)
  foreach(program standalone_first_window standalone_parallax)
    add_dependencies(chapters ${program})
    set_source_files_properties("${COURSE_GLAD_FOLDER}/src/gl.c" TARGET_DIRECTORY ${program}
                                PROPERTIES COMPILE_OPTIONS -w)
    if(NOT MSVC) # each holds all of stb_image, which is slow to optimise further
      target_compile_options(${program} PRIVATE $<$<CONFIG:Release>:-O1>)
    endif()
  endforeach()

  add_executable(paint_first_window EXCLUDE_FROM_ALL
    ../assets/first_window/generate.c ../assets/generator/noise.c)
  target_include_directories(paint_first_window SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
  target_link_libraries(paint_first_window PRIVATE SurfaceDetail::surface)
  add_custom_target(first_window_textures COMMAND paint_first_window
                    WORKING_DIRECTORY "${PROJECT_SOURCE_DIR}/assets/first_window")
endif()
