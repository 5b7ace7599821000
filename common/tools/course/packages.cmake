# Installs what is missing with the system's package manager. Elsewhere, CMake names what it lacks.

set(apt_build gcc g++ libc6-dev make cmake libglfw3-dev libcglm-dev libstb-dev libcmocka-dev
              python3-glad libegl-dev libgl1-mesa-dri libassimp-dev libcjson-dev libopenexr-dev
              libtinyobjloader-dev libtinygltf-dev libpng-dev fonts-dejavu-core)
set(apt_test xvfb xauth xdotool x11-utils imagemagick)
set(apt_book emscripten nodejs imagemagick)
set(apt_npm npm)
set(apt_numpy python3-numpy python3-pil)
set(apt_shaders glslang-tools spirv-cross)

set(dnf_build gcc gcc-c++ make cmake glfw-devel cglm-devel stb-devel libcmocka-devel glad2 libglvnd-devel
              mesa-libEGL mesa-libGL mesa-dri-drivers assimp-devel cjson-devel openexr-devel
              libpng-devel dejavu-sans-fonts)
set(dnf_where_offered tinyobjloader-devel tinygltf-devel)
set(dnf_test xorg-x11-server-Xvfb xorg-x11-xauth xdotool xprop libX11-devel ImageMagick)

function(run_as_root)
  run_captured(id -u)
  if(NOT output STREQUAL "0")
    set(sudo sudo)
  endif()
  run_live(sh -c "\"$@\" >&2" course ${sudo} ${ARGN} MAY_FAIL)
  set(status ${status} PARENT_SCOPE)
endfunction()

function(fail_unless_installed)
  if(NOT status EQUAL 0)
    fail("The packages could not be installed. docs/setup.md lists them.")
  endif()
endfunction()

function(apt_install)
  run_captured(dpkg-query --show "--showformat=<\${Package} \${db:Status-Status}>" ${ARGN})
  set(missing "")
  foreach(package IN LISTS ARGN)
    string(FIND "${output}" "<${package} installed>" position)
    if(position EQUAL -1)
      list(APPEND missing ${package})
    endif()
  endforeach()
  if(missing)
    list(JOIN missing " " names)
    message(NOTICE "Installing: ${names}")
    run_as_root(apt-get update -qq) # one unreachable source need not stop the rest
    run_as_root(env DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends
                -o DPkg::Lock::Timeout=300 ${missing})
    fail_unless_installed()
  endif()
endfunction()

function(dnf_install)
  run_captured(rpm --query --whatprovides ${ARGN})
  if(NOT status EQUAL 0)
    message(NOTICE "Installing what is missing of: ${ARGN}")
    run_as_root(dnf install -qy --setopt=strict=0 ${ARGN} ${dnf_where_offered})
    fail_unless_installed()
  endif()
endfunction()

# The libraries come from vcpkg there, and it needs pkg-config.
function(brew_install)
  find_program(pkg_config pkg-config)
  if(NOT pkg_config)
    message(NOTICE "Installing: pkgconf")
    run_live(brew install pkgconf MAY_FAIL)
    fail_unless_installed()
  endif()
endfunction()

# install_packages(GROUP), one of build, test, book, npm, numpy and shaders.
function(install_packages group)
  take_turn(packages)
  find_program(apt apt-get)
  find_program(dnf dnf)
  if(CMAKE_HOST_APPLE)
    brew_install()
  elseif(apt AND CMAKE_HOST_UNIX)
    apt_install(${apt_${group}})
  elseif(dnf AND DEFINED dnf_${group})
    dnf_install(${dnf_${group}})
  endif()
endfunction()
