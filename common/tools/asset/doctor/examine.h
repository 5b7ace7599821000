// Internal. The parts of doctor_examine_maps. Each puts some checks' results into findings.
#pragma once

#include "asset/doctor/doctor.h"
#include "asset/doctor/encoding.h"

// What the normal map really holds.
NormalEncoding examine_encoding(const Maps *maps, Report *report);

// What the slopes of the two maps say of one another.
typedef struct {
    double height_scale; // 0 if there is no telling
    bool is_in_order;    // red, green and the heights all agree as they are
} SlopeVerdict;

SlopeVerdict examine_slopes(const Maps *maps, NormalReading reading, MapContext context,
                            Report *report);

// The lean, the borders and the padding of a normal map.
void examine_layout(const Maps *maps, NormalReading reading, MapContext context,
                    SlopeVerdict verdict, Report *report);
