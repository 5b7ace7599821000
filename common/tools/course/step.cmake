# `course step`: lesson 00's program, with the edits of each later lesson made in turn.

set(last_step 8)
set(standalone_step 7)
set(first_step_with_bricks 2)

function(stage_step number)
  set(textures first_window)
  if(number GREATER_EQUAL first_step_with_bricks)
    set(textures bricks)
  endif()
  stage_project(00_first_window ${textures})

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
endfunction()

function(course_step)
  take_chapter()
  if(number GREATER last_step)
    wrong_call("Your own program grows from lesson 0 to lesson ${last_step}. For a later technique, \
use ./course export ${number} DIR.")
  endif()
  take_folder()

  take_turn(export)
  file(REMOVE_RECURSE "${staging}")
  stage_step(${number})
  deliver_files("${folder}")
  say_how_to_build("${folder}")
endfunction()
