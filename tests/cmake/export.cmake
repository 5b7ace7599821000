# tests/engine/shell.test.js holds the JavaScript port of sd_build_shell to this.
add_executable(print_shell EXCLUDE_FROM_ALL support/print_shell.c)
target_link_libraries(print_shell PRIVATE exported)
