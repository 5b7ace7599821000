# What small tests need. Unlike the other files here, this one is read on Windows too.
if(PNG_FOUND)
  target_link_libraries(image_test PRIVATE PNG::PNG)
endif()
if(OpenEXR_FOUND)
  target_link_libraries(exr_test PRIVATE OpenEXR::OpenEXR)
endif()
if(TARGET out_of_memory_test)
  target_link_options(out_of_memory_test PRIVATE LINKER:--wrap=malloc,--wrap=calloc)
endif()

# The exported header, compiled as the C99 that it claims to be.
set(exported "${CMAKE_CURRENT_BINARY_DIR}/exported")
course_glob(originals "../common/surface/portable/*")
set(join_header "${PROJECT_SOURCE_DIR}/common/tools/export/join_header.cmake")
file(MAKE_DIRECTORY "${exported}")
add_custom_command(OUTPUT "${exported}/surface_detail.h"
  COMMAND "${CMAKE_COMMAND}" "-DOUTPUT=${exported}/surface_detail.h" -P "${join_header}"
  DEPENDS "${join_header}" ${originals} VERBATIM)

add_library(exported STATIC support/exported.c "${exported}/surface_detail.h")
set_target_properties(exported PROPERTIES C_STANDARD 99)
target_include_directories(exported SYSTEM PUBLIC "${exported}")
target_link_libraries(exported PRIVATE $<$<BOOL:${UNIX}>:m> $<TARGET_NAME_IF_EXISTS:OpenMP::OpenMP_C>)

# It comes first, so that the test calls its functions and not the library's, which have their names.
set_property(TARGET export_test PROPERTY LINK_LIBRARIES exported small_support)
