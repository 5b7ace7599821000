# cmake -DLESSON=README -DFOLDER=PROJECT -P follow_lesson.cmake: makes a lesson's edits in any project.
cmake_minimum_required(VERSION 3.20...4.0)
include("${CMAKE_CURRENT_LIST_DIR}/../../common/tools/course/lesson_edits.cmake")
follow_lesson("${LESSON}" "${FOLDER}")
