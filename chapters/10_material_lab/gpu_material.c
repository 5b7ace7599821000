#include "gpu_material.h"

#include "app/app.h"
#include "atlas.h"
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
        kept_cones = material->cones;
        material->cones = 0;
    }
    gpu_material_delete(material);
    material->cones = kept_cones;
    material->corrections = wanted;
}

bool gpu_material_update(GpuMaterial *material, const Maps *source, Corrections corrections,
                         Extras extras, Wearing wearing, Error *error) {
    forget_stale_textures(material, corrections);
    MapTextures *textures = &material->textures;
    bool lacks_maps = !textures->albedo;
    bool lacks_cones = extras.cones && !material->cones;
    bool lacks_means = extras.mean_normals && !material->mean_normals;
    if (!lacks_maps && !lacks_cones && !lacks_means)
        return true;

    app_progress("Preparing maps", 0);
    static const SdWrap wraps[] = {
        [WRAP_REPEAT] = SD_REPEAT, [WRAP_CLAMP] = SD_CLAMP, [WRAP_MIRROR] = SD_MIRROR};
    Maps worn = *source, maps;
    worn.wrap_u = wraps[wearing.sampling.wrap_u];
    worn.wrap_v = wraps[wearing.sampling.wrap_v];
    bool ok = maps_correct(&worn, corrections, &maps, error) &&
              (!wearing.model || atlas_raise_rims(wearing.model, wearing.material, &maps.heights,
                                                  &material->is_atlas, error));
    if (ok && lacks_maps) {
        *textures = maps_upload(&maps);
        material->has_derived_normals =
            !source->normals.rgba || !reading_uses_normal_map(corrections.normals);
    }
    if (ok && lacks_cones) {
        material->cones =
            texture_bake_compact_cones(&maps.heights, worn.wrap_u, worn.wrap_v, error);
        ok = material->cones != 0;
    }
    if (ok && lacks_means) {
        material->mean_normals = texture_from_mean_normals(&maps.normals, error);
        ok = material->mean_normals != 0;
    }
    maps_free(&maps);
    return ok;
}

// Parts that share a texture may wrap it differently, so this is set again for each.
static void set_sampling(GLuint texture, Sampling sampling) {
    static const GLint modes[] = {[WRAP_REPEAT] = GL_REPEAT,
                                  [WRAP_CLAMP] = GL_CLAMP_TO_EDGE,
                                  [WRAP_MIRROR] = GL_MIRRORED_REPEAT};
    if (!texture)
        return;
    glBindTexture(GL_TEXTURE_2D, texture);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, modes[sampling.wrap_u]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, modes[sampling.wrap_v]);
    glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MAG_FILTER,
                    sampling.is_blocky ? GL_NEAREST : GL_LINEAR);
}

void gpu_material_bind(const GpuMaterial *material, const Look *look, float height_scale,
                       GLuint program) {
    const MapTextures *textures = &material->textures;
    Sampling for_marching = look->relief_sampling;
    for_marching.is_blocky = false; // every march takes the ground to slope between texels
    Sampling for_cones = look->relief_sampling;
    for_cones.is_blocky = true;
    glActiveTexture(GL_TEXTURE0);
    set_sampling(textures->albedo, look->albedo_sampling);
    set_sampling(textures->normals, look->relief_sampling);
    set_sampling(textures->heights, for_marching);
    set_sampling(material->cones, for_cones);
    set_sampling(material->mean_normals, look->relief_sampling);
    maps_bind(program, textures);
    // Until these two are made nothing reads them, but each sampler should have some texture.
    uniform_texture(program, "mean_normal_map", MAPS_FREE_UNIT,
                    material->mean_normals ? material->mean_normals : textures->normals);
    uniform_texture(program, "cone_map", MAPS_FREE_UNIT + 1,
                    material->cones ? material->cones : textures->heights);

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
    uniform_int(program, "is_atlas", material->is_atlas);
    uniform_int(program, "has_albedo_uvs", look->has_albedo_uvs);
}

void gpu_material_delete(GpuMaterial *material) {
    maps_delete(&material->textures);
    glDeleteTextures(2, (GLuint[]){material->cones, material->mean_normals});
    *material = (GpuMaterial){0};
}
