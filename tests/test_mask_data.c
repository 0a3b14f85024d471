/* Pictures that other people's programs wrote. The answers come from Netpbm's own decoder. */
#include "support/suite.h"

/* `sum` adds up y * width + x over the dark pixels, so it catches a flip or a shift. */
static const struct {
    const char *name;
    int width, height;
    size_t dark;
    uint64_t sum;
} PICTURES[] = {
    {"netpbm/hopper_1bit_plain.pbm", 128, 128, 10967, 90877634},
    {"netpbm/hopper_8bit_plain.pgm", 128, 128, 11032, 91341340},
    {"netpbm/hopper_8bit_plain.ppm", 128, 128, 10995, 91099327},
    {"netpbm/hopper_1bit.pbm", 128, 128, 10967, 90877634},
    {"netpbm/gil_p4.pnm", 200, 200, 2520, 50145480},
    {"netpbm/16_bit_binary.pgm", 20, 100, 1000, 1499500},
    {"netpbm/turtlebot3_map.pgm", 384, 384, 795, 55894647},
    {"netpbm/hopper.ppm", 128, 128, 10995, 91099327},
};

START_TEST(a_real_picture_has_its_dark_pixels)
{
    TyleCells *mask = tyle_cells_create(NULL);
    TyleRect extent;
    TyleError error;
    ck_assert_msg(tyle_mask_load(data_file(PICTURES[_i].name), mask, &extent, &error) == TYLE_OK,
                  "%s", error.message);
    ck_assert_int_eq(extent.width, PICTURES[_i].width);
    ck_assert_int_eq(extent.height, PICTURES[_i].height);
    ck_assert_uint_eq(tyle_cells_count(mask), PICTURES[_i].dark);
    uint64_t sum = 0;
    for (TylePoint at = {-1, -1}; tyle_cells_next(mask, &at);) {
        sum += (uint64_t)at.y * (uint64_t)extent.width + (uint64_t)at.x;
    }
    ck_assert_uint_eq(sum, PICTURES[_i].sum);
    tyle_cells_destroy(mask);
}
END_TEST

void add_tests(TCase *tests)
{
    skip_without_data();
    tcase_add_loop_test(tests, a_real_picture_has_its_dark_pixels, 0, (int)COUNT_OF(PICTURES));
}
