# Users' files: maps, models and the doctor. It needs no OpenGL, and each library here is optional.
course_glob(doctor_sources "doctor/*.c")
add_library(surface_detail_asset STATIC subject.c ${doctor_sources}
  import/exr.c import/import.c import/import_material.c import/loaded_asset.c import/map_names.c
  import/map_words.c import/material.c import/model.c import/model_files.c import/part.c)
add_library(SurfaceDetail::asset ALIAS surface_detail_asset)
set_target_properties(surface_detail_asset PROPERTIES EXPORT_NAME asset CXX_STANDARD 14)
target_link_libraries(surface_detail_asset PUBLIC surface_detail_surface)
if(OpenMP_C_FOUND)
  target_link_libraries(surface_detail_asset PRIVATE OpenMP::OpenMP_C)
endif()
if(EMSCRIPTEN OR COURSE_MATH_ONLY)
  return()
endif()
if(NOT SURFACE_DETAIL_HAS_CXX)
  surface_detail_left_out("reading models and EXR images"
    "a C++ compiler with Assimp, tinyobjloader, tinygltf or OpenEXR"
    "g++ libassimp-dev libtinyobjloader-dev libtinygltf-dev libopenexr-dev" "the feature models")
  return()
endif()

# A project that has fetched this one may not have enabled C++, and then links with C's driver.
if(NOT top_level)
  target_link_libraries(surface_detail_asset PRIVATE ${CMAKE_CXX_IMPLICIT_LINK_LIBRARIES})
endif()

function(asset_uses library definition)
  target_link_libraries(surface_detail_asset PRIVATE ${library})
  target_compile_definitions(surface_detail_asset PRIVATE ${definition})
  list(TRANSFORM ARGN PREPEND import/)
  target_sources(surface_detail_asset PRIVATE ${ARGN})
endfunction()

if(tinyobjloader_FOUND)
  asset_uses(tinyobjloader::tinyobjloader HAVE_TINYOBJLOADER
    mtl.c mtl_text.c obj_model.c obj_text.c polygon.c tinyobj_adapter.cpp)
else()
  surface_detail_left_out("reading OBJ models" tinyobjloader libtinyobjloader-dev tinyobjloader)
endif()

set(gltf_sources gltf_accessor.c gltf_material.c gltf_mesh.c gltf_model.c tinygltf_adapter.cpp)
if(tinygltf_target)
  asset_uses(${tinygltf_target} HAVE_TINYGLTF ${gltf_sources})
elseif(TINYGLTF_INCLUDE_DIR)
  asset_uses("" HAVE_TINYGLTF ${gltf_sources})
  target_include_directories(surface_detail_asset SYSTEM PRIVATE "${TINYGLTF_INCLUDE_DIR}")
  target_compile_definitions(surface_detail_asset PRIVATE
    TINYGLTF_IMPLEMENTATION TINYGLTF_NO_STB_IMAGE TINYGLTF_NO_STB_IMAGE_WRITE)
else()
  surface_detail_left_out("reading glTF models" tinygltf libtinygltf-dev tinygltf)
endif()

if(assimp_FOUND)
  asset_uses(assimp::assimp HAVE_ASSIMP assimp_material.c assimp_model.c assimp_scene.c)
else()
  surface_detail_left_out("reading FBX, Draco and glTF 1.0 models" Assimp libassimp-dev assimp)
endif()

if(OpenEXR_FOUND)
  asset_uses(OpenEXR::OpenEXR HAVE_OPENEXR openexr_adapter.cpp)
else()
  surface_detail_left_out("reading EXR images" OpenEXR libopenexr-dev openexr)
endif()
