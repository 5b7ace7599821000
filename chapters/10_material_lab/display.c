#include "display.h"

#include "gpu_material.h"
#include "gpu_part.h"
#include "stage/stage.h"

#include <cglm/struct/affine.h>

#define TILE_WIDTH 2.0f // on the flat shapes, in their own units

enum { SHELL_UNIT = MAPS_FREE_UNIT + 2 };

// A material's textures depend on what wears it: a shape, or a model with any of three wrap modes
// along each axis. Only those that are drawn are made.
enum { WRAPS = 3, ON_A_SHAPE = WRAPS * WRAPS, VARIANTS };

static struct {
    const LoadedAsset *asset;
    Wanted made;
    GpuMaterial *materials; // VARIANTS for each of the asset's
    GpuPart *parts;         // one for each of the asset's
    GpuPart shape[STAGE_PARTS];
    GpuPart fine_shape[STAGE_PARTS]; // cut up, to be displaced
    GpuPart water;
    GpuMaterial water_material;
} state;

static GpuMaterial *material_on_shape(int piece) {
    return &state.materials[piece % state.asset->material_count * VARIANTS + ON_A_SHAPE];
}

static GpuMaterial *material_on_part(const Part *part) {
    Sampling sampling = part->look.relief_sampling;
    return &state.materials[part->material * VARIANTS + sampling.wrap_u * WRAPS + sampling.wrap_v];
}

static void forget_parts(GpuPart *parts, int count) {
    for (int i = 0; parts && i < count; i++)
        gpu_part_delete(&parts[i]);
}

static void forget_stale_meshes(Wanted wanted) {
    Wanted made = state.made;
    bool options_change = wanted.silhouettes != made.silhouettes || wanted.corners != made.corners;
    if (wanted.our_tangents != made.our_tangents || options_change)
        forget_parts(state.parts, state.asset->part_count);
    if (wanted.shape != made.shape || options_change)
        forget_parts(state.shape, STAGE_PARTS);
    if (wanted.shape != made.shape || wanted.segments != made.segments)
        forget_parts(state.fine_shape, STAGE_PARTS);
}

static bool update_shape(Wanted wanted, int segments, GpuPart pieces[STAGE_PARTS], Error *error) {
    PartOptions options = {.curvature = wanted.silhouettes && !lab_shape_is_flat(wanted.shape),
                           .shell = wanted.corners && segments == 1};
    for (int i = 0; i < lab_shape_pieces(wanted.shape); i++) {
        if (pieces[i].mesh.vertex_array)
            continue;
        Part piece = {.has_tangents = true};
        if (!lab_shape_make(wanted.shape, i, segments, &piece.mesh, error))
            return false;
        bool ok = gpu_part_create(&piece, options, &pieces[i], error);
        part_free(&piece);
        if (!ok)
            return false;
    }
    return true;
}

static bool update_model(Wanted wanted, Error *error) {
    const LoadedAsset *asset = state.asset;
    PartOptions options = {.our_tangents = wanted.our_tangents,
                           .curvature = wanted.silhouettes,
                           .shell = wanted.corners};
    for (int i = 0; i < asset->part_count; i++) {
        if (state.parts[i].mesh.vertex_array)
            continue;
        app_progress("Preparing meshes", (float)i / (float)asset->part_count);
        if (!gpu_part_create(&asset->parts[i], options, &state.parts[i], error))
            return false;
    }
    return true;
}

// The water is a square with no maps, which come out plain and flat.
static bool update_water(Error *error) {
    if (state.water.mesh.vertex_array)
        return true;
    Panel square = square_panel((vec2s){{1, 1}});
    Part sheet = {.has_tangents = true};
    bool ok = shape_panels(&square, 1, 1, &sheet.mesh, error) &&
              gpu_part_create(&sheet, (PartOptions){0}, &state.water, error) &&
              gpu_material_update(&state.water_material, &(Maps){0}, (Corrections){0}, (Extras){0},
                                  (Wearing){0}, error);
    part_free(&sheet);
    return ok;
}

static bool update_materials(Wanted wanted, Error *error) {
    const LoadedAsset *asset = state.asset;
    Extras extras = {.cones = wanted.cones, .mean_normals = wanted.distance_filter};
    bool ok = true;
    if (wanted.shape != SHAPE_MODEL) {
        for (int i = 0; ok && i < lab_shape_pieces(wanted.shape); i++)
            ok = gpu_material_update(material_on_shape(i),
                                     &asset->materials[i % asset->material_count].maps,
                                     wanted.corrections, extras, (Wearing){0}, error);
        return ok;
    }
    for (int i = 0; ok && i < asset->part_count; i++) {
        const Part *part = &asset->parts[i];
        Wearing wearing = {part->look.relief_sampling, asset, part->material};
        ok = gpu_material_update(material_on_part(part), &asset->materials[part->material].maps,
                                 wanted.corrections, extras, wearing, error);
    }
    return ok;
}

bool display_update(const LoadedAsset *asset, Wanted wanted, Error *error) {
    if (!state.asset) {
        state.asset = asset;
        state.materials = calloc((size_t)asset->material_count * VARIANTS, sizeof *state.materials);
        state.parts = calloc((size_t)asset->part_count + 1, sizeof *state.parts);
    }
    if (!state.materials || !state.parts)
        return error_set(error, "out of memory");
    forget_stale_meshes(wanted);
    state.made = wanted;

    if (!update_materials(wanted, error) || !update_water(error))
        return false;
    if (wanted.shape == SHAPE_MODEL)
        return update_model(wanted, error);
    if (!update_shape(wanted, 1, state.shape, error))
        return false;
    if (wanted.segments > 0 && lab_shape_is_flat(wanted.shape))
        return update_shape(wanted, wanted.segments, state.fine_shape, error);
    return true;
}

void display_clear(void) {
    if (!state.asset)
        return;
    for (int i = 0; state.materials && i < state.asset->material_count * VARIANTS; i++)
        gpu_material_delete(&state.materials[i]);
    forget_parts(state.parts, state.asset->part_count);
    forget_parts(state.shape, STAGE_PARTS);
    forget_parts(state.fine_shape, STAGE_PARTS);
    gpu_part_delete(&state.water);
    gpu_material_delete(&state.water_material);
    free(state.materials);
    free(state.parts);
    memset(&state, 0, sizeof state);
}

static void draw_part(GLuint program, const GpuPart *part, mat4s model, bool is_one_sided,
                      Form form) {
    bool as_shell = form == AS_SHELL && part->shell.map;
    uniform_float(program, "shell_tile_width", as_shell ? part->tile_width : 0);
    uniform_texture(program, "shell_map", SHELL_UNIT, part->shell.map);
    uniform_mat4(program, "world_to_mesh", glms_mat4_inv(model));

    // The back faces of a solid close any gap that a curved ray leaves by mistake.
    uniform_int(program, "has_curvature", part->curvature != 0);
    if (is_one_sided && !part->is_closed)
        glEnable(GL_CULL_FACE);
    else
        glDisable(GL_CULL_FACE); // leaves and cloth are modelled with one layer
    uniform_model_matrices(program, model);
    front_face_for(model);
    gpu_part_draw(part, as_shell);
}

static void draw_model(GLuint program, mat4s pose, Form form, float height_scale) {
    for (int i = 0; i < state.asset->placement_count; i++) {
        const Placement *placement = &state.asset->placements[i];
        const Part *part = &state.asset->parts[placement->part];
        gpu_material_bind(material_on_part(part), &part->look, height_scale, program);
        uniform_vec2(program, "uv_scale", (vec2s){{1, 1}}); // a model's UVs are made for its maps
        mat4s model = glms_mat4_mul(pose, placement_transform(placement));
        draw_part(program, &state.parts[placement->part], model, part->look.is_one_sided, form);
    }
}

static void draw_shape(GLuint program, const GpuPart *pieces, mat4s pose, Form form,
                       float height_scale) {
    Shape shape = state.made.shape;
    mat4s model = glms_mat4_mul(pose, lab_shape_framing(shape));
    for (int i = 0; i < lab_shape_pieces(shape); i++) {
        gpu_material_bind(material_on_shape(i), &PLAIN_LOOK, height_scale, program);
        draw_part(program, &pieces[i], model, true, form);
    }
}

void display_draw(GLuint program, mat4s pose, Form form, float height_scale) {
    bool displaced = form == AS_DISPLACED && lab_shape_is_flat(state.made.shape);
    uniform_float(program, "displacement", displaced ? TILE_WIDTH * height_scale : 0);
    if (state.made.shape == SHAPE_MODEL)
        draw_model(program, pose, form, height_scale);
    else
        draw_shape(program, displaced ? state.fine_shape : state.shape, pose, form, height_scale);
}

void display_draw_water(GLuint program, mat4s pose, float height_scale) {
    const float reach_on_stage = 10, reach_elsewhere = 1.3f;
    mat4s model = glms_scale_make(glms_vec3_broadcast(reach_elsewhere));
    if (state.made.shape == SHAPE_STAGE) {
        model = glms_mat4_mul(pose, lab_shape_framing(SHAPE_STAGE));
        model = glms_translate_y(model, -0.5f * TILE_WIDTH * height_scale);
        model = glms_scale_uni(model, reach_on_stage);
    }
    model = glms_rotate_x(model, glm_rad(-90)); // the square faces +Z
    Look look = PLAIN_LOOK;
    look.tint = (vec3s){{0.1f, 0.45f, 0.8f}};
    gpu_material_bind(&state.water_material, &look, 0, program);
    uniform_float(program, "displacement", 0);
    draw_part(program, &state.water, model, false, AS_MESH);
}
