#include "asset/import/readers.h"

#include "asset/import/assimp_material.h"
#include "base/srgb.h"
#include "base/text.h"
#include "surface/triangle_tangent.h"

#include <assimp/cimport.h>

static vec3s vector_of(struct aiVector3D v) {
    return (vec3s){{v.x, v.y, v.z}};
}

// The first set stands in for one that is missing. NULL if there is none at all.
static const struct aiVector3D *uv_set_of(const struct aiMesh *mesh, int set) {
    bool exists = set >= 0 && set < AI_MAX_NUMBER_OF_TEXTURECOORDS && mesh->mTextureCoords[set];
    return mesh->mTextureCoords[exists ? set : 0];
}

static void copy_vertices(const struct aiMesh *from, int uv_set, Mesh *mesh) {
    const struct aiVector3D *uvs = uv_set_of(from, uv_set);
    for (unsigned i = 0; i < from->mNumVertices; i++) {
        Vertex *vertex = &mesh->vertices[i];
        vertex->position = vector_of(from->mVertices[i]);
        if (from->mNormals)
            vertex->normal = direction_of(vector_of(from->mNormals[i]));
        if (uvs)
            vertex->uv = (vec2s){{uvs[i].x, uvs[i].y}};
        if (from->mNormals && from->mTangents && from->mBitangents) {
            vec3s tangent = direction_of(vector_of(from->mTangents[i]));
            float w = handedness(vertex->normal, tangent, vector_of(from->mBitangents[i]));
            vertex->tangent = glms_vec4(tangent, w);
        }
    }
}

typedef enum { COLORS_UNUSED, COLORS_LINEAR, COLORS_SRGB } ColorUse;

static ColorUse choose_color_use(const struct aiMesh *from, const ImportedMaterial *material,
                                 Import *import) {
    if (!from->mColors[0])
        return COLORS_UNUSED;
    if (!import->asset->is_gltf)
        return import_uses_scan_colors(import, material) ? COLORS_SRGB : COLORS_UNUSED;
    report_add_once(import->report, FOUND_APPLIED, "vertex colours");
    return COLORS_LINEAR;
}

static void copy_paint(const struct aiMesh *from, int uv_set, ColorUse use, Paint *paint) {
    const struct aiVector3D *uvs = uv_set_of(from, uv_set);
    for (unsigned i = 0; i < from->mNumVertices; i++) {
        if (use != COLORS_UNUSED) {
            struct aiColor4D color = from->mColors[0][i];
            paint[i] = (Paint){.color = {color.r, color.g, color.b, color.a}};
        }
        for (int channel = 0; use == COLORS_SRGB && channel < 3; channel++)
            paint[i].color[channel] = srgb_to_linear(paint[i].color[channel]);
        if (uvs) {
            paint[i].albedo_uv[0] = uvs[i].x;
            paint[i].albedo_uv[1] = uvs[i].y;
        }
    }
}

static void copy_faces(const struct aiMesh *from, Mesh *mesh, MeshFindings *findings) {
    mesh->index_count = 0;
    for (const struct aiFace *face = from->mFaces; face < from->mFaces + from->mNumFaces; face++) {
        findings->not_triangles += face->mNumIndices != 3;
        for (int i = 0; i < 3 && face->mNumIndices == 3; i++)
            mesh->indices[mesh->index_count++] = face->mIndices[i];
    }
}

static bool import_mesh(const struct aiScene *scene, const struct aiMesh *from, Import *import) {
    ImportedMaterial material;
    if (!assimp_import_material(scene, from->mMaterialIndex, import, &material))
        return false;
    if (from->mNumBones > 0)
        report_add_once(import->report, FOUND_IGNORED, "bones");
    if (from->mNumAnimMeshes > 0)
        report_add_once(import->report, FOUND_IGNORED, "morph targets");
    ColorUse color_use = choose_color_use(from, &material, import);
    bool is_painted = color_use != COLORS_UNUSED || material.look.has_albedo_uvs;
    Part part = {0};
    if (!part_allocate(&part, from->mNumVertices, (size_t)3 * from->mNumFaces, is_painted,
                       import->error))
        return false;
    copy_vertices(from, material.relief_uv_set, &part.mesh);
    copy_faces(from, &part.mesh, &import->findings);
    if (is_painted)
        copy_paint(from, material.albedo_uv_set, color_use, part.paint);
    return import_part(import, &part, uv_set_of(from, material.relief_uv_set), &material);
}

static int read_setting(const struct aiMetadata *settings, const char *name, int fallback) {
    for (unsigned i = 0; settings && i < settings->mNumProperties; i++)
        if (strcmp(settings->mKeys[i].data, name) == 0 && settings->mValues[i].mType == AI_INT32)
            return *(const int32_t *)settings->mValues[i].mData;
    return fallback;
}

static vec3s axis_vector(int axis, int sign) {
    vec3s vector = {{0, 0, 0}};
    if (axis >= 0 && axis < 3)
        vector.raw[axis] = sign < 0 ? -1.0f : 1.0f;
    return vector;
}

// An FBX file says which of its axes points up and which to the front. This turns them to +Y and
// +Z.
static mat4s fbx_upright(const struct aiMetadata *settings, Report *report) {
    int up_axis = read_setting(settings, "UpAxis", 1);
    vec3s up = axis_vector(up_axis, read_setting(settings, "UpAxisSign", 1));
    vec3s front = axis_vector(read_setting(settings, "FrontAxis", 2),
                              read_setting(settings, "FrontAxisSign", 1));
    if (is_zero(up))
        return glms_mat4_identity();
    if (is_zero(glms_vec3_cross(up, front))) // it names no front of its own
        front = up_axis == 2 ? axis_vector(1, -1) : axis_vector(2, 1);
    if (up_axis != 1)
        report_add(report, FOUND_APPLIED, "%c is up in the file, so it is stood upright",
                   'X' + up_axis);
    mat4s rows = glms_mat4_identity();
    rows.col[0] = glms_vec4(glms_vec3_cross(up, front), 0);
    rows.col[1] = glms_vec4(up, 0);
    rows.col[2] = glms_vec4(front, 0);
    return glms_mat4_transpose(rows);
}

static mat4s transform_of(const struct aiNode *node) {
    mat4s rows;
    memcpy(rows.raw, &node->mTransformation, sizeof rows.raw);
    return glms_mat4_transpose(rows);
}

static void count_node(const struct aiScene *scene, const struct aiNode *node, uint64_t *faces,
                       size_t *placements) {
    *placements += node->mNumMeshes;
    for (unsigned i = 0; i < node->mNumMeshes; i++)
        *faces += scene->mMeshes[node->mMeshes[i]]->mNumFaces;
    for (unsigned i = 0; i < node->mNumChildren; i++)
        count_node(scene, node->mChildren[i], faces, placements);
}

static void place_node(const struct aiNode *node, mat4s transform, Import *import) {
    for (unsigned i = 0; i < node->mNumMeshes; i++)
        import_place(import, (int)node->mMeshes[i], transform);
    for (unsigned i = 0; i < node->mNumChildren; i++) {
        const struct aiNode *child = node->mChildren[i];
        place_node(child, glms_mat4_mul(transform, transform_of(child)), import);
    }
}

static bool import_scene(const struct aiScene *scene, Import *import) {
    if (!scene->mRootNode)
        return error_set(import->error, "it has no triangles");
    uint64_t faces = 0;
    size_t placements = 0;
    count_node(scene, scene->mRootNode, &faces, &placements);
    if (!import_reserve(import, faces, scene->mNumMeshes, placements))
        return false;
    for (unsigned i = 0; i < scene->mNumMeshes; i++)
        if (!import_mesh(scene, scene->mMeshes[i], import))
            return false;
    if (scene->mNumAnimations > 0)
        report_add(import->report, FOUND_IGNORED, "animation");
    // An FBX's root is Assimp's own, and only some versions stand it upright. So ours replaces it.
    mat4s root = transform_of(scene->mRootNode);
    if (text_ends_with(import->paths->model.text, ".fbx"))
        root = fbx_upright(scene->mMetaData, import->report);
    place_node(scene->mRootNode, root, import);
    return true;
}

bool assimp_read_model(Import *import) {
    const struct aiScene *scene = assimp_open(import);
    bool ok = scene && import_scene(scene, import);
    aiReleaseImport(scene);
    return ok;
}
