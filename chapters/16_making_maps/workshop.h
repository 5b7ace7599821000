// One part of the stage: the maps that it was given, and those that have been made from them.
#pragma once

#include "round_trip.h"
#include "stage/stage.h"

typedef enum { ROWS, RELAXED, SOLVED } Method;

// How the maps are to be made. The fields are ints so that controls can point at them.
typedef struct {
    int method; // a Method
    int sweeps;
    int grain; // the most that is added to red and green first, or taken off, in levels of 255
    int is_compressed;
    int flips_red, flips_green; // before the heights are made: these are mistakes
} Order;

typedef struct {
    GLuint normals, heights;
} Relief;

// Starts zeroed. Release it with workshop_close, whether or not it opened.
typedef struct {
    GpuMesh mesh;
    Maps given;
    MapTextures given_textures;
    Order order; // that the rest was made to
    Relief plain, compressed;
    float true_scale; // at which the heights are as deep as the normals say
    DegreesLost lost;
} Workshop;

// It reads colours and normals, and no heights.
bool workshop_open(int part, Workshop *workshop, Error *error);

// Makes the maps again if the order has changed.
bool workshop_make(Workshop *workshop, Order order, Error *error);

void workshop_draw(const Workshop *workshop, GLuint program, Relief relief);

void workshop_close(Workshop *workshop);
