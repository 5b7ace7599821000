# `course step`: lesson 00's program, with the edits of each later lesson made in turn.

set(last_step 8)
set(standalone_step 7)
set(first_step_with_bricks 2)

function(stage_step number)
  make_targets(surface_detail_gfx) # for glad's files, and the packages that the project needs
  stop_on_failure()
  file(REMOVE_RECURSE "${staging}")
  file(COPY "${root}/chapters/00_first_window/standalone/" "${root}/LICENSE" "${root}/vcpkg.json"
       "${build}/glad" DESTINATION "${staging}" NO_SOURCE_PERMISSIONS PATTERN build EXCLUDE)

  foreach(name IN LISTS all_chapters)
    string(SUBSTRING "${name}" 0 2 digits)
    if(digits GREATER 0 AND digits LESS_EQUAL number)
      follow_lesson("${root}/chapters/${name}/README.md" "${staging}")
    endif()
  endforeach()
  if(number GREATER_EQUAL standalone_step) # which differs in the program's name
    configure_file("${root}/chapters/07_parallax_occlusion/standalone/CMakeLists.txt" "${staging}"
                   COPYONLY)
  endif()

  set(textures first_window)
  if(number GREATER_EQUAL first_step_with_bricks)
    set(textures bricks)
  endif()
  file(COPY "${root}/assets/${textures}/" DESTINATION "${staging}/textures"
       FILES_MATCHING PATTERN "*.png")
  finish()
endfunction()

function(course_step)
  take_chapter()
  stop_on_failure()
  if(number GREATER last_step)
    wrong_call("Your own program grows from lesson 0 to lesson ${last_step}. For a later technique, \
use ./course export ${number} DIR.")
    finish()
  endif()
  take_folder()
  stop_on_failure()

  take_turn(export)
  stage_step(${number})
  stop_on_failure()
  deliver_files("${folder}")
  stop_on_failure()
  say_how_to_build("${folder}")
  finish()
endfunction()
