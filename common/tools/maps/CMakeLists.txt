# surface-maps checks, fixes, makes and packs maps. It needs no OpenGL.
if(EMSCRIPTEN)
  return()
endif()
find_package(cJSON QUIET)
find_package(PNG QUIET)
if(NOT cJSON_FOUND OR NOT PNG_FOUND)
  surface_detail_left_out(surface-maps "cJSON or libpng" "libcjson-dev libpng-dev" "cjson libpng")
  return()
endif()

course_glob(sources "*.c")
add_executable(surface-maps ${sources})
target_include_directories(surface-maps SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
target_link_libraries(surface-maps PRIVATE
  SurfaceDetail::asset cjson PNG::PNG $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)
target_compile_definitions(surface-maps PRIVATE COURSE_VERSION="${PROJECT_VERSION}")
if(NOT MSVC) # most of stb is not called
  set_source_files_properties(encode.c PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
endif()
if(COURSE_SANITIZE) # stb's JPEG writer shifts bits out of an int
  set_property(SOURCE encode.c APPEND PROPERTY COMPILE_OPTIONS -fno-sanitize=shift-base)
endif()
install(TARGETS surface-maps)
