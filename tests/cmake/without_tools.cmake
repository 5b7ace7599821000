# Every object of the app layer but app.c and the tools. A call from one of them into those would not link.
if(TARGET without_tools_test)
  target_sources(without_tools_test PRIVATE
    "$<FILTER:$<TARGET_OBJECTS:surface_detail_app>,EXCLUDE,\\.dir/(tools/|app/app\\.c)>")
  set_property(TARGET without_tools_test PROPERTY LINK_LIBRARIES
    file_support SurfaceDetail::gfx glfw $<TARGET_NAME_IF_EXISTS:SurfaceDetail::egl>)
endif()
