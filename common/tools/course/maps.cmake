# `course maps` and `course bench maps`.

function(course_maps)
  make_targets(surface-maps)
  run_live("${bin}/surface-maps" USER_FLAGS)
endfunction()

function(bench_maps)
  install_packages(numpy)
  make_targets(surface-maps)
  # Another Python may come first on the PATH, and the packages are the system's.
  find_program(python python3 HINTS /usr/bin)
  run_live("${python}" "${root}/tests/bench/maps.py" "${bin}/surface-maps" USER_FLAGS)
endfunction()
