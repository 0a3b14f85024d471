/* Masks from pixels that the game has loaded itself. */
#include "mask.h"

enum { MOST_CHANNELS = 4, LEAST_OPAQUE_ALPHA = 128 };

static bool is_dark_pixel(const uint8_t *pixel, int channels)
{
    const bool has_alpha = channels % 2 == 0;
    if (has_alpha && pixel[channels - 1] < LEAST_OPAQUE_ALPHA) {
        return false;
    }
    return channels < 3 ? is_dark(pixel[0], pixel[0], pixel[0], UINT8_MAX)
                        : is_dark(pixel[0], pixel[1], pixel[2], UINT8_MAX);
}

TyleStatus tyle_mask_from_pixels(const uint8_t *pixels, int width, int height, int channels,
                                 size_t stride, TyleCells *out)
{
    if (!pixels || !out || width < 0 || height < 0 || channels < 1 || channels > MOST_CHANNELS) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    if (!mask_fits((uint32_t)width, (uint32_t)height)) {
        return cells_refuse(out, TYLE_ERROR_LIMIT);
    }
    if (width == 0 || height == 0) {
        tyle_cells_clear(out);
        return TYLE_OK;
    }
    if (stride < (size_t)width * (size_t)channels || stride > PTRDIFF_MAX / (size_t)height) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    if (!tyle_cells_reset(out, (TyleRect){0, 0, width, height})) {
        return cells_refuse(out, TYLE_ERROR_MEMORY);
    }
    for (int y = 0; y < height; y++) {
        const uint8_t *pixel = pixels + (size_t)y * stride;
        for (int x = 0; x < width; x++, pixel += channels) {
            if (is_dark_pixel(pixel, channels)) {
                cells_put(out, x, y);
            }
        }
    }
    return TYLE_OK;
}
