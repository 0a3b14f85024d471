/* Making the bytes of levels, for the tests and the benchmark. Each result is the caller's to free.
 */
#ifndef TYLE_TESTS_LEVEL_LEVEL_SAMPLES_H
#define TYLE_TESTS_LEVEL_LEVEL_SAMPLES_H

#include <tyle/level.h>

/* Bytes that grow, with a zero after them. It starts as all zero. */
typedef struct Buffer {
    char *bytes;
    size_t size, capacity;
} Buffer;

void append_bytes(Buffer *buffer, const void *bytes, size_t size);
void append(Buffer *buffer, const char *format, ...) __attribute__((format(printf, 2, 3)));

/* Gids as Tiled's base64. `compression` is "", "zlib", "gzip" or "zstd". */
void append_gids(Buffer *buffer, const uint32_t *gids, size_t count, const char *compression);

typedef struct PictureSpec {
    int width, height, color_type, depth;
    bool is_interlaced, has_gamma;
    const uint16_t *samples; /* each channel of each pixel */
    const uint8_t *palette;  /* RGB, for all 1 << depth entries */
    int clear; /* the index, or the grey, that a tRNS chunk makes clear; -1 for none */
} PictureSpec;

Buffer make_png(const PictureSpec *spec);

#endif
