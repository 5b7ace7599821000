# These tests skip what needs a library that the asset layer was built without.
foreach(name gltf obj_fbx exr lab_switches)
  target_compile_definitions(${name}_test PRIVATE
    $<TARGET_PROPERTY:surface_detail_asset,COMPILE_DEFINITIONS>)
endforeach()

if(OpenEXR_FOUND)
  target_link_libraries(exr_test PRIVATE OpenEXR::OpenEXR)
endif()

add_library(model_files STATIC EXCLUDE_FROM_ALL support/gltf_files.c)
target_link_libraries(model_files PUBLIC test_support)
foreach(name gltf_test models_test)
  if(TARGET ${name})
    target_link_libraries(${name} PRIVATE model_files)
  endif()
endforeach()
if(TARGET models_test)
  target_compile_definitions(models_test PRIVATE
    $<TARGET_PROPERTY:surface_detail_asset,COMPILE_DEFINITIONS>)
endif()

if(TARGET surface-maps)
  find_package(cJSON QUIET)
  target_link_libraries(surface_maps_test PRIVATE cjson)
  target_compile_definitions(surface_maps_test PRIVATE HAVE_SURFACE_MAPS)
  add_dependencies(surface_maps_test surface-maps)
endif()
