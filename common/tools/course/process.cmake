# Running programs, printing, and stopping.

# A script cannot choose its exit status before CMake 3.29, so the launcher reads it from a file.
function(leave_status status)
  file(WRITE "$ENV{COURSE_STATUS_FILE}" "${status}\n")
endfunction()

# Ends the whole command. Before 3.29 only an error can do that, and the sh launcher hides its report.
function(stop status)
  leave_status(${status})
  if(CMAKE_VERSION VERSION_GREATER_EQUAL 3.29)
    cmake_language(EXIT 0)
  endif()
  message(FATAL_ERROR "The command has stopped, for the reason given above.")
endfunction()

function(fail text)
  message(NOTICE "${text}")
  stop(1)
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
    elseif(NOT ARGV${position} STREQUAL "MAY_FAIL")
      string(APPEND words " \"\${ARGV${position}}\"")
    endif()
  endforeach()
endmacro()

# CMake would put a pipe between a program and the terminal, which delays its output and hides a
# failed write. So the sh launcher leaves its own streams open as 7 and 8.
if(CMAKE_HOST_UNIX)
  set(on_the_terminal [[sh -c "exec \"$@\" >&7 2>&8 7>&- 8>&-" course]])
endif()

# run_live(PROGRAM ARGUMENT... [MAY_FAIL]) lets the program's output through as it comes. If it
# fails, the command stops with its status. With MAY_FAIL, that only sets `status`.
function(run_live program)
  name_each_argument(${ARGC})
  cmake_language(EVAL CODE
    "execute_process(COMMAND ${on_the_terminal} ${words} RESULT_VARIABLE status)")
  if(NOT status MATCHES "^[0-9]+$") # a crash, in words
    fail("${program}: ${status}")
  elseif(NOT status EQUAL 0 AND NOT ARGV${last} STREQUAL "MAY_FAIL")
    stop(${status})
  endif()
  set(status ${status} PARENT_SCOPE)
endfunction()

# run_captured(PROGRAM ARGUMENT... [TIMEOUT SECONDS]) sets `status`, `output` to both streams, and
# `stopped` to CMake's words for a crash or a timeout.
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
  set(status ${status} PARENT_SCOPE)
endfunction()

# Prints a result on standard output. message() is for standard error.
function(say text)
  if(CMAKE_HOST_UNIX)
    run_live(printf "%s\\n" "${text}")
  else()
    run_live("${CMAKE_COMMAND}" -E echo "${text}")
  endif()
endfunction()

# Makes other runs of ./course wait until the calling function returns.
macro(take_turn name)
  file(LOCK "${build}/${name}.lock" GUARD FUNCTION TIMEOUT 0 RESULT_VARIABLE busy)
  if(NOT busy EQUAL 0)
    message(NOTICE "Waiting for another ./course to finish building...")
    file(LOCK "${build}/${name}.lock" GUARD FUNCTION)
  endif()
endmacro()
