#include "asset/import/tinyobj_adapter.h"

#include <cstring>
#include <istream>
#include <tiny_obj_loader.h>

namespace {

// Unlike a string stream, it makes no copy of a text that may be a gigabyte long.
struct TextBuffer : std::streambuf {
    explicit TextBuffer(char *text) {
        setg(text, text, text + std::strlen(text));
    }
};

struct GeometryStorage {
    tinyobj::attrib_t attributes;
    std::vector<tinyobj::shape_t> shapes;
    std::vector<ObjObject> objects;
};

struct MaterialStorage {
    std::vector<tinyobj::material_t> materials;
    std::vector<MtlMaterial> items;
};

static_assert(sizeof(ObjCorner) == sizeof(tinyobj::index_t), "an ObjCorner is an index_t");

bool read_geometry(char *text, ObjGeometry *geometry, Error *error) {
    auto *kept = new GeometryStorage;
    geometry->storage = kept;
    TextBuffer buffer(text);
    std::istream stream(&buffer);
    std::vector<tinyobj::material_t> no_materials;
    std::string warning, failure;
    const bool triangulate = false, default_colors = false;
    if (!tinyobj::LoadObj(&kept->attributes, &kept->shapes, &no_materials, &warning, &failure,
                          &stream, nullptr, triangulate, default_colors))
        return error_set(error, "cannot read the model (%s)",
                         failure.substr(0, failure.find('\n')).c_str());
    for (const tinyobj::shape_t &shape : kept->shapes)
        kept->objects.push_back({shape.name.c_str(),
                                 reinterpret_cast<const ObjCorner *>(shape.mesh.indices.data()),
                                 shape.mesh.num_face_vertices.size()});
    const tinyobj::attrib_t &found = kept->attributes;
    geometry->positions = found.vertices.data();
    geometry->normals = found.normals.data();
    geometry->uvs = found.texcoords.data();
    geometry->colors = found.colors.size() == found.vertices.size() ? found.colors.data() : nullptr;
    geometry->position_count = found.vertices.size() / 3;
    geometry->normal_count = found.normals.size() / 3;
    geometry->uv_count = found.texcoords.size() / 2;
    geometry->objects = kept->objects.data();
    geometry->object_count = kept->objects.size();
    return true;
}

MtlMap map_of(const std::string &name, const tinyobj::texture_option_t &options) {
    return {name.c_str(),
            {options.origin_offset[0], options.origin_offset[1]},
            {options.scale[0], options.scale[1]},
            options.bump_multiplier,
            options.clamp};
}

void read_materials(char *text, MtlMaterials *materials) {
    if (!materials->storage)
        materials->storage = new MaterialStorage;
    auto *kept = static_cast<MaterialStorage *>(materials->storage);
    TextBuffer buffer(text);
    std::istream stream(&buffer);
    std::map<std::string, int> numbers;
    std::string warning, failure;
    tinyobj::LoadMtl(&numbers, &kept->materials, &stream, &warning, &failure);
    kept->items.clear();
    for (tinyobj::material_t &from : kept->materials) {
        const std::string &name = from.unknown_parameter[MTL_WHOLE_NAME];
        if (!name.empty())
            kept->items.push_back({name.c_str(),
                                   {from.diffuse[0], from.diffuse[1], from.diffuse[2]},
                                   from.dissolve,
                                   map_of(from.diffuse_texname, from.diffuse_texopt),
                                   map_of(from.normal_texname, from.normal_texopt),
                                   map_of(from.displacement_texname, from.displacement_texopt),
                                   map_of(from.bump_texname, from.bump_texopt),
                                   map_of(from.alpha_texname, from.alpha_texopt)});
    }
    materials->items = kept->items.data();
    materials->count = static_cast<int>(kept->items.size());
}

} // namespace

bool tinyobj_read_geometry(char *text, ObjGeometry *geometry, Error *error) {
    *geometry = {};
    try {
        return read_geometry(text, geometry, error);
    } catch (const std::bad_alloc &) {
        return error_set(error, "out of memory");
    }
}

void tinyobj_free_geometry(ObjGeometry *geometry) {
    delete static_cast<GeometryStorage *>(geometry->storage);
    *geometry = {};
}

bool tinyobj_read_materials(char *text, MtlMaterials *materials, Error *error) {
    try {
        read_materials(text, materials);
        return true;
    } catch (const std::bad_alloc &) {
        return error_set(error, "out of memory");
    }
}

void tinyobj_free_materials(MtlMaterials *materials) {
    delete static_cast<MaterialStorage *>(materials->storage);
    *materials = {};
}
