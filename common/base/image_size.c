#include "base/image_size.h"

bool image_check_size(const char *name, int64_t width, int64_t height, Error *error) {
    if (width < 1 || height < 1)
        return error_set(error, "%s: damaged image (it has no pixels)", name);
    if (width > MAX_IMAGE_SIDE || height > MAX_IMAGE_SIDE)
        return error_set(error, "%s: %lldx%lld is over the limit of %d pixels a side", name,
                         (long long)width, (long long)height, MAX_IMAGE_SIDE);
    return true;
}
