# Makes the edits that a lesson's "In your own program" asks of its reader, so that the lesson is the
# only source of its step. An edit is a line in bold, and the listing after it if it ends in a colon:
#
#   **In `FILE`, replace PLACE:**        **The whole of `FILE`:**
#   **In `FILE`, add above PLACE:**      **In `FILE`, delete PLACE.**
#   **In `FILE`, add below PLACE:**      **Delete the files `FILE` and `FILE`.**
#
# PLACE is "the line that contains `TEXT`", "the declaration of `VARIABLE`", or a `FUNCTION`. Code
# holds semicolons, so it is always quoted and never put in a list.

# Cuts `text` round the first `separator`. Both parts are empty if there is none.
function(cut_at text separator before_result after_result)
  string(FIND "${text}" "${separator}" start)
  set(first "")
  set(second "")
  if(start GREATER_EQUAL 0)
    string(LENGTH "${separator}" length)
    math(EXPR end "${start} + ${length}")
    string(SUBSTRING "${text}" 0 ${start} first)
    string(SUBSTRING "${text}" ${end} -1 second)
  endif()
  set(${before_result} "${first}" PARENT_SCOPE)
  set(${after_result} "${second}" PARENT_SCOPE)
endfunction()

# The one line of `code` that holds `text`, with its line ending.
function(find_line code text result)
  string(FIND "${code}" "${text}" first)
  string(FIND "${code}" "${text}" last REVERSE)
  if(first LESS 0 OR NOT first EQUAL last)
    message(FATAL_ERROR "${edit}: that text must be there exactly once")
  endif()
  cut_at("${code}" "${text}" before after)
  string(REGEX MATCH "[^\n]*\n$" start "${before}\n")
  string(REGEX MATCH "^[^\n]*\n" end "${after}")
  string(REPLACE "\n" "" start "${start}")
  set(${result} "${start}${text}${end}" PARENT_SCOPE)
endfunction()

# A definition starts in the first column, and has a comment above it or none. It ends with its first
# line if that has a semicolon, and otherwise at the next brace in the first column.
function(find_definition code name result)
  if(NOT code MATCHES "\n((//[^\n]*\n)*)([a-z][^\n(=/]*[ *]${name}[(;, ][^\n]*\n)")
    message(FATAL_ERROR "${edit}: there is no definition of ${name}")
  endif()
  set(found "${CMAKE_MATCH_1}${CMAKE_MATCH_3}")
  if(NOT CMAKE_MATCH_3 MATCHES ";")
    cut_at("${code}" "${found}" before after)
    cut_at("${after}" "\n}\n" body after)
    string(APPEND found "${body}\n}\n")
  endif()
  set(${result} "${found}" PARENT_SCOPE)
endfunction()

function(edit_file path verb place listing)
  file(READ "${path}" code)
  if(place MATCHES "^the line that contains `(.+)`$")
    find_line("${code}" "${CMAKE_MATCH_1}" old)
    set(gap "")
  else()
    string(REGEX REPLACE "the declaration of |`" "" name "${place}")
    find_definition("${code}" "${name}" old)
    set(gap "\n")
  endif()

  if(verb STREQUAL "add above")
    set(listing "${listing}${gap}${old}")
  elseif(verb STREQUAL "add below")
    set(listing "${old}${gap}${listing}")
  endif()
  cut_at("${code}" "\n${old}" before after)
  string(REPLACE "\n\n\n" "\n\n" code "${before}\n${listing}${after}")
  file(WRITE "${path}" "${code}")
endfunction()

function(make_edit folder edit listing)
  if(edit MATCHES "^In `([^`]+)`, (replace|add above|add below|delete) (.+)[:.]$")
    edit_file("${folder}/${CMAKE_MATCH_1}" "${CMAKE_MATCH_2}" "${CMAKE_MATCH_3}" "${listing}")
  elseif(edit MATCHES "^The whole of `([^`]+)`:$")
    file(WRITE "${folder}/${CMAKE_MATCH_1}" "${listing}")
  elseif(edit MATCHES "^Delete the files `([^`]+)` and `([^`]+)`\\.$")
    file(REMOVE "${folder}/${CMAKE_MATCH_1}" "${folder}/${CMAKE_MATCH_2}")
  else()
    message(FATAL_ERROR "${edit}: that is not an edit")
  endif()
endfunction()

# `lesson` is a README, and `folder` holds the project as the lesson before it left it.
function(follow_lesson lesson folder)
  file(READ "${lesson}" text)
  cut_at("${text}" "\n## In your own program\n" before text)
  cut_at("${text}" "\n## " text after)
  while(text MATCHES "\n\\*\\*([^\n]+)\\*\\*\n")
    set(edit "${CMAKE_MATCH_1}")
    cut_at("${text}" "**${edit}**" before text)
    set(listing "")
    if(edit MATCHES ":$")
      cut_at("${text}" "```" before text)
      cut_at("${text}" "\n" language text)
      cut_at("${text}" "```" listing text)
    endif()
    make_edit("${folder}" "${edit}" "${listing}")
  endwhile()
endfunction()
