#version 330 core
// A program of its own, since one that writes gl_FragDepth at all loses early depth rejection.
#define WRITES_DEPTH
#include "lab.frag"
