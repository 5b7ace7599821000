# The user's arguments. They never go into a CMake list, which would split them at semicolons.

# They follow `--`. The sh launcher passes `--marked` there and puts a + before each, because older
# versions of CMake act on flags such as -L and -N wherever they stand.
function(read_arguments)
  set(first 4) # cmake -P main.cmake --
  set(mark_length 0)
  if(CMAKE_ARGV4 STREQUAL "--marked")
    set(first 5)
    set(mark_length 1)
  endif()
  set(count 0)
  while(first LESS CMAKE_ARGC)
    string(SUBSTRING "${CMAKE_ARGV${first}}" ${mark_length} -1 text)
    set(argument_${count} "${text}" PARENT_SCOPE)
    math(EXPR count "${count} + 1")
    math(EXPR first "${first} + 1")
  endwhile()
  set(argument_count ${count} PARENT_SCOPE)
  set_property(GLOBAL PROPERTY arguments_taken 0)
endfunction()
read_arguments()

# Lists the numbers of the arguments that nothing has taken yet.
function(remaining_arguments result)
  get_property(index GLOBAL PROPERTY arguments_taken)
  set(indices "")
  while(index LESS argument_count)
    list(APPEND indices ${index})
    math(EXPR index "${index} + 1")
  endwhile()
  set(${result} "${indices}" PARENT_SCOPE)
endfunction()

# The next argument, or "" if there is none.
function(peek_argument result)
  get_property(index GLOBAL PROPERTY arguments_taken)
  set(${result} "${argument_${index}}" PARENT_SCOPE)
endfunction()

function(take_argument result)
  get_property(index GLOBAL PROPERTY arguments_taken)
  set(${result} "${argument_${index}}" PARENT_SCOPE)
  math(EXPR index "${index} + 1")
  set_property(GLOBAL PROPERTY arguments_taken ${index})
endfunction()

# The first remaining argument that matches the pattern whole, or "".
function(find_argument result pattern)
  set(${result} "" PARENT_SCOPE)
  remaining_arguments(indices)
  foreach(index IN LISTS indices)
    if(argument_${index} MATCHES "^(${pattern})$")
      set(${result} "${argument_${index}}" PARENT_SCOPE)
      return()
    endif()
  endforeach()
endfunction()

function(expect_no_more_arguments)
  find_argument(extra ".+")
  if(NOT extra STREQUAL "")
    wrong_call("Unexpected argument '${extra}'.")
  endif()
endfunction()

# execute_process has no way to pass on one of its own keywords.
function(check_arguments)
  set(keywords "COMMAND(_[A-Z_]+)?|(INPUT|OUTPUT|ERROR|RESULTS?|ECHO)_[A-Z_]+")
  find_argument(keyword "${keywords}|TIMEOUT|ENCODING|WORKING_DIRECTORY")
  if(NOT keyword STREQUAL "")
    wrong_call("CMake reserves the word ${keyword}. If it is a file, write ./${keyword}")
  endif()
endfunction()
