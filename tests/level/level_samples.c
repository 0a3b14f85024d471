#include "level_samples.h"

#define ZLIB_CONST
#include <png.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

static char *make_room(Buffer *buffer, size_t size)
{
    if (buffer->size + size + 1 > buffer->capacity) {
        buffer->capacity = 2 * (buffer->size + size + 1);
        char *grown = realloc(buffer->bytes, buffer->capacity);
        if (!grown) {
            abort();
        }
        buffer->bytes = grown;
    }
    return buffer->bytes + buffer->size;
}

void append_bytes(Buffer *buffer, const void *bytes, size_t size)
{
    memcpy(make_room(buffer, size), bytes, size);
    buffer->size += size;
    buffer->bytes[buffer->size] = '\0';
}

void append(Buffer *buffer, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    const size_t size = (size_t)vsnprintf(NULL, 0, format, arguments);
    va_end(arguments);
    va_start(arguments, format);
    vsnprintf(make_room(buffer, size), size + 1, format, arguments);
    va_end(arguments);
    buffer->size += size;
}

static Buffer compress_bytes(const Buffer *plain, const char *compression)
{
    Buffer packed = {0};
    const size_t room = plain->size + plain->size / 8 + 1024;
    char *out = make_room(&packed, room);
    if (strcmp(compression, "zstd") == 0) {
        packed.size = ZSTD_compress(out, room, plain->bytes, plain->size, 3);
        return packed;
    }
    z_stream stream = {.next_in = (const Bytef *)plain->bytes,
                       .avail_in = (uInt)plain->size,
                       .next_out = (Bytef *)out,
                       .avail_out = (uInt)room};
    deflateInit2(&stream, 6, Z_DEFLATED, strcmp(compression, "gzip") == 0 ? 31 : 15, 8,
                 Z_DEFAULT_STRATEGY);
    deflate(&stream, Z_FINISH);
    packed.size = stream.total_out;
    deflateEnd(&stream);
    return packed;
}

void append_gids(Buffer *buffer, const uint32_t *gids, size_t count, const char *compression)
{
    static const char digits[] =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/=";
    Buffer plain = {0};
    for (size_t i = 0; i < 4 * count; i++) {
        append_bytes(&plain, &(uint8_t){(uint8_t)(gids[i / 4] >> i % 4 * 8)}, 1);
    }
    const Buffer packed = *compression ? compress_bytes(&plain, compression) : plain;
    for (size_t i = 0; i < packed.size; i += 3) {
        uint32_t bits = 0;
        for (size_t j = i; j < i + 3; j++) {
            bits = bits << 8 | (j < packed.size ? (uint8_t)packed.bytes[j] : 0);
        }
        for (size_t j = 0; j < 4; j++) {
            append_bytes(buffer, &digits[i + j <= packed.size ? bits >> (18 - 6 * j) & 63 : 64], 1);
        }
    }
    if (*compression) {
        free(packed.bytes);
    }
    free(plain.bytes);
}

static void take_png_bytes(png_structp png, png_bytep bytes, size_t size)
{
    append_bytes(png_get_io_ptr(png), bytes, size);
}

static void flush_nothing(png_structp png)
{
    (void)png;
}

static void describe_png(png_structp png, png_infop info, const PictureSpec *spec)
{
    png_set_IHDR(png, info, (png_uint_32)spec->width, (png_uint_32)spec->height, spec->depth,
                 spec->color_type, spec->is_interlaced ? PNG_INTERLACE_ADAM7 : PNG_INTERLACE_NONE,
                 0, 0);
    if (spec->palette) {
        png_set_PLTE(png, info, (png_const_colorp)spec->palette, 1 << spec->depth);
    }
    if (spec->clear >= 0) {
        png_byte alphas[256];
        for (int i = 0; i < 256; i++) {
            alphas[i] = i == spec->clear ? 127 : 128;
        }
        const png_uint_16 grey = (png_uint_16)spec->clear;
        png_set_tRNS(png, info, alphas, spec->palette ? 1 << spec->depth : 0,
                     &(png_color_16){0, grey, grey, grey, grey});
    }
    if (spec->has_gamma) {
        png_set_gAMA(png, info, 1);
    }
}

Buffer make_png(const PictureSpec *spec)
{
    Buffer file = {0};
    png_structp png = png_create_write_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    png_infop info = png_create_info_struct(png);
    png_set_write_fn(png, &file, take_png_bytes, flush_nothing);
    describe_png(png, info, spec);
    png_write_info(png, info);
    png_set_packing(png);
    const size_t row_samples = (size_t)spec->width * png_get_channels(png, info);
    Buffer row = {0};
    for (int pass = png_set_interlace_handling(png); pass > 0; pass--) {
        for (size_t i = 0; i < row_samples * (size_t)spec->height; i++) {
            const uint8_t bytes[] = {(uint8_t)(spec->samples[i] >> 8), (uint8_t)spec->samples[i]};
            append_bytes(&row, bytes + (spec->depth < 16), spec->depth < 16 ? 1 : 2);
            if ((i + 1) % row_samples == 0) {
                png_write_row(png, (png_const_bytep)row.bytes);
                row.size = 0;
            }
        }
    }
    png_write_end(png, NULL);
    png_destroy_write_struct(&png, &info);
    free(row.bytes);
    return file;
}
