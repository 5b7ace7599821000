# Finds what the library needs. The installed package includes this file too.

# Both of these take the package's name in vcpkg last, if it has one.
function(surface_detail_require found what debian)
  if(NOT found)
    if(ARGN)
      set(vcpkg "; in vcpkg, ${ARGN}")
    endif()
    message(FATAL_ERROR "${what} was not found. On Debian or Ubuntu, install the package "
                        "${debian}${vcpkg}; for other systems see docs/setup.md.")
  endif()
endfunction()

# ./course repeats the lines that start this way.
function(surface_detail_left_out feature what debian)
  if(ARGN)
    set(vcpkg "; in vcpkg, ${ARGN}")
  endif()
  message(NOTICE "Left out: ${feature}, because ${what} was not found (on Debian, ${debian}${vcpkg};"
                 " elsewhere, see docs/setup.md).")
endfunction()

# cglm is used as headers alone, and not every package of it has a CMake file.
find_path(CGLM_INCLUDE_DIR cglm/struct.h)
surface_detail_require("${CGLM_INCLUDE_DIR}" cglm libcglm-dev cglm)
if(NOT TARGET SurfaceDetail::cglm)
  add_library(SurfaceDetail::cglm INTERFACE IMPORTED)
  target_include_directories(SurfaceDetail::cglm INTERFACE "${CGLM_INCLUDE_DIR}")
endif()

if(NOT EMSCRIPTEN)
  find_package(OpenMP QUIET COMPONENTS C)
endif()

if(NOT COURSE_MATH_ONLY AND NOT EMSCRIPTEN)
  find_package(glfw3 3.3 QUIET)
  surface_detail_require("${glfw3_FOUND}" "GLFW 3.3" libglfw3-dev glfw3)

  # EGL draws with no display. FindOpenGL is not used: it also wants libOpenGL, which we never call.
  if(CMAKE_SYSTEM_NAME STREQUAL "Linux" AND NOT TARGET SurfaceDetail::egl)
    find_path(EGL_INCLUDE_DIR EGL/egl.h)
    find_library(EGL_LIBRARY EGL)
    if(EGL_INCLUDE_DIR AND EGL_LIBRARY)
      add_library(SurfaceDetail::egl INTERFACE IMPORTED)
      target_include_directories(SurfaceDetail::egl INTERFACE "${EGL_INCLUDE_DIR}")
      target_link_libraries(SurfaceDetail::egl INTERFACE "${EGL_LIBRARY}")
    else()
      surface_detail_left_out("drawing with no display" EGL libegl-dev)
    endif()
  endif()
endif()
