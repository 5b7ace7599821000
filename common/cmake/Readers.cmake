# Finds the optional libraries that read users' files. The installed package includes this too.
# It must be included at file scope, since it may enable C++.

# Debian's OpenEXR would print a harmless complaint about its Python bindings.
set(surface_detail_log_level "${CMAKE_MESSAGE_LOG_LEVEL}")
set(CMAKE_MESSAGE_LOG_LEVEL NOTICE)
find_package(assimp QUIET)
find_package(OpenEXR 3 QUIET)
find_package(tinyobjloader CONFIG QUIET)
find_package(TinyGLTF CONFIG QUIET)
set(CMAKE_MESSAGE_LOG_LEVEL "${surface_detail_log_level}")
if(tinyobjloader_VERSION MATCHES "^1\\.")
  set(tinyobjloader_FOUND OFF)
endif()

# Debian and upstream spell tinygltf's target differently, and vcpkg has it as a header alone.
set(tinygltf_target "")
if(TARGET TinyGLTF::TinyGLTF)
  set(tinygltf_target TinyGLTF::TinyGLTF)
elseif(TARGET tinygltf::tinygltf)
  set(tinygltf_target tinygltf::tinygltf)
elseif(NOT CMAKE_CROSSCOMPILING AND NOT CMAKE_DISABLE_FIND_PACKAGE_TinyGLTF)
  find_path(TINYGLTF_INCLUDE_DIR tiny_gltf.h)
endif()

# All four are written in C++. Even a program in C needs its linker, if one of them is static.
if(assimp_FOUND OR OpenEXR_FOUND OR tinyobjloader_FOUND OR TinyGLTF_FOUND OR TINYGLTF_INCLUDE_DIR)
  include(CheckLanguage)
  check_language(CXX)
  if(CMAKE_CXX_COMPILER)
    enable_language(CXX)
    set(SURFACE_DETAIL_HAS_CXX ON)
  endif()
endif()
