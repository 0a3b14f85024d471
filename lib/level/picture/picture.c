/* libpng's own simple calls correct gamma, which would change the colours that an author picked. So
 * this reads rows, and asks only for them to be expanded to RGBA. */
#include "picture.h"

#include <png.h>
#include <stdlib.h>

enum { LEAST_SOLID_ALPHA = 128 };

typedef struct PictureReader {
    Loader *loader;
    TextSpan rest;
    bool lacks_memory;
    png_structp png;
    png_infop info;
} PictureReader;

static void stop_picture(png_structp png, png_const_charp message)
{
    PictureReader *reader = png_get_error_ptr(png);
    if (load_has_memory(reader->loader, !reader->lacks_memory)) {
        tyle_load_fail(reader->loader, TYLE_ERROR_FORMAT, "bad PNG: %s", message);
    }
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message)
{
    (void)png, (void)message;
}

static png_voidp allocate_for_png(png_structp png, png_alloc_size_t size)
{
    PictureReader *reader = png_get_mem_ptr(png);
    void *block = malloc(size);
    reader->lacks_memory |= !block;
    return block;
}

static void free_for_png(png_structp png, png_voidp block)
{
    (void)png;
    free(block);
}

static void give_png_bytes(png_structp png, png_bytep out, size_t size)
{
    PictureReader *reader = png_get_io_ptr(png);
    if (size > span_size(reader->rest)) {
        png_error(png, "the file is cut short");
    }
    memcpy(out, reader->rest.start, size);
    reader->rest.start += size;
}

static bool read_picture_size(PictureReader *reader, TyleLevel *level)
{
    Loader *loader = reader->loader;
    png_structp png = reader->png;
    png_set_read_fn(png, reader, give_png_bytes);
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX); /* ours have better messages */
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1); /* all but tRNS */
    png_set_crc_action(png, PNG_CRC_ERROR_QUIT, PNG_CRC_ERROR_QUIT);
    png_read_info(png, reader->info);
    level->width = (int32_t)png_get_image_width(png, reader->info);
    level->height = (int32_t)png_get_image_height(png, reader->info);
    const uint64_t count = (uint64_t)level->width * (uint64_t)level->height;
    if (!tyle_load_check_size(loader, "picture", level->width, level->height) ||
        !tyle_load_count_cells(loader, count)) {
        return false;
    }
    const uint64_t bits =
        count * png_get_bit_depth(png, reader->info) * png_get_channels(png, reader->info);
    return bits / 8 <= (uint64_t)span_size(reader->rest) * MOST_DEFLATE_GROWTH ||
           tyle_load_fail(loader, TYLE_ERROR_FORMAT,
                          "bad PNG: the file is too short for %d x %d pixels", (int)level->width,
                          (int)level->height);
}

static void read_pixels(const PictureReader *reader, const TyleLevel *level, uint32_t *pixels)
{
    png_structp png = reader->png;
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_filler(png, UINT8_MAX, PNG_FILLER_AFTER);
    const int passes = png_set_interlace_handling(png);
    png_read_update_info(png, reader->info);
    const size_t count = (size_t)level->width * (size_t)level->height;
    for (int pass = 0; pass < passes; pass++) {
        for (size_t row = 0; row < count; row += (size_t)level->width) {
            png_read_row(png, (png_bytep)(pixels + row), NULL);
        }
    }
    png_read_end(png, NULL);
    for (size_t i = 0; i < count; i++) {
        const uint8_t *rgba = (const uint8_t *)&pixels[i];
        const uint32_t color =
            OPAQUE_ALPHA | (uint32_t)rgba[0] << 16 | (uint32_t)rgba[1] << 8 | rgba[2];
        pixels[i] = rgba[3] >= LEAST_SOLID_ALPHA ? color : 0;
    }
}

static void read_picture_level(PictureReader *reader)
{
    Loader *loader = reader->loader;
    TyleLevel level = blank_level();
    if (!read_picture_size(reader, &level)) {
        return;
    }
    uint32_t *pixels =
        tyle_load_take(loader, (size_t)level.width * (size_t)level.height, sizeof *pixels);
    Scene *scene = pixels ? tyle_scene_create(loader->project, &level, 1) : NULL;
    if (!load_has_memory(loader, scene != NULL)) {
        return;
    }
    read_pixels(reader, &level, pixels);
    scene->is_picture = true;
    scene->layout = tyle_layout_of(&level, (LayoutStyle){0});
    scene->contents[0].cell_side = 1;
    scene->layers[0].values = (const int32_t *)pixels;
    scene->layers[0].width = level.width;
    scene->layers[0].height = level.height;
    tyle_load_keep_objects(loader, &level, &(ObjectList){0});
    tyle_load_add_level(loader, &level);
}

/* libpng leaves by longjmp, so this has no variables of its own to lose. */
static void read_until_fault(PictureReader *reader)
{
    if (setjmp(png_jmpbuf(reader->png)) == 0) {
        read_picture_level(reader);
    }
}

void tyle_read_picture(Loader *loader, TextSpan bytes)
{
    PictureReader reader = {.loader = loader, .rest = bytes};
    reader.png = png_create_read_struct_2(PNG_LIBPNG_VER_STRING, &reader, stop_picture,
                                          ignore_warning, &reader, allocate_for_png, free_for_png);
    reader.info = png_create_info_struct(reader.png);
    if (load_has_memory(loader, reader.info != NULL)) {
        read_until_fault(&reader);
    }
    png_destroy_read_struct(&reader.png, &reader.info, NULL);
}
