# Runs the test PROGRAM in FOLDER, which is emptied first, through any LAUNCHER. The programs beside
# it are on the PATH.
file(REMOVE_RECURSE "${FOLDER}")
file(MAKE_DIRECTORY "${FOLDER}")
if(CMAKE_HOST_UNIX)
  get_filename_component(bin "${PROGRAM}" DIRECTORY)
  set(ENV{PATH} "${bin}:$ENV{PATH}")
endif()
# One variable for both streams keeps their lines in order.
execute_process(COMMAND ${LAUNCHER} "${PROGRAM}" WORKING_DIRECTORY "${FOLDER}" RESULT_VARIABLE status
                OUTPUT_VARIABLE output ERROR_VARIABLE output ECHO_OUTPUT_VARIABLE ECHO_ERROR_VARIABLE)
if(NOT status EQUAL 0) # ctest looks for this line. A FATAL_ERROR would read as a fault in the build.
  message(NOTICE "The test program ended with the status: ${status}")
endif()
