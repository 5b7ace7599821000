find_path(STB_INCLUDE_DIR stb_image.h PATH_SUFFIXES stb)
surface_detail_require("${STB_INCLUDE_DIR}" stb libstb-dev)

# One library for each layer, from the C files in its folder. Each may use the one below.
function(add_layer name)
  course_glob(sources "${name}/*.c" "${name}/*/*.c")
  if(name STREQUAL "app") # app.c joins these tools to the frame loop
    course_glob(tools "tools/teach/*.c" "tools/teach/*/*.c")
    list(APPEND sources ${tools})
  endif()
  if(EMSCRIPTEN)
    list(FILTER sources EXCLUDE REGEX "/window\\.c$")
  else()
    list(FILTER sources EXCLUDE REGEX "_web\\.c$")
  endif()
  set(target surface_detail_${name})
  add_library(${target} STATIC ${sources})
  add_library(SurfaceDetail::${name} ALIAS ${target})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  target_compile_features(${target} PUBLIC c_std_11)
  target_include_directories(${target} SYSTEM PRIVATE "${STB_INCLUDE_DIR}")
  target_link_libraries(${target} PUBLIC ${ARGN})
endfunction()

set(installed_headers "$<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}/surface-detail>")

add_layer(base $<$<NOT:$<PLATFORM_ID:Windows>>:m>)
target_include_directories(surface_detail_base PUBLIC
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}>"
  "$<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/tools>" ${installed_headers})

if(NOT MSVC) # stb is compiled into these privately, and most of it is not called
  set_source_files_properties(base/image.c base/image_save.c app/hud/font.c
                              PROPERTIES COMPILE_OPTIONS -Wno-unused-function)
endif()

add_layer(surface surface_detail_base SurfaceDetail::cglm)
if(OpenMP_C_FOUND)
  target_link_libraries(surface_detail_surface PRIVATE OpenMP::OpenMP_C)
endif()

add_subdirectory(tools/asset)

if(COURSE_MATH_ONLY)
  return()
endif()

add_layer(gfx surface_detail_surface)
if(NOT EMSCRIPTEN)
  course_add_glad(surface_detail_gfx)
endif()

add_layer(app surface_detail_gfx)
if(EMSCRIPTEN)
  target_compile_definitions(surface_detail_app PUBLIC SURFACE_DETAIL_DATA="/course")
else()
  target_link_libraries(surface_detail_app PRIVATE glfw)
  target_compile_definitions(surface_detail_app PUBLIC
    "$<BUILD_INTERFACE:SURFACE_DETAIL_DATA=\"${PROJECT_SOURCE_DIR}\">"
    "$<INSTALL_INTERFACE:SURFACE_DETAIL_DATA=\"$<INSTALL_PREFIX>/share/surface-detail\">")
endif()
if(TARGET SurfaceDetail::egl)
  target_link_libraries(surface_detail_app PRIVATE SurfaceDetail::egl)
  target_compile_definitions(surface_detail_app PRIVATE SURFACE_DETAIL_EGL)
endif()
if(EMSCRIPTEN)
  set(font /course/font.ttf) # the page puts one there
else()
  find_file(COURSE_FONT NAMES DejaVuSans.ttf segoeui.ttf Arial.ttf DOC "A TrueType font for the HUD"
            PATHS /usr/share/fonts "$ENV{WINDIR}/Fonts" /System/Library/Fonts/Supplemental
            PATH_SUFFIXES truetype/dejavu dejavu-sans-fonts dejavu TTF NO_DEFAULT_PATH)
  if(COURSE_FONT)
    set(font "${COURSE_FONT}")
  else()
    surface_detail_left_out("the HUD's text" "DejaVu Sans" fonts-dejavu-core)
  endif()
endif()
target_compile_definitions(surface_detail_app PRIVATE SURFACE_DETAIL_FONT="${font}")

add_layer(stage surface_detail_app)
