#include "asset/import/assimp_material.h"

#include "asset/import/model_files.h"
#include "base/text.h"

#include <assimp/material.h>

typedef struct {
    const struct aiScene *scene;
    const struct aiMaterial *material;
    Import *import;
} Source;

// GLB files number their textures as "*0"; FBX files go by name.
static const struct aiTexture *find_embedded(const struct aiScene *scene, const char *name) {
    for (unsigned i = 0; i < scene->mNumTextures; i++) {
        const struct aiTexture *texture = scene->mTextures[i];
        Path stored = model_path(texture->mFilename.data);
        bool is_meant = name[0] == '*' ? strtoul(name + 1, NULL, 10) == i
                                       : strcmp(path_name(name), path_name(stored.text)) == 0;
        if (is_meant && texture->mHeight == 0) // else it is not a file, but bare pixels
            return texture;
    }
    return NULL;
}

static Wrap read_wrap(const Source *source, const char *key, enum aiTextureType slot) {
    int mode = aiTextureMapMode_Wrap;
    aiGetMaterialIntegerArray(source->material, key, slot, 0, &mode, NULL);
    if (mode == aiTextureMapMode_Clamp || mode == aiTextureMapMode_Decal)
        return WRAP_CLAMP;
    return mode == aiTextureMapMode_Mirror ? WRAP_MIRROR : WRAP_REPEAT;
}

static void read_transform(const Source *source, enum aiTextureType slot, UvTransform *transform) {
    struct aiUVTransform found;
    if (source->import->asset->is_gltf ||
        aiGetMaterialUVTransform(source->material, AI_MATKEY_UVTRANSFORM(slot, 0), &found) !=
            aiReturn_SUCCESS)
        return;
    transform->along_u.x = found.mScaling.x;
    transform->along_v.y = found.mScaling.y;
    transform->offset = (vec2s){{found.mTranslation.x, found.mTranslation.y}};
    if (found.mRotation != 0)
        report_add_once(source->import->report, FOUND_IGNORED, "the rotation of a map");
}

// Leaves the map as it is if it has a name already, or if the slot is empty.
static void read_slot(const Source *source, enum aiTextureType slot, MapReference *map) {
    struct aiString name;
    if (map->name.text[0] || aiGetMaterialString(source->material, AI_MATKEY_TEXTURE(slot, 0),
                                                 &name) != aiReturn_SUCCESS)
        return;
    map->name = model_path(name.data);
    const struct aiTexture *embedded = find_embedded(source->scene, map->name.text);
    if (embedded) {
        text_append(map->name.text, PATH_SIZE, " (embedded)");
        map->bytes = embedded->pcData;
        map->size = embedded->mWidth;
    }
    aiGetMaterialIntegerArray(source->material, AI_MATKEY_UVWSRC(slot, 0), &map->uv_set, NULL);
    aiGetMaterialFloatArray(source->material, "$tex.scale", slot, 0, &map->scale, NULL);
    map->sampling.wrap_u = read_wrap(source, _AI_MATKEY_MAPPINGMODE_U_BASE, slot);
    map->sampling.wrap_v = read_wrap(source, _AI_MATKEY_MAPPINGMODE_V_BASE, slot);
    read_transform(source, slot, &map->transform);
}

// Each format, and each exporter, has its own slot for the same map.
static void read_slots(const Source *source, ModelMaterial *found) {
    read_slot(source, aiTextureType_BASE_COLOR, &found->maps[ROLE_ALBEDO]);
    read_slot(source, aiTextureType_DIFFUSE, &found->maps[ROLE_ALBEDO]);
    read_slot(source, aiTextureType_NORMALS, &found->maps[ROLE_NORMAL]);
    read_slot(source, aiTextureType_NORMAL_CAMERA, &found->maps[ROLE_NORMAL]);
    read_slot(source, aiTextureType_DISPLACEMENT, &found->maps[ROLE_HEIGHT]);
    read_slot(source, aiTextureType_HEIGHT, &found->bump);
}

static bool is_drawn(unsigned slot) {
    return slot == aiTextureType_BASE_COLOR || slot == aiTextureType_DIFFUSE ||
           slot == aiTextureType_NORMALS || slot == aiTextureType_NORMAL_CAMERA ||
           slot == aiTextureType_DISPLACEMENT || slot == aiTextureType_HEIGHT;
}

// Lists the file of every slot, and names the slots that are not drawn.
static bool list_maps(const struct aiMaterial *material, Import *import) {
    for (unsigned i = 0; i < material->mNumProperties; i++) {
        const struct aiMaterialProperty *property = material->mProperties[i];
        struct aiString name;
        // An FBX's maps that fit no slot are kept as "$raw.NAME|file".
        bool is_slot = strcmp(property->mKey.data, _AI_MATKEY_TEXTURE_BASE) == 0;
        if ((!is_slot && !text_ends_with(property->mKey.data, "|file")) ||
            aiGetMaterialString(material, property->mKey.data, property->mSemantic,
                                property->mIndex, &name) != aiReturn_SUCCESS)
            continue;
        if (is_slot && (!is_drawn(property->mSemantic) || property->mIndex > 0))
            report_add_once(import->report, FOUND_IGNORED,
                            "the map %s, which is not of colours, normals or heights, or is a "
                            "second layer",
                            name.data);
        if (!import_list_file(import, name.data))
            return false;
    }
    return true;
}

static void read_gltf_extras(const Source *source, float opacity, ModelMaterial *found) {
    int is_two_sided = true;
    aiGetMaterialIntegerArray(source->material, AI_MATKEY_TWOSIDED, &is_two_sided, NULL);
    found->is_one_sided = !is_two_sided;
    found->color_multiplies = true;
    found->opacity = opacity;
    struct aiString mode = {0};
    aiGetMaterialString(source->material, "$mat.gltf.alphaMode", 0, 0, &mode);
    float cutoff = 0.5f;
    aiGetMaterialFloatArray(source->material, "$mat.gltf.alphaCutoff", 0, 0, &cutoff, NULL);
    found->alpha_cutoff = import_alpha_cutoff(source->import, mode.data, cutoff);
}

bool assimp_import_material(const struct aiScene *scene, unsigned index, Import *import,
                            ImportedMaterial *material) {
    Source source = {scene, scene->mMaterials[index], import};
    ModelMaterial found = PLAIN_MODEL_MATERIAL;
    struct aiColor4D color = {1, 1, 1, 1};
    aiGetMaterialColor(source.material, AI_MATKEY_COLOR_DIFFUSE, &color);
    found.color = (vec3s){{color.r, color.g, color.b}};

    read_slots(&source, &found);
    if (!list_maps(source.material, import))
        return false;

    float opacity = 1;
    aiGetMaterialFloatArray(source.material, AI_MATKEY_OPACITY, &opacity, NULL);
    if (import->asset->is_gltf)
        read_gltf_extras(&source, opacity, &found);
    else if (opacity < 1)
        report_add_once(import->report, FOUND_IGNORED, "transparency");
    return import_material(import, &found, material);
}
