# `course export all`: the whole material, for GLSL, HLSL and three.js.

# A main() that calls every function of `glsl`, since spirv-cross translates only what is called.
function(calls_to_everything result glsl)
  string(REGEX MATCHALL "\n[A-Za-z0-9]+ sd_[a-z_0-9]+\\([^)]*\\) {" functions "${glsl}")
  set(calls "")
  foreach(function IN LISTS functions)
    string(REGEX MATCH "(sd_[a-z_0-9]+)\\(([^)]*)\\)" _ "${function}")
    set(name "${CMAKE_MATCH_1}")
    string(REPLACE "," ";" parameters "${CMAKE_MATCH_2}")
    set(variables "")
    set(arguments "")
    foreach(parameter IN LISTS parameters)
      string(REGEX MATCH "([A-Za-z0-9]+) ([a-z_0-9]+)$" _ "${parameter}")
      if(CMAKE_MATCH_1 STREQUAL "sampler2D" OR CMAKE_MATCH_1 STREQUAL "sampler2DArray")
        list(APPEND arguments "unused_${CMAKE_MATCH_1}")
      else()
        string(APPEND variables "${CMAKE_MATCH_1} ${CMAKE_MATCH_2}; ")
        list(APPEND arguments "${CMAKE_MATCH_2}")
      endif()
    endforeach()
    list(JOIN arguments ", " arguments)
    string(APPEND calls "{ ${variables}${name}(${arguments}); }\n")
  endforeach()
  set(${result} "layout(binding = 0) uniform sampler2D unused_sampler2D;
layout(binding = 1) uniform sampler2DArray unused_sampler2DArray;
void main() {\n${calls}}\n" PARENT_SCOPE)
endfunction()

# SPIR-V keeps no names for constants, and callers need these.
function(named_constants result glsl)
  string(REGEX MATCHALL "\nconst (int|float) SD_(SEARCH_[A-Z]+|RAY_MISSED) = [-0-9.]+" lines "${glsl}")
  list(TRANSFORM lines REPLACE "\n(.*)" "static \\1")
  list(JOIN lines ";\n" lines)
  set(${result} "${lines};\n" PARENT_SCOPE)
endfunction()

# spirv-cross marks as `inout` any parameter that a function changes, which would let the change
# reach the caller. This takes that back wherever the GLSL has no `inout`.
function(restore_value_parameters variable glsl)
  set(hlsl "${${variable}}")
  string(REGEX MATCHALL "sd_[a-z_0-9]+\\([^)]*inout [^)]*\\)" signatures "${hlsl}")
  foreach(signature IN LISTS signatures)
    string(REGEX MATCH "^[a-z_0-9]+" name "${signature}")
    if(NOT glsl MATCHES " ${name}\\([^)]*inout ")
      string(REPLACE "inout " "" by_value "${signature}")
      string(REPLACE "${signature}" "${by_value}" hlsl "${hlsl}")
    endif()
  endforeach()
  set(${variable} "${hlsl}" PARENT_SCOPE)
endfunction()

function(stage_hlsl)
  set(status 0)
  find_program(glslang glslangValidator)
  find_program(spirv_cross spirv-cross)
  if(NOT glslang OR NOT spirv_cross)
    install_packages(shaders)
    stop_on_failure()
    find_program(glslang glslangValidator)
    find_program(spirv_cross spirv-cross)
  endif()
  if(NOT glslang OR NOT spirv_cross)
    message(NOTICE "Left out: surface_detail.hlsl, which needs glslangValidator and spirv-cross on the "
                   "PATH. The Vulkan SDK has both.")
    finish()
  endif()

  file(READ "${staging}/surface_detail.glsl" glsl)
  calls_to_everything(main "${glsl}")
  set(scratch "${build}/export_hlsl")
  file(WRITE "${scratch}.frag" "#version 450\n${glsl}${main}")
  run_captured("${glslang}" -V -o "${scratch}.spv" "${scratch}.frag")
  if(status EQUAL 0)
    run_captured("${spirv_cross}" --hlsl --shader-model 50 --output "${scratch}.hlsl" "${scratch}.spv")
  endif()
  if(NOT status EQUAL 0)
    fail("${output}\nThe material could not be translated to HLSL.")
    finish()
  endif()

  file(READ "${scratch}.hlsl" hlsl)
  string(REGEX REPLACE "\nvoid frag_main\\(\\).*" "" hlsl "${hlsl}")
  string(REGEX REPLACE "[^\n]* : register\\([^\n]*\n" "" hlsl "${hlsl}")
  string(REGEX REPLACE "([^A-Za-z_0-9])spv([A-Z])" "\\1sd_spv\\2" hlsl "${hlsl}")
  string(REGEX REPLACE "([^A-Za-z_0-9])(_[0-9]+)" "\\1sd\\2" hlsl "${hlsl}")
  restore_value_parameters(hlsl "${glsl}")
  named_constants(constants "${glsl}")
  licence_comment(licence)
  file(WRITE "${staging}/surface_detail.hlsl" "\
// Surface Detail's whole material for shader model 5, translated from surface_detail.glsl by
// glslang and spirv-cross. That file has the comments, and docs/engine.md says what differs.
//
${licence}

${constants}
${hlsl}")
  finish()
endfunction()

function(stage_three)
  file(COPY "${root}/common/tools/export/three" DESTINATION "${staging}")
  file(READ "${staging}/surface_detail.glsl" glsl)
  string(REPLACE "`" "'" glsl "${glsl}")
  file(WRITE "${staging}/three/surface_detail_glsl.js" "export default `\n${glsl}`;\n")
endfunction()

function(stage_everything)
  file(REMOVE_RECURSE "${staging}")
  stage_glsl("the whole material" prefixed chapters/15_renderer/material.glsl)
  stop_on_failure()
  write_header("${staging}/surface_detail.h" ${all_header_parts})
  stage_three()
  stage_hlsl()
  finish()
endfunction()
