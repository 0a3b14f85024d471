#include "oracle/text.h"
#include "support/folder.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* These take a literal, which may hold zeros. */
#define assert_picture(file, ...)                                                                  \
    check_picture(__LINE__, file, sizeof(file) - 1, LINES(__VA_ARGS__))
#define assert_refused(file, status, words)                                                        \
    check_refusal(__LINE__, file, sizeof(file) - 1, status, words)

static void check_picture(int line, const char *file, size_t size, const char *const *rows)
{
    TyleCells *mask = tyle_cells_create(NULL);
    assert_ok(tyle_cells_add(mask, 100, 100));
    TyleRect extent;
    TyleError error = {.status = TYLE_ERROR_IO};
    ck_assert_msg(tyle_mask_parse(file, size, mask, &extent, &error) == TYLE_OK && !error.status,
                  "line %d: %s", line, error.message);
    assert_cell_rows(__FILE__, line, mask, rows);
    ck_assert(extent.x == 0 && extent.y == 0 && extent.width == (int)strlen(rows[0]));
    ck_assert(rows[extent.height - 1] && !rows[extent.height]);
    tyle_cells_destroy(mask);
}

/* Under a cap on memory, which no declared size may reach. */
static void check_refusal(int line, const char *file, size_t size, TyleStatus status,
                          const char *words)
{
    Ledger ledger;
    TyleCells *mask = tyle_cells_create(ledger_open(&ledger));
    assert_ok(tyle_cells_add(mask, 0, 0));
    ledger.cap = 4096;
    TyleRect extent = {7, 7, 7, 7};
    TyleError error;
    ck_assert_msg(tyle_mask_parse(file, size, mask, &extent, &error) == status &&
                      error.status == status && strstr(error.message, words),
                  "line %d: \"%s\"", line, error.message);
    ck_assert(tyle_cells_count(mask) == 0 && extent.width == 7);
    tyle_cells_destroy(mask);
}

START_TEST(a_pixel_is_dark_below_half_and_when_mostly_opaque)
{
    TyleCells *mask = tyle_cells_create(NULL);
    assert_ok(tyle_mask_from_pixels((const uint8_t[]){127, 128, 0, 255, 0}, 2, 2, 1, 3, mask));
    assert_cells(mask, "x.",
                       ".x");
    assert_ok(tyle_mask_from_pixels((const uint8_t[]){0, 127, 0, 128, 128, 255}, 3, 1, 2, 6, mask));
    assert_cells(mask, ".x.");
    const uint8_t colours[] = {255, 0, 0, 0, 255, 0, 0, 0, 255, 0, 217, 0, 0, 218, 0};
    assert_ok(tyle_mask_from_pixels(colours, 5, 1, 3, sizeof colours, mask));
    assert_cells(mask, "x.xx.");
    const uint8_t veiled[] = {255, 0, 0, 128, 255, 0, 0, 127, 0, 255, 0, 255};
    assert_ok(tyle_mask_from_pixels(veiled, 1, 3, 4, 4, mask));
    assert_cells(mask, "x",
                       ".",
                       ".");
    tyle_cells_destroy(mask);
}
END_TEST

START_TEST(bad_pixel_arguments_empty_the_mask)
{
    static const struct {
        int width, height, channels;
        TyleStatus status;
        size_t stride;
    } cases[] = {
        {0, 1, 1, TYLE_OK, 0},
        {1, 0, 1, TYLE_OK, 1},
        {-1, 1, 1, TYLE_ERROR_ARGUMENT, 1},
        {1, INT_MIN, 1, TYLE_ERROR_ARGUMENT, 1},
        {1, 1, 0, TYLE_ERROR_ARGUMENT, 4},
        {1, 1, 5, TYLE_ERROR_ARGUMENT, 5},
        {2, 1, 3, TYLE_ERROR_ARGUMENT, 5},
        {1, 2, 1, TYLE_ERROR_ARGUMENT, SIZE_MAX},
        {TYLE_MAX_SIDE + 1, 1, 1, TYLE_ERROR_LIMIT, TYLE_MAX_SIDE + 1},
        {16384, 16385, 1, TYLE_ERROR_LIMIT, 16384},
        {INT_MAX, INT_MAX, 4, TYLE_ERROR_LIMIT, 0},
        {16384, 16384, 1, TYLE_ERROR_MEMORY, 16384},
    };
    const uint8_t pixel[1] = {0};
    Ledger ledger;
    TyleCells *mask = tyle_cells_create(ledger_open(&ledger));
    ledger.cap = 4096;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_ok(tyle_cells_add(mask, 0, 0));
        assert_status(tyle_mask_from_pixels(pixel, cases[i].width, cases[i].height,
                                            cases[i].channels, cases[i].stride, mask),
                      cases[i].status);
        ck_assert_uint_eq(tyle_cells_count(mask), 0);
    }
    assert_status(tyle_mask_from_pixels(NULL, 1, 1, 1, 1, mask), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_mask_from_pixels(pixel, 1, 1, 1, 1, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_mask_parse(NULL, 0, mask, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_mask_parse("P1 1 1 1", 8, NULL, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_mask_load(NULL, mask, NULL, NULL), TYLE_ERROR_ARGUMENT);
    assert_status(tyle_mask_load("sea.pbm", NULL, NULL, NULL), TYLE_ERROR_ARGUMENT);
    tyle_cells_destroy(mask);
}
END_TEST

START_TEST(each_of_the_six_formats_is_read)
{
    assert_picture("P1\n3 2\n0 1 0\n101", ".x.", "x.x");
    assert_picture("P2\n4 1\n4\n0 1 2 4\n", "xx..");
    assert_picture("P3\n2 1\n1\n1 0 1  0 1 0\n", "x.");
    assert_picture("P4\n9 2\n\x81\x7F\x40\x80", "x......x.", ".x......x");
    assert_picture("P5\n2 1\n255\n\x7F\x80", "x.");
    assert_picture("P5\n2 1\n256\n\0\x7F\1\0", "x.");
    assert_picture("P6\n1 2\n65535\n\xFF\xFF\0\0\0\0\0\0\xFF\0\0\0", "x", ".");
}
END_TEST

START_TEST(a_comment_counts_as_one_white_space)
{
    assert_picture("P1#a\n2#b\r1#c\n1#d\n0#e", "x.");
    assert_picture("P2\t2\v1\f9\r\n# \xE9\n1#\n9\n\n", "x.");
    assert_picture("P5 2 1 255#last\n#\xFF", "x.");
    assert_picture("P5 3 1 255\n\n\xFF \n", "x.x");
}
END_TEST

START_TEST(a_plain_picture_may_come_from_any_editor)
{
    const char *text = "P1\n# sea\n2 2\n10\n01\n";
    size_t size;
    char *saved = save_text_as(text, strlen(text), (Encoding)_i, "\r\n", &size);
    check_picture(__LINE__, saved, size, LINES("x.", ".x"));
    free(saved);
}
END_TEST

START_TEST(a_raw_picture_with_crlf_is_read_rightly_or_refused)
{
    assert_picture("P5\r\n2 1\r\n255\r\n\xFF\0", ".x");
    assert_picture("P5\r\n2 1\r\n255\r\n\xFF ", ".x");
    assert_picture("P5\r\n2 1\r\n255 # end\r\n\xFF\n", ".x");
    assert_picture("P4 8 1\r\n\xF0", "xxxx....");
    assert_picture("P5\r2 1\r255\r\n\xFF", "x.");
    assert_picture("P5\r\r\n3 1\r\r\n255\r\r\n\xFF  ", ".xx");
    assert_picture("P5\r3 1\r255\r\r\n\xFF", "xx.");
    assert_refused("P5 3 1 255\r\r\n\xFF  ", TYLE_ERROR_FORMAT, "CRLF");
    assert_refused("P5\r\n2 1\r\n255\r\n\xFF", TYLE_ERROR_FORMAT, "short");
    assert_refused("P5\r\n3 1\r\n255\r\n\r\n\xFF ", TYLE_ERROR_FORMAT, "CRLF");
    assert_refused("P5 2 1 255\r\n\xFF ", TYLE_ERROR_FORMAT, "CRLF");
    assert_refused("P5\n2 1\r\n255\r\n\xFF", TYLE_ERROR_FORMAT, "short");
}
END_TEST

START_TEST(a_damaged_picture_is_refused_with_the_cause)
{
    const TyleStatus bad = TYLE_ERROR_FORMAT;
    assert_refused(" \n", bad, "empty");
    assert_refused("\x89PNG\r\n\x1A\n", bad, "no Netpbm picture");
    assert_refused("\x89PNG\r\n\x1A\n", bad, "tyle_mask_from_pixels");
    assert_refused("P7\nWIDTH 1\n", bad, "P1 to P6");
    assert_refused("P11 1 1", bad, "P1 to P6");
    assert_refused("P", bad, "P1 to P6");
    assert_refused("P1\n2", bad, "line 2, column 2: the header ends before the height");
    assert_refused("P1 0 1 ", bad, "the width must be a whole number above 0");
    assert_refused("P1 2x2 ", bad, "column 4: the width must be");
    assert_refused("P1 1 -1 ", bad, "the height must be");
    assert_refused("P2 1 1 0 0", bad, "the maxval must be");
    assert_refused("P2 1 1 65536 0", bad, "the maxval is above 65535");
    assert_refused("P1 2 1\n1 2", bad, "line 2, column 3: a bitmap's sample must be 0 or 1");
    assert_refused("P2 2 1 9\n0 10", bad, "line 2, column 3: this sample is above the maxval, 9");
    assert_refused("P2 2 1 9\n0 4294967296", bad, "above the maxval");
    assert_refused("P2 2 1 9\n0 1.5", bad, "whole number");
    assert_refused("P5 2 1 9\n\0\x0A", bad, "(1, 0) has a sample of 10, above the maxval");
    assert_refused("P5 1 1 300\n\1\x2D", bad, "a sample of 301");
    assert_refused("P3 1 1 9\n0 0\n", bad, "short");
    assert_refused("P4 9 2\n\0\0\0", bad, "needs 4 bytes, but there are 3");
    assert_refused("P5 1 1 255", bad, "short");
    assert_refused("P1 1 1\n1\n0\n", bad, "line 3, column 1: more follows the raster");
    assert_refused("P5 1 1 255\n\0#", bad, "more follows the raster");
    assert_refused("P4 1 1\n\0P4 1 1\n\0", bad, "a second picture");
    assert_refused("\xEF\xBB\xBFP5 1 1 255\nx", bad, "saved as text");
    assert_refused("\xFF\xFEP\0001", bad, "UTF-16");
}
END_TEST

START_TEST(a_declared_size_is_not_allocated_on_trust)
{
    assert_refused("P4 32769 1\n", TYLE_ERROR_LIMIT, "too large");
    assert_refused("P6 16384 16385 255\n", TYLE_ERROR_LIMIT, "too large");
    assert_refused("P1 1 18446744073709551617\n1", TYLE_ERROR_LIMIT, "too large");
    assert_refused("P1 16384 16384\n1", TYLE_ERROR_FORMAT, "short");
    assert_refused("P6 16384 16384 65535\n", TYLE_ERROR_FORMAT, "needs 1610612736 bytes");
    check_refusal(__LINE__, "P1", ((size_t)1 << 30) + 1, TYLE_ERROR_LIMIT, "1 GiB");
}
END_TEST

enum { MOST_WIDTH = 129, MOST_HEIGHT = 4 };

typedef struct Image {
    int kind, width, height, maxval;
    size_t size;
    char file[MOST_WIDTH * MOST_HEIGHT * 3 * 6 + 64];
} Image;

static void put_sample(Image *image, int sample, int x)
{
    char *end = image->file + image->size;
    if (image->kind <= 3) {
        image->size += (size_t)snprintf(end, 8, "%d ", sample);
    } else if (image->kind == 4) {
        *end = (char)((x % 8 > 0 ? *end : 0) | sample << (7 - x % 8));
        image->size += x % 8 == 7 || x == image->width - 1;
    } else {
        *end = (char)(sample / 256);
        image->size += image->maxval > 255;
        image->file[image->size++] = (char)(sample % 256);
    }
}

/* Writes a pixel, and returns whether it is dark. */
static bool put_random_pixel(Image *image, int x, TyleRandom *random)
{
    static const int weights[3] = {299, 587, 114};
    const bool is_colour = image->kind % 3 == 0;
    int brightness = 0;
    for (int i = 0; i < (is_colour ? 3 : 1); i++) {
        const int sample = random_between(random, 0, image->maxval);
        put_sample(image, sample, x);
        brightness += sample * (is_colour ? weights[i] : 1000);
    }
    return image->kind % 3 == 1 ? brightness > 0 : brightness < 500 * image->maxval;
}

static void draw_random_image(Image *image, TyleRandom *random, TyleCells *dark)
{
    image->kind = random_between(random, 1, 6);
    image->width = random_side(random, 20);
    image->height = random_between(random, 1, MOST_HEIGHT);
    const bool is_bitmap = image->kind % 3 == 1;
    image->maxval =
        is_bitmap ? 1 : random_between(random, 1, random_chance(random, 50) ? 256 : 65535);
    const char *line_end = random_chance(random, 50) ? "\r\n" : "\n";
    char maxval[16];
    snprintf(maxval, sizeof maxval, " %d", image->maxval);
    image->size = (size_t)snprintf(image->file, 64, "P%d%s%d %d%s%s", image->kind, line_end,
                                   image->width, image->height, is_bitmap ? "" : maxval, line_end);
    tyle_cells_clear(dark);
    for (int i = 0; i < image->width * image->height; i++) {
        if (put_random_pixel(image, i % image->width, random)) {
            tyle_cells_add(dark, i % image->width, i / image->width);
        }
    }
}

START_TEST(random_pictures_have_the_dark_pixels_that_were_drawn)
{
    static Image image;
    TyleRandom random = {4};
    TyleCells *dark = tyle_cells_create(NULL);
    TyleCells *mask = tyle_cells_create(NULL);
    for (int round = 0; round < 3000; round++) {
        draw_random_image(&image, &random, dark);
        TyleError error;
        const TyleStatus status = tyle_mask_parse(image.file, image.size, mask, NULL, &error);
        expect(status == TYLE_OK && same_cells(mask, dark), "round %d: %s", round, error.message);
        expect(image.kind <= 3 || tyle_mask_parse(image.file, image.size - 1, mask, NULL, NULL) ==
                                      TYLE_ERROR_FORMAT,
               "round %d was read without its last byte", round);
    }
    tyle_cells_destroy(mask);
    tyle_cells_destroy(dark);
}
END_TEST

START_TEST(a_file_loads_or_is_named_in_the_error)
{
    enter_fresh_folder();
    write_file("sea.pbm", "P1 2 1 01", 9);
    write_file("cut.pbm", "P1 2 1 0", 8);
    Ledger ledger;
    TyleCells *mask = tyle_cells_create(ledger_open(&ledger));
    TyleError error;
    size_t nth = 0;
    do {
        ck_assert_uint_eq(tyle_cells_count(mask), 0);
        ledger_fail_in(&ledger, ++nth);
    } while (tyle_mask_load("sea.pbm", mask, NULL, &error) == TYLE_ERROR_MEMORY);
    ck_assert(nth > 2 && error.status == TYLE_OK);
    assert_cells(mask, ".x");
    ledger.fail_at = 0;
    assert_status(tyle_mask_load("missing.pbm", mask, NULL, &error), TYLE_ERROR_IO);
    ck_assert(strstr(error.message, "missing.pbm: no such file") && tyle_cells_count(mask) == 0);
    assert_status(tyle_mask_load("cut.pbm", mask, NULL, &error), TYLE_ERROR_FORMAT);
    ck_assert_ptr_nonnull(strstr(error.message, "cut.pbm: line 1, column 9: the raster is short"));
    tyle_cells_destroy(mask);
    ck_assert_uint_eq(ledger.bytes, 0);
    leave_folder();
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_pixel_is_dark_below_half_and_when_mostly_opaque);
    tcase_add_test(tests, bad_pixel_arguments_empty_the_mask);
    tcase_add_test(tests, each_of_the_six_formats_is_read);
    tcase_add_test(tests, a_comment_counts_as_one_white_space);
    tcase_add_loop_test(tests, a_plain_picture_may_come_from_any_editor, 0, ENCODING_COUNT);
    tcase_add_test(tests, a_raw_picture_with_crlf_is_read_rightly_or_refused);
    tcase_add_test(tests, a_damaged_picture_is_refused_with_the_cause);
    tcase_add_test(tests, a_declared_size_is_not_allocated_on_trust);
    tcase_add_test(tests, random_pictures_have_the_dark_pixels_that_were_drawn);
    tcase_add_test(tests, a_file_loads_or_is_named_in_the_error);
}
