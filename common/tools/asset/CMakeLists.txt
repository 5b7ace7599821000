# Users' files: maps, models and the doctor. It needs no OpenGL, and each library here is optional.
add_library(surface_detail_asset STATIC
  corrections.c doctor_encoding.c doctor_maps.c doctor_mesh.c doctor_padding.c doctor_slopes.c
  exr.c findings.c import.c import_material.c map_names.c map_words.c material.c model.c model_files.c part.c report.c
  subject.c texel_statistics.c)
add_library(SurfaceDetail::asset ALIAS surface_detail_asset)
set_target_properties(surface_detail_asset PROPERTIES EXPORT_NAME asset)
target_link_libraries(surface_detail_asset PUBLIC surface_detail_surface)
if(EMSCRIPTEN)
  return()
endif()

function(asset_uses library definition)
  target_link_libraries(surface_detail_asset PRIVATE ${library})
  target_compile_definitions(surface_detail_asset PRIVATE ${definition})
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
