/* PNG pictures. */
#include "level_checks.h"

#include <png.h>
#include <zlib.h>

enum { WIDTH = 11, HEIGHT = 9, AREA = WIDTH * HEIGHT };

static uint32_t as_byte(uint16_t sample, int depth)
{
    return depth == 16 ? (uint32_t)sample >> 8 : sample * 255U / ((1U << depth) - 1);
}

static uint32_t plain_value(const PictureSpec *spec, const uint16_t *pixel, size_t channels)
{
    if (spec->palette) {
        const uint8_t *entry = spec->palette + 3 * (size_t)*pixel;
        return *pixel == spec->clear
                   ? 0
                   : 0xFF000000 | (uint32_t)(entry[0] << 16 | entry[1] << 8 | entry[2]);
    }
    uint32_t value = 0xFF;
    bool is_clear = true;
    for (size_t i = 0; i < 3; i++) {
        const uint16_t sample = pixel[channels >= 3 ? i : 0];
        value = value << 8 | as_byte(sample, spec->depth);
        is_clear &= sample == spec->clear;
    }
    return is_clear || (channels % 2 == 0 && as_byte(pixel[channels - 1], spec->depth) < 128)
               ? 0
               : value;
}

static void check_picture(PictureSpec spec, size_t channels, TyleRandom *random)
{
    uint16_t samples[4 * AREA];
    uint8_t palette[3 * 256];
    for (size_t i = 0; i < COUNT_OF(samples); i++) {
        samples[i] = (uint16_t)(i < channels ? 1 : tyle_random_below(random, 1U << spec.depth));
    }
    for (size_t i = 0; i < COUNT_OF(palette); i++) {
        palette[i] = (uint8_t)tyle_random_below(random, 256);
    }
    spec.samples = samples;
    spec.palette = spec.color_type == PNG_COLOR_TYPE_PALETTE ? palette : NULL;
    const TyleLevel *level = must_have_loaded(load_bytes(make_png(&spec), NULL), __LINE__);
    ck_assert(level->width == WIDTH && level->height == HEIGHT && level->layer_count == 1);
    ck_assert_uint_eq(sprites_of(level, 0, NULL, 0)->count, 0);
    for (size_t i = 0; i < AREA; i++) {
        expect((uint32_t)level->layers[0].values[i] ==
                   plain_value(&spec, samples + i * channels, channels),
               "type %d, depth %d, pixel %zu", spec.color_type, spec.depth, i);
    }
}

START_TEST(every_colour_type_and_depth_gives_the_stored_colours)
{
    static const struct {
        int type, least_depth, most_depth;
        size_t channels;
    } types[] = {{PNG_COLOR_TYPE_GRAY, 1, 16, 1},
                 {PNG_COLOR_TYPE_PALETTE, 1, 8, 1},
                 {PNG_COLOR_TYPE_GA, 8, 16, 2},
                 {PNG_COLOR_TYPE_RGB, 8, 16, 3},
                 {PNG_COLOR_TYPE_RGBA, 8, 16, 4}};
    TyleRandom random = {1};
    for (size_t i = 0; i < COUNT_OF(types); i++) {
        for (int depth = types[i].least_depth; depth <= types[i].most_depth; depth *= 2) {
            for (int way = 0; way < 8; way++) {
                const int clear = (way & 4) != 0 && types[i].channels % 2 == 1 ? 1 : -1;
                check_picture((PictureSpec){WIDTH, HEIGHT, types[i].type, depth, way & 1, way & 2,
                                            .clear = clear},
                              types[i].channels, &random);
            }
        }
    }
}
END_TEST

static Buffer legend_picture(void)
{
    static const uint16_t samples[] = {0, 0, 0, 255, 0x22, 0xB1, 0x4C, 255,
                                       9, 9, 9, 0,   0x22, 0xB1, 0x4D, 255};
    return make_png(&(PictureSpec){2, 2, PNG_COLOR_TYPE_RGBA, 8, .samples = samples, .clear = -1});
}

START_TEST(a_colour_that_no_rule_takes_is_refused_with_its_place)
{
    const TyleLevel *level = load_bytes(legend_picture(), NULL);
    assert_fails(grid_by(level, WALLS(.mark = "#000000"), {.mark = "#22B14C", .tile = TILE_GRASS}),
                 TYLE_ERROR_FORMAT, "#22b14d");
    ck_assert(load_error.line == 2 && load_error.column == 2);
    assert_fails(grid_by(level, WALLS(.mark = "#010101")), TYLE_ERROR_NOT_FOUND, "#000000",
                 "#22b14c");
    assert_tiles(grid_by(level, {.tile = TILE_WATER}, WALLS(.value = (int32_t)0xFF000000)), "#~", ".~");
}
END_TEST

static Buffer picture_that_claims(uint32_t width, uint32_t height)
{
    Buffer file = legend_picture();
    png_bytep header = (png_bytep)file.bytes + 12;
    png_save_uint_32(header + 4, width);
    png_save_uint_32(header + 8, height);
    png_save_uint_32(header + 17, (png_uint_32)crc32(0, header, 17));
    return file;
}

START_TEST(a_picture_that_is_cut_changed_or_lies_is_refused_under_a_cap)
{
    Ledger ledger;
    const TyleProjectOptions capped = {.allocator = ledger_open(&ledger)};
    ledger.cap = 100000;
    assert_fails(load_bytes(picture_that_claims(8000, 8000), &capped), TYLE_ERROR_FORMAT,
                 "too short", "8000 x 8000");
    assert_fails(load_bytes(picture_that_claims(2, 3), &capped), TYLE_ERROR_FORMAT, "PNG");
    assert_fails(load_bytes(picture_that_claims(30000, 30000), &capped), TYLE_ERROR_LIMIT,
                 "max_cells");
    assert_fails(load_bytes(picture_that_claims(INT32_MAX, 1), &capped), TYLE_ERROR_LIMIT, "side");
    assert_fails(load_bytes(legend_picture(), &(TyleProjectOptions){.max_cells = 3}),
                 TYLE_ERROR_LIMIT, "max_cells");
    Buffer whole = legend_picture();
    for (size_t i = 0; i < whole.size; i++) {
        Buffer cut = legend_picture();
        cut.size = i;
        assert_fails(load_bytes(cut, &capped), TYLE_ERROR_FORMAT, i < 4 ? "" : "short");
        Buffer changed = legend_picture();
        changed.bytes[i] ^= 0x10;
        assert_fails(load_bytes(changed, &capped), TYLE_ERROR_FORMAT, "");
    }
    free(whole.bytes);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, every_colour_type_and_depth_gives_the_stored_colours);
    tcase_add_test(tests, a_colour_that_no_rule_takes_is_refused_with_its_place);
    tcase_add_test(tests, a_picture_that_is_cut_changed_or_lies_is_refused_under_a_cap);
}
