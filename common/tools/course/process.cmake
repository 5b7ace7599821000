# Running programs, printing, and passing `status` up.

# Returns from the calling function, with its status.
macro(finish)
  set(status ${status} PARENT_SCOPE)
  return()
endmacro()

macro(stop_on_failure)
  if(NOT status EQUAL 0)
    finish()
  endif()
endmacro()

function(fail text)
  message(NOTICE "${text}")
  set(status 1 PARENT_SCOPE)
endfunction()

# Sets `words` to CMake code that names each argument of the calling function, so that each stays
# one word. USER_FLAGS stands for what remains of the user's arguments.
macro(name_each_argument count)
  set(words "")
  math(EXPR last "${count} - 1")
  foreach(position RANGE ${last})
    if(ARGV${position} STREQUAL "USER_FLAGS")
      remaining_arguments(indices)
      foreach(index IN LISTS indices)
        string(APPEND words " \"\${argument_${index}}\"")
      endforeach()
    else()
      string(APPEND words " \"\${ARGV${position}}\"")
    endif()
  endforeach()
endmacro()

# CMake would put a pipe between a program and the terminal, which delays its output and hides a
# failed write. So the sh launcher leaves its own streams open as 7 and 8.
if(CMAKE_HOST_UNIX)
  set(on_the_terminal [[sh -c "exec \"$@\" >&7 2>&8 7>&- 8>&-" course]])
endif()

# run_live(PROGRAM ARGUMENT...) lets the program's output through as it comes.
function(run_live program)
  name_each_argument(${ARGC})
  cmake_language(EVAL CODE
    "execute_process(COMMAND ${on_the_terminal} ${words} RESULT_VARIABLE status)")
  if(NOT status MATCHES "^[0-9]+$") # a crash, in words
    fail("${program}: ${status}")
  endif()
  finish()
endfunction()

# run_captured(PROGRAM ARGUMENT... [TIMEOUT SECONDS]) sets `output` to both streams, and `stopped`
# to CMake's words for a crash or a timeout.
function(run_captured)
  name_each_argument(${ARGC})
  cmake_language(EVAL CODE "execute_process(COMMAND ${words} RESULT_VARIABLE status
                            OUTPUT_VARIABLE output ERROR_VARIABLE output)")
  string(STRIP "${output}" output)
  set(output "${output}" PARENT_SCOPE)
  set(stopped "" PARENT_SCOPE)
  if(NOT status MATCHES "^[0-9]+$")
    set(stopped "${status}" PARENT_SCOPE)
    set(status 1)
  endif()
  finish()
endfunction()

# Prints a result on standard output. message() is for standard error.
function(say text)
  if(CMAKE_HOST_UNIX)
    run_live(printf "%s\\n" "${text}")
  else()
    run_live("${CMAKE_COMMAND}" -E echo "${text}")
  endif()
  finish()
endfunction()

# Makes other runs of ./course wait until the calling function returns.
macro(take_turn name)
  file(LOCK "${build}/${name}.lock" GUARD FUNCTION TIMEOUT 0 RESULT_VARIABLE busy)
  if(NOT busy EQUAL 0)
    message(NOTICE "Waiting for another ./course to finish building...")
    file(LOCK "${build}/${name}.lock" GUARD FUNCTION)
  endif()
endmacro()
