/** @file
 * Masks: the dark pixels of a picture as a set of cells, one cell a pixel.
 *
 * A pixel is dark when `2 * (299 R + 587 G + 114 B) < 1000 * maxval`, which is less than half
 * bright, and its alpha, if it has one, is at least 128. Each call replaces `out`, takes memory
 * from its allocator, and empties it on failure. A picture past TYLE_MAX_SIDE or TYLE_MAX_CELLS is
 * TYLE_ERROR_LIMIT, before anything is allocated for it. */
#ifndef TYLE_MASK_H
#define TYLE_MASK_H

#include "cells.h"

#ifdef __cplusplus
extern "C" {
#endif

/** Makes a mask of pixels from any image loader.
 *
 * A pixel is `channels` bytes: 1 for grey, 2 for grey and alpha, 3 for RGB, 4 for RGBA. Rows start
 * `stride` bytes apart, top row first. A side of 0 gives an empty mask. A negative side, or a
 * stride below `width * channels`, is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_mask_from_pixels(const uint8_t *pixels, int width, int height,
                                          int channels, size_t stride, TyleCells *out);

/** Makes a mask of a Netpbm picture, P1 to P6: a PBM, PGM or PPM file's bytes.
 *
 * On success `extent`, which may be NULL, gets {0, 0, width, height}. A damaged picture, or one in
 * another format, is TYLE_ERROR_FORMAT. More than 1 GiB of input is TYLE_ERROR_LIMIT. Time and
 * memory are linear in the input. docs/files.md has the rules in full. */
TYLE_API TyleStatus tyle_mask_parse(const void *bytes, size_t size, TyleCells *out,
                                    TyleRect *extent, TyleError *error);

/** The same for a file, or a pipe, whose name is UTF-8. One that cannot be read is TYLE_ERROR_IO,
 * with the cause in `errno`. A message about the file names it. */
TYLE_API TyleStatus tyle_mask_load(const char *file, TyleCells *out, TyleRect *extent,
                                   TyleError *error);

#ifdef __cplusplus
}
#endif

#endif
