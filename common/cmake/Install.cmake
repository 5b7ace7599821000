# A relocatable tree: bin/, share/surface-detail/, and the library with its CMake package.
include(CMakePackageConfigHelpers)

set(layers base surface)
if(NOT COURSE_MATH_ONLY)
  list(APPEND layers gfx app stage)
  install(DIRECTORY "${PROJECT_BINARY_DIR}/glad/include/"
          DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/surface-detail)
  install(DIRECTORY assets chapters common DESTINATION share/surface-detail
          FILES_MATCHING REGEX "\\.(glsl|vert|frag|png)$|/(experiments|views|exercise|challenge)\\.txt$"
          REGEX "/(figures|generator|standalone|cmake|base|surface|asset|export|gfx|maps|course|three)$" EXCLUDE)
endif()
foreach(layer IN LISTS layers)
  install(TARGETS surface_detail_${layer} EXPORT SurfaceDetailTargets)
  install(DIRECTORY common/${layer} DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/surface-detail
          FILES_MATCHING PATTERN "*.h")
endforeach()

# No public header of this layer includes an internal one, so those stay behind.
install(TARGETS surface_detail_asset EXPORT SurfaceDetailTargets)
course_glob(headers "common/tools/asset/*.h" "common/tools/asset/*/*.h")
foreach(header IN LISTS headers)
  file(STRINGS "${header}" is_public REGEX "^// Public")
  string(REGEX REPLACE "common/tools/(.*)/.*" "\\1" folder "${header}")
  if(is_public)
    install(FILES "${header}" DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/surface-detail/${folder})
  endif()
endforeach()

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/SurfaceDetail)
install(EXPORT SurfaceDetailTargets NAMESPACE SurfaceDetail:: DESTINATION ${package})
write_basic_package_version_file(SurfaceDetailConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES common/cmake/SurfaceDetailConfig.cmake common/cmake/Dependencies.cmake
              common/cmake/Readers.cmake
              "${PROJECT_BINARY_DIR}/SurfaceDetailConfigVersion.cmake" DESTINATION ${package})
install(FILES LICENSE DESTINATION share/surface-detail)

set(CPACK_PACKAGE_NAME surface-detail)
set(CPACK_GENERATOR TGZ)
if(WIN32)
  set(CPACK_GENERATOR ZIP)
endif()
include(CPack)
