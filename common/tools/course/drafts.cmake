# Copying a file so that it appears whole or not at all: as a draft first, which is then renamed.

# Always the same, so that a draft which outlives a killed run is used up by the next.
set(draft_ending .course-partial)

# Sets `problem` to why the draft could not be written, or to "".
function(write_draft from to)
  set(draft "${to}${draft_ending}")
  if(CMAKE_HOST_UNIX) # the launcher deletes what this lists when it ends, even by Ctrl-C
    run_captured(sh -c [[printf '%s\n' "$1" >>"$COURSE_STATUS_FILE.drafts"]] course "${draft}")
  endif()
  string(REGEX REPLACE "/[^/]*$" "/" folder "${to}")
  run_captured("${CMAKE_COMMAND}" -E make_directory "${folder}")
  run_captured("${CMAKE_COMMAND}" -E copy "${from}" "${draft}")
  run_captured("${CMAKE_COMMAND}" -E compare_files "${from}" "${draft}")
  if(status EQUAL 0)
    set(problem "" PARENT_SCOPE)
  elseif(NOT IS_DIRECTORY "${folder}")
    set(problem "Cannot make the folder ${folder}. Is the one above it read-only?" PARENT_SCOPE)
  elseif(EXISTS "${draft}")
    set(problem "Cannot write all of ${to}. Is the disk full?" PARENT_SCOPE)
  else()
    set(problem "Cannot write ${to}. Is the folder read-only, or the disk full?" PARENT_SCOPE)
  endif()
endfunction()

function(publish_draft to)
  run_captured("${CMAKE_COMMAND}" -E rename "${to}${draft_ending}" "${to}")
  if(NOT status EQUAL 0)
    file(REMOVE "${to}${draft_ending}")
    fail("Cannot write ${to}: ${output}")
  endif()
endfunction()

function(copy_whole from to)
  write_draft("${from}" "${to}")
  if(problem)
    file(REMOVE "${to}${draft_ending}")
    fail("${problem}")
  endif()
  publish_draft("${to}")
endfunction()
