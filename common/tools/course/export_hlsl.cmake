# Translates the whole material to HLSL, for `course export all`.

# The switches that default to true in the HLSL: Direct3D's conventions, and the maps of `pack`.
set(true_in_hlsl SD_CLIP_DEPTH_FROM_ZERO SD_V_GROWS_DOWN SD_CONES_ARE_PACKED)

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
  string(REGEX MATCHALL "\nconst (int|float) SD_(SEARCH_[A-Z]+|RAY_MISSED|MITRE_LIMIT) = [-0-9.]+" lines "${glsl}")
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

# A switch goes through the translation as a variable, so that both of its ways survive. Sets
# `switch_variables` to GLSL that declares them, and `switch_defaults` to HLSL that defines them.
function(find_switches glsl)
  string(REGEX MATCHALL "#define SD_[A-Z_]+ false" switches "${glsl}")
  list(TRANSFORM switches REPLACE "#define (.*) false" "\\1")
  set(variables "")
  set(defaults "")
  foreach(name IN LISTS switches)
    set(value false)
    if(name IN_LIST true_in_hlsl)
      set(value true)
    endif()
    string(APPEND variables "#define ${name} ${name}\nbool ${name};\n")
    string(APPEND defaults "#ifndef ${name}\n#define ${name} ${value}\n#endif\n")
  endforeach()
  set(switch_variables "${variables}" PARENT_SCOPE)
  set(switch_defaults "${defaults}" PARENT_SCOPE)
endfunction()

# FXC gives warning X4000 for an early return, and lesson 09 has some. This turns each
# `if (A) return B; REST` into `if (A) result = B; else { REST }`.
function(remove_early_returns variable)
  set(glsl "${${variable}}")
  set(indented "(( [^\n]*)?\n)*")
  while(glsl MATCHES "\n([A-Za-z0-9]+)( sd_[^{]*{\n)(${indented}        return [^\n]*\n${indented})}")
    set(function "${CMAKE_MATCH_0}")
    set(head "\n${CMAKE_MATCH_1}${CMAKE_MATCH_2}${CMAKE_MATCH_1} result;\n")
    set(body "${CMAKE_MATCH_3}")
    string(REGEX MATCHALL "        return " early_returns "${body}")
    list(LENGTH early_returns count)
    string(REPEAT "}" ${count} closing)
    string(REGEX REPLACE "        return ([^;]*;)" "result = \\1 else {" body "${body}")
    string(REPLACE "\n    return " "\nresult = " body "${body}")
    string(REPLACE "${function}" "${head}${body}${closing} return result; }" glsl "${glsl}")
  endwhile()
  set(${variable} "${glsl}" PARENT_SCOPE)
endfunction()

function(stage_hlsl)
  find_program(glslang glslangValidator)
  find_program(spirv_cross spirv-cross)
  if(NOT glslang OR NOT spirv_cross)
    install_packages(shaders)
    find_program(glslang glslangValidator)
    find_program(spirv_cross spirv-cross)
  endif()
  if(NOT glslang OR NOT spirv_cross)
    message(NOTICE "Left out: surface_detail.hlsl, which needs glslangValidator and spirv-cross on the "
                   "PATH. The Vulkan SDK has both.")
    return()
  endif()

  file(READ "${staging}/surface_detail.glsl" glsl)
  calls_to_everything(main "${glsl}")
  find_switches("${glsl}")
  remove_early_returns(glsl)
  set(scratch "${build}/export_hlsl")
  file(WRITE "${scratch}.frag" "#version 450\n${switch_variables}${glsl}${main}")
  run_captured("${glslang}" -V -o "${scratch}.spv" "${scratch}.frag")
  if(status EQUAL 0)
    run_captured("${spirv_cross}" --hlsl --shader-model 50 --output "${scratch}.hlsl" "${scratch}.spv")
  endif()
  if(NOT status EQUAL 0)
    fail("${output}\nThe material could not be translated to HLSL.")
  endif()

  file(READ "${scratch}.hlsl" hlsl)
  string(REGEX REPLACE "\nvoid frag_main\\(\\).*" "" hlsl "${hlsl}")
  string(REGEX REPLACE "[^\n]* : register\\([^\n]*\n" "" hlsl "${hlsl}")
  string(REGEX REPLACE "static bool SD_[A-Z_]+;\n" "" hlsl "${hlsl}")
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

#ifndef SURFACE_DETAIL_HLSL
#define SURFACE_DETAIL_HLSL

// Define any of these as `true` or `false` in front of this file. The defaults suit Direct3D, and
// the maps that `surface-maps pack` writes.
${switch_defaults}
${constants}
${hlsl}
#endif // SURFACE_DETAIL_HLSL
")
endfunction()
