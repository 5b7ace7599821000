# cmake -DOUTPUT=FILE -P join_header.cmake: joins the files of draw/ into surface_detail_check.h.
cmake_minimum_required(VERSION 3.20...4.0)
include("${CMAKE_CURRENT_LIST_DIR}/../export/join_header.cmake")

set(parts context vectors names target texels stand_ins samplers attributes mesh tangents
          uniforms quad camera findings gauge parallax normal_mapping lighting
          conventions measure draw)
list(TRANSFORM parts APPEND .h)
join_files(interface common/tools/check/draw check.h)
join_files(implementation common/tools/check/draw ${parts})
licence_comment(licence)
file(WRITE "${OUTPUT}" "\
// Surface Detail's draw check, written by `./course export check`.
#ifndef SURFACE_DETAIL_CHECK_H
#define SURFACE_DETAIL_CHECK_H
${interface}
${licence}

#endif // SURFACE_DETAIL_CHECK_H

#if defined(SURFACE_DETAIL_CHECK_IMPLEMENTATION) && !defined(SURFACE_DETAIL_CHECK_IMPLEMENTED)
#define SURFACE_DETAIL_CHECK_IMPLEMENTED
${implementation}
#endif // SURFACE_DETAIL_CHECK_IMPLEMENTATION
")
