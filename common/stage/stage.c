#include "stage/stage.h"

#include <assert.h>

#define SIDE 12.0f
#define TILES (SIDE / 2)

// The left wall's u also starts at the corner, so seen from the front it runs right to left.
static const Panel walls[] = {
    {.across = {{SIDE, 0, 0}},
     .up = {{0, SIDE, 0}},
     .uv_across = {{TILES, 0}},
     .uv_up = {{0, TILES}}},
    {.corner = {{0, 0, SIDE}},
     .across = {{0, 0, -SIDE}},
     .up = {{0, SIDE, 0}},
     .uv = {{TILES, 0}},
     .uv_across = {{-TILES, 0}},
     .uv_up = {{0, TILES}}},
};

static const Panel ground = {.corner = {{0, 0, SIDE}},
                             .across = {{SIDE, 0, 0}},
                             .up = {{0, 0, -SIDE}},
                             .uv = {{0, -TILES}},
                             .uv_across = {{TILES, 0}},
                             .uv_up = {{0, TILES}}};

const StagePlan stage_plans[STAGE_PARTS] = {
    [STAGE_WALLS] = {.material = "bricks", .panels = walls, .panel_count = 2},
    [STAGE_FLOOR] = {.material = "cobbles", .panels = &ground, .panel_count = 1},
};

static StagePart parts[STAGE_PARTS];

static bool load_maps(const char *material, bool with_cones, MapTextures *textures, Error *error) {
    Maps maps;
    bool ok = maps_read(maps_chosen(material, ALL_MAPS), &maps, error);
    if (ok)
        *textures = maps_upload(&maps);
    if (ok && with_cones) {
        textures->cones = texture_bake_cones(&maps.heights, app_progress, error);
        ok = textures->cones != 0;
    }
    maps_free(&maps);
    return ok;
}

static bool init(bool with_cones, Error *error) {
    for (int i = 0; i < STAGE_PARTS; i++) {
        Mesh mesh;
        if (!shape_panels(stage_plans[i].panels, stage_plans[i].panel_count, 1, &mesh, error))
            return false;
        parts[i].mesh = gpu_mesh_create(&mesh);
        mesh_free(&mesh);
        if (i > 0 && maps_are_own())
            parts[i].maps = parts[0].maps;
        else if (!load_maps(stage_plans[i].material, with_cones, &parts[i].maps, error))
            return false;
    }
    return true;
}

bool stage_init(Error *error) {
    return init(false, error);
}

bool stage_init_with_cones(Error *error) {
    return init(true, error);
}

void stage_cleanup(void) {
    for (int i = 0; i < STAGE_PARTS; i++) {
        gpu_mesh_delete(&parts[i].mesh);
        maps_delete(&parts[i].maps);
    }
}

const StagePart *stage_part(int part) {
    assert(part >= 0 && part < STAGE_PARTS);
    return &parts[part];
}

void stage_draw(GLuint program) {
    uniform_model_matrices(program, glms_mat4_identity());
    front_face_for(glms_mat4_identity());
    for (int i = 0; i < STAGE_PARTS; i++) {
        maps_bind(program, &parts[i].maps);
        gpu_mesh_draw(&parts[i].mesh);
    }
}
