#include "asset/import/tinygltf_adapter.h"

#include "asset/import/model_files.h"
#include "base/file.h"

#include <algorithm>
#include <cstdlib>
#include <cstring>
#include <memory>
#include <tiny_gltf.h>

struct Gltf {
    std::string path;
    tinygltf::Model model;
    std::vector<std::string> files;
    std::string last_buffer;                    // the file that was last asked for
    std::map<std::string, size_t> used_lengths; // of the files that are longer than their buffers
};

namespace {

using tinygltf::Value;

template <class Item> const Item &item_of(const std::vector<Item> &list, int index) {
    static const Item nothing = Item();
    return index >= 0 && static_cast<size_t>(index) < list.size() ? list[index] : nothing;
}

// Buffers come before views, and images after. We read only the images that are drawn, later.
bool file_exists(const std::string &path, void *context) {
    return !path.empty() && static_cast<Gltf *>(context)->model.bufferViews.empty();
}

// tinygltf has turned each + of the name into a space, as if it came from a web form.
std::string find_file(const std::string &name, void *context) {
    const char *model = static_cast<Gltf *>(context)->path.c_str();
    std::string found = model_find_file(model, name.c_str()).text, with_pluses = name;
    std::replace(with_pluses.begin(), with_pluses.end(), ' ', '+');
    return found.empty() ? model_find_file(model, with_pluses.c_str()).text : found;
}

bool read_file(std::vector<unsigned char> *into, std::string *failure, const std::string &path,
               void *context) {
    auto *gltf = static_cast<Gltf *>(context);
    Error error;
    size_t size = 0;
    std::unique_ptr<char, void (*)(void *)> bytes(
        file_read(path.c_str(), MAX_MODEL_SIZE, &size, &error), std::free);
    if (!bytes) {
        *failure = error.text;
        return false;
    }
    if (gltf->used_lengths.count(path))
        size = std::min(size, gltf->used_lengths[path]);
    into->assign(bytes.get(), bytes.get() + size);
    gltf->last_buffer = path;
    return true;
}

// The bytes of a data URI are kept as they are, and base/image.h decodes them.
bool keep_image(tinygltf::Image *image, int, std::string *, std::string *, int, int,
                const unsigned char *bytes, int size, void *) {
    if (image->bufferView < 0)
        image->image.assign(bytes, bytes + size);
    return true;
}

// Later versions than Debian's also ask for a file's size, to check what read_file checks anyway.
template <class Calls>
auto answer_sizes(Calls &calls, int) -> decltype(calls.GetFileSizeInBytes, void()) {
    calls.GetFileSizeInBytes = [](size_t *size, std::string *, const std::string &, void *) {
        *size = 1;
        return true;
    };
}
template <class Calls> void answer_sizes(Calls &, long) {
}

bool parse(Gltf *gltf, const char *bytes, unsigned size, std::string *failure) {
    tinygltf::FsCallbacks calls = {};
    calls.FileExists = file_exists;
    calls.ExpandFilePath = find_file;
    calls.ReadWholeFile = read_file;
    calls.WriteWholeFile = tinygltf::WriteWholeFile;
    calls.user_data = gltf;
    answer_sizes(calls, 0);
    tinygltf::TinyGLTF loader;
    loader.SetFsCallbacks(calls);
    loader.SetImageLoader(keep_image, nullptr);
    std::string warning;
    if (std::strncmp(bytes, "glTF", 4) != 0)
        return loader.LoadASCIIFromString(&gltf->model, failure, &warning, bytes, size, "", 0);
    if (size > 4 && bytes[4] == 1)
        gltf->model.asset.version = "1.0";
    return loader.LoadBinaryFromMemory(&gltf->model, failure, &warning,
                                       reinterpret_cast<const uint8_t *>(bytes), size, "", 0);
}

// glTF lets a file be longer than its buffer, and tinygltf does not. Only its message has the
// length that it wants. True if it is worth trying again.
bool cut_long_buffer(Gltf *gltf, const std::string &failure) {
    const std::string before = ", requestedBytes ";
    size_t place = failure.rfind(before);
    return place != std::string::npos &&
           gltf->used_lengths
               .emplace(gltf->last_buffer,
                        std::strtoull(failure.c_str() + place + before.size(), nullptr, 10))
               .second;
}

bool load(Gltf *gltf, const char *bytes, unsigned size, Error *error) {
    std::string failure;
    while (!parse(gltf, bytes, size, &failure)) {
        if (!cut_long_buffer(gltf, failure))
            return error_set(error, "cannot read the model (%.300s)",
                             failure.substr(0, failure.find('\n')).c_str());
        failure.clear();
    }
    for (const tinygltf::Buffer &buffer : gltf->model.buffers)
        gltf->files.push_back(buffer.uri);
    for (const tinygltf::Image &image : gltf->model.images)
        gltf->files.push_back(image.uri);
    return true;
}

const double *numbers_of(const std::vector<double> &numbers, size_t count) {
    return numbers.size() == count ? numbers.data() : nullptr;
}

const Value &member_of(const Value &object, const char *name) {
    static const Value nothing;
    return object.Has(name) ? object.Get(name) : nothing;
}

Value extension_of(const tinygltf::ExtensionMap &extensions, const char *name) {
    return extensions.count(name) ? extensions.at(name) : Value();
}

int index_of(const Value &number, int fallback) {
    return number.IsInt() ? number.GetNumberAsInt() : fallback;
}

// Leaves `numbers` as they are unless there are `count` of them.
void read_floats(const Value &array, float *numbers, int count) {
    for (int i = 0; array.ArrayLen() == static_cast<size_t>(count) && i < count; i++)
        numbers[i] = static_cast<float>(array.Get(i).GetNumberAsDouble());
}

GltfMap map_of(const Gltf *gltf, int texture_index, int uv_set, const Value &transform) {
    const tinygltf::Model &model = gltf->model;
    const tinygltf::Texture &texture = item_of(model.textures, texture_index);
    GltfMap map = {};
    map.is_named = texture_index >= 0;
    map.image = texture.source;
    // A WebP or KTX image is named by an extension, and there may be no plain one beside it.
    if (map.image < 0 && !texture.extensions.empty())
        map.image = index_of(member_of(texture.extensions.begin()->second, "source"), -1);
    const tinygltf::Image &image = item_of(model.images, map.image);
    map.uri = image.uri.c_str();
    map.bytes = gltf_view(gltf, image.bufferView);
    if (!image.image.empty())
        map.bytes = {image.image.data(), image.image.size(), 0};
    const tinygltf::Sampler &sampler = item_of(model.samplers, texture.sampler);
    map.wrap_s = sampler.wrapS;
    map.wrap_t = sampler.wrapT;
    map.mag_filter = sampler.magFilter;
    map.uv_set = index_of(member_of(transform, "texCoord"), uv_set);
    map.has_transform = transform.IsObject();
    map.scale[0] = map.scale[1] = 1;
    read_floats(member_of(transform, "offset"), map.offset, 2);
    read_floats(member_of(transform, "scale"), map.scale, 2);
    map.rotation = static_cast<float>(member_of(transform, "rotation").GetNumberAsDouble());
    return map;
}

GltfArray array_in(const Gltf *gltf, int view, size_t offset, int type) {
    return {view, gltf_view(gltf, view), offset, type};
}

} // namespace

Gltf *gltf_open(const char *path, const char *bytes, size_t size, bool *ok, Error *error) {
    Gltf *gltf = nullptr;
    try {
        gltf = new Gltf;
        gltf->path = path;
        *ok = load(gltf, bytes, static_cast<unsigned>(size), error);
    } catch (const std::exception &exception) {
        *ok = error_set(error, "cannot read the model (%s)", exception.what());
    }
    return gltf;
}

void gltf_close(Gltf *gltf) {
    delete gltf;
}

GltfSummary gltf_summary(const Gltf *gltf) {
    const tinygltf::Model &model = gltf->model;
    return {model.asset.version.compare(0, 1, "1") == 0, !model.skins.empty(),
            !model.animations.empty(), static_cast<int>(model.meshes.size()),
            static_cast<int>(model.scenes.size())};
}

const char *gltf_extension(const Gltf *gltf, int index, bool is_required) {
    const auto &names = is_required ? gltf->model.extensionsRequired : gltf->model.extensionsUsed;
    return static_cast<size_t>(index) < names.size() ? names[index].c_str() : nullptr;
}

const char *gltf_file_name(const Gltf *gltf, int index) {
    return static_cast<size_t>(index) < gltf->files.size() ? gltf->files[index].c_str() : nullptr;
}

GltfNode gltf_node(const Gltf *gltf, int index) {
    const tinygltf::Node &node = item_of(gltf->model.nodes, index);
    return {numbers_of(node.matrix, 16),
            numbers_of(node.translation, 3),
            numbers_of(node.rotation, 4),
            numbers_of(node.scale, 3),
            node.children.data(),
            static_cast<int>(node.children.size()),
            node.mesh};
}

GltfNode gltf_scene(const Gltf *gltf) {
    const tinygltf::Model &model = gltf->model;
    const std::vector<int> &roots = item_of(model.scenes, std::max(model.defaultScene, 0)).nodes;
    return {nullptr, nullptr, nullptr, nullptr, roots.data(), static_cast<int>(roots.size()), -1};
}

int gltf_primitive_count(const Gltf *gltf, int mesh) {
    return static_cast<int>(item_of(gltf->model.meshes, mesh).primitives.size());
}

GltfPrimitive gltf_primitive(const Gltf *gltf, int mesh, int number) {
    const auto &from = item_of(item_of(gltf->model.meshes, mesh).primitives, number);
    return {gltf, mesh, number, from.mode, from.material, from.indices, !from.targets.empty()};
}

int gltf_attribute(GltfPrimitive primitive, const char *name) {
    const tinygltf::Mesh &mesh = item_of(primitive.gltf->model.meshes, primitive.mesh);
    const auto &from = item_of(mesh.primitives, primitive.number);
    return from.attributes.count(name) ? from.attributes.at(name) : -1;
}

GltfView gltf_view(const Gltf *gltf, int index) {
    const tinygltf::BufferView &view = item_of(gltf->model.bufferViews, index);
    const std::vector<unsigned char> &data = item_of(gltf->model.buffers, view.buffer).data;
    if (view.byteOffset >= data.size() || view.byteLength > data.size() - view.byteOffset)
        return {};
    return {data.data() + view.byteOffset, view.byteLength, view.byteStride};
}

GltfAccessor gltf_accessor(const Gltf *gltf, int index) {
    const tinygltf::Accessor &from = item_of(gltf->model.accessors, index);
    GltfAccessor accessor = {};
    accessor.count = from.count;
    accessor.width = tinygltf::GetNumComponentsInType(from.type);
    accessor.is_normalised = from.normalized;
    accessor.elements = array_in(gltf, from.bufferView, from.byteOffset, from.componentType);
    if (from.sparse.isSparse) {
        const auto &sparse = from.sparse;
        accessor.sparse_count = static_cast<size_t>(std::max(sparse.count, 0));
        accessor.sparse_indices = array_in(gltf, sparse.indices.bufferView,
                                           sparse.indices.byteOffset, sparse.indices.componentType);
        accessor.sparse_elements =
            array_in(gltf, sparse.values.bufferView, sparse.values.byteOffset, from.componentType);
    }
    return accessor;
}

GltfMaterial gltf_material(const Gltf *gltf, int index) {
    const char *transform = "KHR_texture_transform";
    const tinygltf::Material &from = item_of(gltf->model.materials, index);
    const tinygltf::PbrMetallicRoughness &colors = from.pbrMetallicRoughness;
    GltfMaterial material = {};
    material.exists = index >= 0;
    material.is_double_sided = from.doubleSided;
    material.alpha_mode = from.alphaMode.c_str();
    material.alpha_cutoff = static_cast<float>(from.alphaCutoff);
    material.normal_scale = static_cast<float>(from.normalTexture.scale);
    material.has_roughness_map = colors.metallicRoughnessTexture.index >= 0;
    material.has_occlusion_map = from.occlusionTexture.index >= 0;
    material.has_emission_map = from.emissiveTexture.index >= 0;
    for (size_t i = 0; i < 4; i++)
        material.color[i] =
            i < colors.baseColorFactor.size() ? static_cast<float>(colors.baseColorFactor[i]) : 1;
    material.normal = map_of(gltf, from.normalTexture.index, from.normalTexture.texCoord,
                             extension_of(from.normalTexture.extensions, transform));
    material.albedo = map_of(gltf, colors.baseColorTexture.index, colors.baseColorTexture.texCoord,
                             extension_of(colors.baseColorTexture.extensions, transform));

    Value older = extension_of(from.extensions, "KHR_materials_pbrSpecularGlossiness");
    const Value &diffuse = member_of(older, "diffuseTexture");
    read_floats(member_of(older, "diffuseFactor"), material.color, 4);
    if (!material.albedo.is_named)
        material.albedo = map_of(gltf, index_of(member_of(diffuse, "index"), -1),
                                 index_of(member_of(diffuse, "texCoord"), 0),
                                 member_of(member_of(diffuse, "extensions"), transform));
    return material;
}
