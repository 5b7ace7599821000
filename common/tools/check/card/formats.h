// The card in each of its file formats.
#pragma once

#include "model.h"

#include <stdio.h>

void write_obj(const Card *card, FILE *file);
void write_mtl(const Card *card, FILE *file);
void write_c_header(const Card *card, FILE *file);

// Takes in the albedo and the normal map, which must be in `folder` already.
bool save_glb(const Card *card, const char *folder, Error *error);
