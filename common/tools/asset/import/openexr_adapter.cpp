#include "asset/import/openexr_adapter.h"

#include "base/image.h"

#include <ImfChannelList.h>
#include <ImfFrameBuffer.h>
#include <ImfHeader.h>
#include <ImfInputFile.h>
#include <ImfRgbaFile.h>
#include <cstdlib>
#include <vector>

namespace {

// Brightness and coarser colour differences, which are always halves.
void read_luminance_and_chroma(const char *path, const Imath::Box2i &window, FloatImage *image) {
    std::vector<Imf::Rgba> pixels(static_cast<size_t>(image->width) * image->height);
    Imf::RgbaInputFile file(path);
    file.setFrameBuffer(Imf::ComputeBasePointer(pixels.data(), window), 1, image->width);
    file.readPixels(window.min.y, window.max.y);
    float *into = image->values;
    for (const Imf::Rgba &pixel : pixels)
        for (float value : {pixel.r, pixel.g, pixel.b, pixel.a})
            *into++ = value;
}

// Empty if there is no telling which channels hold the image.
std::vector<std::string> choose_channels(const Imf::ChannelList &list) {
    if (list.begin() != list.end() && ++list.begin() == list.end())
        return {list.begin().name()};
    if (list.findChannel("RY") || (list.findChannel("R") && list.findChannel("G")))
        return {"R", "G", "B", "A"};
    for (const char *name : {"Y", "R"})
        if (list.findChannel(name))
            return {name};
    return {};
}

bool read(const char *path, FloatImage *image, Error *error) {
    Imf::InputFile file(path);
    const Imath::Box2i window = file.header().dataWindow();
    int64_t width = int64_t{window.max.x} - window.min.x + 1;
    int64_t height = int64_t{window.max.y} - window.min.y + 1;
    if (!image_check_size(path, width, height, error))
        return false;
    std::vector<std::string> names = choose_channels(file.header().channels());
    if (names.empty())
        return error_set(error, "%s: this EXR has no channel named R or Y; export it as RGB", path);
    size_t pixel_size = names.size() * sizeof(float);
    *image = {static_cast<int>(width), static_cast<int>(height), static_cast<int>(names.size()),
              static_cast<float *>(std::calloc(static_cast<size_t>(width * height), pixel_size))};
    if (!image->values)
        return error_set(error, "%s: out of memory", path);
    if (file.header().channels().findChannel("RY")) {
        read_luminance_and_chroma(path, window, image);
        return true;
    }
    Imf::FrameBuffer buffer;
    for (size_t i = 0; i < names.size(); i++)
        buffer.insert(names[i], Imf::Slice::Make(Imf::FLOAT, image->values + i, window, pixel_size,
                                                 pixel_size * width, 1, 1, i == 3 ? 1.0 : 0.0));
    file.setFrameBuffer(buffer);
    file.readPixels(window.min.y, window.max.y);
    return true;
}

} // namespace

bool openexr_read(const char *path, FloatImage *image, Error *error) {
    *image = {};
    try {
        return read(path, image, error);
    } catch (const std::exception &exception) {
        return error_set(error, "%s: damaged EXR image (%s)", path, exception.what());
    }
}
