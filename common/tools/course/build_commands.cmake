# The commands that build and run a project that was just delivered.

function(say_how_to_build folder)
  file(READ "${staging}/CMakeLists.txt" lists)
  string(REGEX MATCH "add_executable\\(([a-z_]+)" _ "${lists}")
  say("To configure, build and run it:
  \"${CMAKE_COMMAND}\" -S \"${folder}\" -B \"${folder}/build\"
  \"${CMAKE_COMMAND}\" --build \"${folder}/build\"
  \"${folder}/build/${CMAKE_MATCH_1}\"")
  finish()
endfunction()
