// The material of the challenge: glazed tiles, saved as a careless exporter might.
#pragma once

#include "asset/import/material.h"

// Fills a zeroed material, which the caller frees whether or not this succeeds.
bool broken_material_make(Material *material, Error *error);
