#include "workshop.h"

#include "simple_methods.h"
#include "surface/derived_heights.h"

bool workshop_open(int part, Workshop *workshop, Error *error) {
    const StagePlan *plan = &stage_plans[part];
    Mesh mesh;
    if (!shape_panels(plan->panels, plan->panel_count, 1, &mesh, error))
        return false;
    workshop->mesh = gpu_mesh_create(&mesh);
    mesh_free(&mesh);
    // A height map from the command line is of use only if there are no normals: it gives some.
    int wanted = maps_are_own() ? ALL_MAPS : MAP_ALBEDO | MAP_NORMALS;
    if (!maps_read(maps_chosen(plan->material, wanted), &workshop->given, error))
        return false;
    workshop->given_textures = maps_upload(&workshop->given);
    return true;
}

// Each byte's grain comes from a generator that always starts alike, so the picture holds still.
static bool copy_normals(const Image *from, Order order, Image *copy, Error *error) {
    if (!image_create(from->width, from->height, copy, error))
        return false;
    size_t size = (size_t)4 * from->width * from->height;
    memcpy(copy->rgba, from->rgba, size);
    uint32_t random = 16;
    for (uint8_t *rgba = copy->rgba; rgba < copy->rgba + size; rgba += 4)
        for (int channel = 0; channel < 2; channel++) {
            random = 1664525 * random + 1013904223;
            int grain = (int)((random >> 16) * (2 * order.grain + 1) >> 16) - order.grain;
            bool flips = channel == 0 ? order.flips_red : order.flips_green;
            int value = (flips ? 255 - rgba[channel] : rgba[channel]) + grain;
            rgba[channel] = (uint8_t)(value < 0 ? 0 : value > 255 ? 255 : value);
        }
    return true;
}

static bool heights_by_simple_method(const Image *normals, Order order, DerivedHeights *derived,
                                     Error *error) {
    SlopeMap slopes = {0};
    float *heights = calloc((size_t)normals->width * normals->height, sizeof *heights);
    if (!heights)
        return error_set(error, "out of memory");
    bool ok = slopes_from_normals(normals, &slopes, error);
    if (ok && order.method == ROWS)
        sum_along_rows(&slopes, heights);
    for (int sweep = 0; ok && order.method == RELAXED && sweep < order.sweeps; sweep++) {
        app_progress("Relaxing", (float)sweep / (float)order.sweeps);
        relax_once(&slopes, heights);
    }
    ok = ok && heights_from_floats(normals->width, normals->height, heights, derived, error);
    free(slopes.slopes);
    free(heights);
    return ok;
}

static bool make_heights(const Image *given, Order order, DerivedHeights *derived, Error *error) {
    Image normals;
    bool ok = copy_normals(given, order, &normals, error);
    if (ok && order.method == SOLVED)
        ok = heights_from_normals(&normals, true, derived, app_progress, error);
    else if (ok)
        ok = heights_by_simple_method(&normals, order, derived, error);
    free(normals.rgba);
    if (ok)
        heights_fit_to_scale(derived, MAPS_HEIGHT_SCALE);
    return ok;
}

static Relief upload(const Image *normals, const HeightMap *heights) {
    return (Relief){texture_from_image(normals, TEXTURE_LINEAR), texture_from_heights(heights)};
}

static void delete_reliefs(Workshop *workshop) {
    const GLuint textures[] = {workshop->plain.normals, workshop->plain.heights,
                               workshop->compressed.normals, workshop->compressed.heights};
    glDeleteTextures(4, textures);
    workshop->plain = workshop->compressed = (Relief){0};
}

bool workshop_make(Workshop *workshop, Order order, Error *error) {
    if (order.method != RELAXED)
        order.sweeps = 0;
    if (workshop->plain.heights && memcmp(&order, &workshop->order, sizeof order) == 0)
        return true;
    delete_reliefs(workshop);
    workshop->order = order;
    const Image *given = &workshop->given.normals;
    DerivedHeights derived = {0};
    Image normals = {0};
    bool ok = make_heights(given, order, &derived, error) &&
              copy_normals(given, (Order){0}, &normals, error);
    if (ok) {
        for (size_t i = 0; i < (size_t)normals.width * normals.height; i++)
            normals.rgba[4 * i + 2] = 0; // as a shader reads blue from a texture of two channels
        workshop->plain = upload(&normals, &derived.map);
        workshop->true_scale = derived.height_scale;
    }
    if (ok && order.is_compressed) {
        round_trip_normals(&normals);
        round_trip_heights(&derived.map);
        workshop->compressed = upload(&normals, &derived.map);
        workshop->lost = degrees_between(given, &normals);
    }
    free(normals.rgba);
    free(derived.map.texels);
    return ok;
}

void workshop_draw(const Workshop *workshop, GLuint program, Relief relief) {
    MapTextures textures = workshop->given_textures;
    textures.normals = relief.normals;
    textures.heights = relief.heights;
    maps_bind(program, &textures);
    uniform_texture(program, "given_normal_map", MAPS_FREE_UNIT, workshop->given_textures.normals);
    uniform_float(program, "true_scale", workshop->true_scale);
    gpu_mesh_draw(&workshop->mesh);
}

void workshop_close(Workshop *workshop) {
    delete_reliefs(workshop);
    gpu_mesh_delete(&workshop->mesh);
    maps_delete(&workshop->given_textures);
    maps_free(&workshop->given);
    *workshop = (Workshop){0};
}
