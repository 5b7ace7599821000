# The logic of ./course and course.cmd. It is a CMake script because every learner has CMake.
#
# `fail` and `wrong_call` do not return: they end the command, with the exit status 1 or 2.
cmake_minimum_required(VERSION 3.20...4.0)

get_filename_component(root "${CMAKE_CURRENT_LIST_DIR}/../../.." ABSOLUTE)
set(build "${root}/build")
set(bin "${build}/bin")
set(CMAKE_CURRENT_SOURCE_DIR "${root}") # for course_glob

include(ProcessorCount)
ProcessorCount(jobs)
if(jobs EQUAL 0) # unknown
  set(jobs 1)
endif()

include("${root}/common/cmake/Glob.cmake")
course_glob(parts "common/tools/course/*.cmake")
list(FILTER parts EXCLUDE REGEX "/main\\.cmake$")
foreach(part IN LISTS parts)
  include("${root}/${part}")
endforeach()

set(usage [=[
./course run [CHAPTER] [flags]                 every chapter in order, or one: 7, 07 or its name
./course exercise CHAPTER [challenge] [flags]  start or go on with its exercise, or its challenge
./course check [CHAPTER [challenge]]           grade one of them, or list your progress
./course step N DIR                            write your own program as it stands after lesson N
./course export CHAPTER DIR                    write its technique as files for your own engine
./course export all DIR                        the whole material, for GLSL, HLSL, C and three.js
./course export check DIR                      the test card, and a check to drop into your own C
./course maps check|fix|heights|pack ...       check, fix, make and pack maps
./course models                                on Windows and macOS, build the model readers too
./course test [unit|all] [ctest flags]         run the tests: the quick ones, the usual ones, or all
./course bench tangents [CASE...]
./course bench parallax [--size WxH] [HEIGHT_MAP...]
./course bench maps
./course book [--serve [PORT]]                 build the lessons as a site with live demos]=])

function(wrong_call text)
  message(NOTICE "${text}\n${usage}")
  stop(2)
endfunction()

set(exit_status 0) # `check` sets it to 1 for a wrong answer
check_arguments()
take_argument(command)
if(command MATCHES "^(run|exercise|check|step|export|maps|models|test|bench|book)$")
  cmake_language(CALL course_${command})
elseif(command MATCHES "^(help|-h|--help)$" OR command STREQUAL "")
  say("${usage}")
else()
  wrong_call("Unknown command '${command}'.")
endif()
leave_status(${exit_status})
