# Links each chapter for the book: a module that the page starts, after it has filled in the files.
foreach(chapter IN LISTS chapter_targets)
  # Nothing in C calls page_web.c, so one of its names is needed to keep it in.
  set(exports _main,_page_set)
  if(chapter STREQUAL "10_material_lab")
    string(APPEND exports ,_lab_caption)
  endif()
  # The objects are optimised already. Above -O1, each link takes ten times as long, to save what the
  # generator saves anyway when it minifies the script.
  target_link_options(${chapter} PRIVATE -O1
    -sMODULARIZE -sEXPORT_NAME=loadChapter -sENVIRONMENT=web -sINVOKE_RUN=0 -sFORCE_FILESYSTEM
    -sEXPORTED_RUNTIME_METHODS=FS,callMain,ccall -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2
    -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=64MB -sTOTAL_STACK=2MB -sEXPORTED_FUNCTIONS=${exports})
endforeach()
