# `course export check`: the test card and the draw check.

function(export_check)
  take_argument(word)
  take_folder()
  stop_on_failure()

  take_turn(export)
  make_targets(check_files)
  stop_on_failure()
  file(REMOVE_RECURSE "${staging}")
  file(COPY "${build}/check/" DESTINATION "${staging}")
  deliver_files("${folder}")
  stop_on_failure()
  say("docs/test-card.md and docs/draw-check.md say how to use these files.")
  finish()
endfunction()
