# Configuring and building, which print little unless they fail.

# Windows and macOS get their libraries from vcpkg, unless the user has chosen otherwise. Sets
# `toolchain` to the option that says so, or to nothing.
function(choose_toolchain)
  set(toolchain "" PARENT_SCOPE)
  find_program(pacman pacman) # MSYS2
  set(chosen "$ENV{CMAKE_TOOLCHAIN_FILE}$ENV{CMAKE_PREFIX_PATH}")
  if(NOT (CMAKE_HOST_WIN32 OR CMAKE_HOST_APPLE) OR pacman OR NOT chosen STREQUAL ""
     OR EXISTS "${build}/cmake_install.cmake")
    return()
  endif()
  # A configuration that failed leaves a cache, and CMake takes a toolchain only without one.
  set(features "")
  if(EXISTS "${build}/CMakeCache.txt")
    load_cache("${build}" READ_WITH_PREFIX old_ VCPKG_MANIFEST_FEATURES)
    set(features "-DVCPKG_MANIFEST_FEATURES=${old_VCPKG_MANIFEST_FEATURES}")
    file(REMOVE_RECURSE "${build}/CMakeCache.txt" "${build}/CMakeFiles")
  endif()

  file(TO_CMAKE_PATH "$ENV{VCPKG_ROOT}" vcpkg)
  set(script scripts/buildsystems/vcpkg.cmake)
  if(NOT EXISTS "${vcpkg}/${script}")
    set(vcpkg "${build}/vcpkg")
  endif()
  if(NOT EXISTS "${vcpkg}/${script}")
    message(NOTICE "Installing vcpkg in ${vcpkg}")
    run_live(git clone --quiet https://github.com/microsoft/vcpkg "${vcpkg}" MAY_FAIL)
    if(NOT status EQUAL 0)
      fail("vcpkg could not be fetched, which needs git and a network: see docs/setup.md.")
    endif()
  endif()
  message(NOTICE "vcpkg is building the libraries. That takes a few minutes, once.")
  set(toolchain "-DCMAKE_TOOLCHAIN_FILE=${vcpkg}/${script}" ${features} PARENT_SCOPE)
endfunction()

# Holds what CMake said when ./course last configured the build.
set(configure_log "${build}/configure.log")

# configure([OPTION...])
function(configure)
  choose_toolchain()
  set(options ${toolchain} ${ARGN})
  if(DEFINED ENV{COURSE_TEST_DATA})
    list(APPEND options "-DCOURSE_TEST_DATA=$ENV{COURSE_TEST_DATA}")
  endif()
  file(REMOVE "${configure_log}")
  run_captured("${CMAKE_COMMAND}" -S "${root}" -B "${build}" ${options})
  if(NOT status EQUAL 0)
    fail("${output}\nThe course could not be configured: see above, and docs/setup.md.")
  endif()
  file(WRITE "${configure_log}" "${output}\n")
endfunction()

# The build itself notices changed and new files. What it cannot notice is a changed setting, or a
# library that was left out and has been installed since.
function(is_configured result)
  set(${result} FALSE PARENT_SCOPE)
  if("${build}/CMakeCache.txt" IS_NEWER_THAN "${configure_log}") # or either is missing
    return()
  endif()
  load_cache("${build}" READ_WITH_PREFIX old_ COURSE_TEST_DATA)
  file(STRINGS "${configure_log}" left_out REGEX "^Left out: ")
  if(NOT left_out AND (NOT DEFINED ENV{COURSE_TEST_DATA}
                       OR "${old_COURSE_TEST_DATA}" STREQUAL "$ENV{COURSE_TEST_DATA}"))
    set(${result} TRUE PARENT_SCOPE)
  endif()
endfunction()

function(tell_what_is_left_out)
  get_property(told GLOBAL PROPERTY told_what_is_left_out)
  file(READ "${configure_log}" said)
  string(REGEX MATCHALL "Left out: [^\n]*" notices "${said}")
  if(notices AND NOT told)
    list(JOIN notices "\n" notices)
    message(NOTICE "${notices}")
    set_property(GLOBAL PROPERTY told_what_is_left_out TRUE)
  endif()
endfunction()

# --config chooses for Visual Studio and Xcode. Other generators ignore it.
macro(run_build)
  run_captured("${CMAKE_COMMAND}" --build "${build}" --config Release --parallel ${jobs}
               --target ${targets})
endmacro()

# Sets `status`, and `output` to what the compiler said.
function(compile)
  take_turn(compile)
  set(targets ${ARGN})
  if(NOT IS_DIRECTORY "${bin}")
    message(NOTICE "Building...")
  endif()
  set(status 1)
  is_configured(configured)
  if(configured)
    run_build() # fails, among other causes, if the target is new
  endif()
  if(NOT status EQUAL 0)
    configure()
    tell_what_is_left_out()
    run_build()
  endif()
  set(status ${status} PARENT_SCOPE)
  set(output "${output}" PARENT_SCOPE)
endfunction()

# `course models`. With vcpkg, the libraries that read models are built only when asked for.
function(course_models)
  expect_no_more_arguments()
  install_packages(build)
  take_turn(compile)
  configure(-DVCPKG_MANIFEST_FEATURES=models --no-warn-unused-cli)
  tell_what_is_left_out()
  say("Chapter 10 will be built with each reader that is not named above as left out.")
endfunction()

function(make_targets)
  install_packages(build)
  compile(${ARGN})
  if(NOT status EQUAL 0)
    fail("${output}")
  endif()
endfunction()
