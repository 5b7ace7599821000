// Puts maps through BC4 and BC5 and back, in place, to show what a GPU would read from them.
#pragma once

#include "base/image.h"

// Red and green go through BC5. Blue is left alone.
void round_trip_normals(Image *normals);

void round_trip_heights(HeightMap *heights);

typedef struct {
    float mean, worst;
} DegreesLost;

// Between the normals that the red and green of two images stand for.
DegreesLost degrees_between(const Image *first, const Image *second);
