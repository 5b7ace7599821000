# Users' files: maps, models and the doctor. It needs no OpenGL, and each library here is optional.
course_glob(doctor_sources "doctor/*.c")
add_library(surface_detail_asset STATIC subject.c ${doctor_sources}
  import/exr.c import/import.c import/import_material.c import/loaded_asset.c import/map_names.c
  import/map_words.c import/material.c import/model.c import/model_files.c import/part.c)
add_library(SurfaceDetail::asset ALIAS surface_detail_asset)
set_target_properties(surface_detail_asset PROPERTIES EXPORT_NAME asset)
target_link_libraries(surface_detail_asset PUBLIC surface_detail_surface)
if(EMSCRIPTEN)
  return()
endif()

function(asset_uses library definition)
  target_link_libraries(surface_detail_asset PRIVATE ${library})
  target_compile_definitions(surface_detail_asset PRIVATE ${definition})
  list(TRANSFORM ARGN PREPEND import/)
  target_sources(surface_detail_asset PRIVATE ${ARGN})
endfunction()

if(assimp_FOUND)
  asset_uses(assimp::assimp HAVE_ASSIMP
    assimp_material.c assimp_model.c assimp_scene.c mtl.c triangle_count.c)
endif()

find_package(cJSON QUIET)
if(cJSON_FOUND)
  asset_uses(cjson HAVE_CJSON gltf_accessor.c gltf_file.c gltf_material.c gltf_mesh.c gltf_model.c)
else()
  surface_detail_left_out("reading glTF in full" cJSON libcjson-dev)
endif()

# Debian's package would print a harmless complaint about its Python bindings.
set(CMAKE_MESSAGE_LOG_LEVEL NOTICE)
find_package(OpenEXR 3 QUIET)
if(OpenEXR_FOUND)
  asset_uses(OpenEXR::OpenEXR HAVE_OPENEXR)
else()
  surface_detail_left_out("reading EXR images" OpenEXR libopenexr-dev)
endif()
