#include "gpu_material.h"

#include "app/app.h"
#include "stage/vector_texture.h"

static bool give_same_heights(Corrections first, Corrections second) {
    if (first.derive_heights || second.derive_heights)
        return false;
    return first.is_depth == second.is_depth && first.smooth == second.smooth &&
           first.stretch_range == second.stretch_range &&
           (first.normals == NORMALS_AS_HEIGHT) == (second.normals == NORMALS_AS_HEIGHT);
}

static void forget_stale_textures(GpuMaterial *material, Corrections wanted) {
    if (memcmp(&material->corrections, &wanted, sizeof wanted) == 0)
        return;
    // Cones are slow to bake, so they outlive the other textures while the heights stay the same.
    GLuint kept_cones = 0;
    if (give_same_heights(material->corrections, wanted)) {
        kept_cones = material->textures.cones;
        material->textures.cones = 0;
    }
    gpu_material_delete(material);
    material->textures.cones = kept_cones;
    material->corrections = wanted;
}

bool gpu_material_update(GpuMaterial *material, const Maps *source, Corrections corrections,
                         Extras extras, Error *error) {
    forget_stale_textures(material, corrections);
    MapTextures *textures = &material->textures;
    bool lacks_maps = !textures->albedo;
    bool lacks_cones = extras.cones && !textures->cones;
    bool lacks_means = extras.mean_normals && !material->mean_normals;
    if (!lacks_maps && !lacks_cones && !lacks_means)
        return true;

    app_progress("Preparing maps", 0);
    Maps maps;
    bool ok = maps_correct(source, corrections, &maps, error);
    if (ok && lacks_maps) {
        GLuint cones = textures->cones;
        *textures = maps_upload(&maps);
        textures->cones = cones;
        material->has_derived_normals =
            !source->normals.rgba || !reading_uses_normal_map(corrections.normals);
    }
    if (ok && lacks_cones) {
        textures->cones = texture_bake_cones(&maps.heights, app_progress, error);
        ok = textures->cones != 0;
    }
    if (ok && lacks_means) {
        material->mean_normals = texture_from_mean_normals(&maps.normals, error);
        ok = material->mean_normals != 0;
    }
    maps_free(&maps);
    return ok;
}

// Parts that share a texture may wrap it differently, so this is set again for each.
static void set_sampling(GLenum target, GLuint texture, Sampling sampling) {
    static const GLint modes[] = {[WRAP_REPEAT] = GL_REPEAT,
                                  [WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    if (!texture)
        return;
    glBindTexture(target, texture);
    glTexParameteri(target, GL_TEXTURE_WRAP_S, modes[sampling.wrap_u]);
    glTexParameteri(target, GL_TEXTURE_WRAP_T, modes[sampling.wrap_v]);
    glTexParameteri(target, GL_TEXTURE_MAG_FILTER, sampling.is_blocky ? GL_NEAREST : GL_LINEAR);
}

void gpu_material_bind(const GpuMaterial *material, const Look *look, float height_scale,
                       GLuint program) {
    const MapTextures *textures = &material->textures;
    Sampling for_marching = look->relief_sampling;
    for_marching.is_blocky = false; // every march takes the ground to slope between texels
    glActiveTexture(GL_TEXTURE0);
    set_sampling(GL_TEXTURE_2D, textures->albedo, look->albedo_sampling);
    set_sampling(GL_TEXTURE_2D, textures->normals, look->relief_sampling);
    set_sampling(GL_TEXTURE_2D, textures->heights, for_marching);
    set_sampling(GL_TEXTURE_2D_ARRAY, textures->cones, for_marching);
    set_sampling(GL_TEXTURE_2D, material->mean_normals, look->relief_sampling);
    maps_bind(program, textures);
    uniform_texture(program, "mean_normal_map", MAPS_FREE_UNIT, material->mean_normals);

    // Derived normals were made for one depth, and follow the control from there.
    float strength = look->normal_scale;
    if (material->has_derived_normals)
        strength = height_scale * look->depth_scale / MAPS_HEIGHT_SCALE;
    uniform_float(program, "strength", strength);
    uniform_float(program, "height_scale", height_scale);
    uniform_float(program, "depth_scale", fmaxf(look->depth_scale, 0));
    uniform_vec3(program, "tint", look->tint);
    uniform_float(program, "opacity", look->opacity);
    uniform_float(program, "alpha_cutoff", look->alpha_cutoff);
    uniform_int(program, "has_albedo_uvs", look->has_albedo_uvs);
}

void gpu_material_delete(GpuMaterial *material) {
    maps_delete(&material->textures);
    glDeleteTextures(1, &material->mean_normals);
    *material = (GpuMaterial){0};
}
