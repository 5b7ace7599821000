# The commands that build and run a project that was just delivered, as this machine needs them.

# One word for PowerShell on Windows, and for sh elsewhere.
function(shell_word result text)
  if(text MATCHES "^[A-Za-z0-9_./]+$")
    set(${result} "${text}" PARENT_SCOPE)
  elseif(CMAKE_HOST_WIN32)
    string(REPLACE "'" "''" text "${text}")
    set(${result} "'${text}'" PARENT_SCOPE)
  else()
    string(REPLACE "'" "'\\''" text "${text}")
    set(${result} "'${text}'" PARENT_SCOPE)
  endif()
endfunction()

# Says nothing unless the staged files are a project. It gets the libraries that the course got.
function(say_how_to_build folder)
  if(NOT EXISTS "${staging}/CMakeLists.txt")
    return()
  endif()
  file(READ "${staging}/CMakeLists.txt" lists)
  string(REGEX MATCH "add_executable\\(([a-z_]+)" _ "${lists}")
  set(name "${CMAKE_MATCH_1}")
  load_cache("${build}" READ_WITH_PREFIX our_ CMAKE_TOOLCHAIN_FILE CMAKE_CONFIGURATION_TYPES)
  if(our_CMAKE_CONFIGURATION_TYPES) # Visual Studio and Xcode have a folder for each
    set(name "Debug/${name}")
  endif()

  shell_word(cmake "${CMAKE_COMMAND}")
  shell_word(source "${folder}")
  shell_word(binary "${folder}/build")
  shell_word(program "${folder}/build/${name}")
  set(toolchain "")
  if(our_CMAKE_TOOLCHAIN_FILE)
    shell_word(toolchain "-DCMAKE_TOOLCHAIN_FILE=${our_CMAKE_TOOLCHAIN_FILE}")
    string(PREPEND toolchain " ")
  endif()
  set(where "")
  set(start "  ")
  if(CMAKE_HOST_WIN32)
    set(where ", in PowerShell")
    set(start "  & ") # without this, PowerShell only prints a quoted name
  endif()
  say("To configure, build and run it${where}:
${start}${cmake} -S ${source} -B ${binary}${toolchain}
${start}${cmake} --build ${binary}
${start}${program}")
endfunction()
