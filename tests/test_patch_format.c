/* The bytes of a patch: what is written, what is refused, and what must open for good. */
#include "oracle/patch.h"
#include "support/suite.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/* What follows the header, as a string literal. */
#define BODY(text) text, sizeof(text) - 1

typedef struct File {
    uint8_t bytes[256];
    size_t size;
} File;

static File sealed(const char *body, size_t size)
{
    File file = {.size = PATCH_HEADER_SIZE + size};
    memcpy(file.bytes + PATCH_HEADER_SIZE, body, size);
    seal_patch(file.bytes, file.size);
    return file;
}

static File kept_file(void)
{
    File file = {0};
    FILE *stream = fopen(TYLE_SOURCE_DIR "/tests/saves/version1.patch", "rb");
    ck_assert_ptr_nonnull(stream);
    file.size = fread(file.bytes, 1, sizeof file.bytes, stream);
    ck_assert(feof(stream) && fclose(stream) == 0);
    return file;
}

static void assert_bytes(const TylePatch *patch, const File *file)
{
    File written;
    memset(written.bytes, '?', sizeof written.bytes);
    ck_assert_uint_eq(tyle_patch_encode(patch, written.bytes, file->size - 1), file->size);
    ck_assert(written.bytes[0] == '?' && written.bytes[PATCH_HEADER_SIZE] == '?');
    ck_assert_uint_eq(tyle_patch_encode(patch, written.bytes, file->size), file->size);
    ck_assert_mem_eq(written.bytes, file->bytes, file->size);
    ck_assert_int_eq(written.bytes[file->size], '?');
}

/* Games keep files like this one. Neither it nor what this test expects of it may ever change. */
START_TEST(a_version_1_patch_opens_whole)
{
    const File file = kept_file();
    TylePatch *patch = tyle_patch_create(NULL);
    TyleError error = {.status = TYLE_ERROR_IO};
    assert_ok(tyle_patch_decode(file.bytes, file.size, 0, patch, &error));
    assert_ok(error.status);
    assert_bytes(patch, &file);
    ck_assert_uint_eq(tyle_patch_get(patch, 200, 300), TYLE_TILE_WALL);

    TileGrid *grid = draw("&&&&&",
                          "&&&&&",
                          "&&&&&");
    assert_ok(tyle_patch_apply(grid, patch, &(TylePlacement){0}, NULL));
    assert_tiles(grid, "##&##",
                       "##% :",
                       "&&&+&");
    PlainCell *cells = plain_cells_of(grid);
    const PlainCell rock = {TILE_ROCK, 2, {TILE_PLANK, TILE_GRASS, TILE_MUD, TYLE_TILE_FLOOR}};
    const PlainCell door = {
        TILE_DOOR, 1, {TYLE_TILE_VOID, TYLE_TILE_VOID, TYLE_TILE_VOID, TYLE_TILE_VOID}};
    ck_assert(same_plain_cells(&cells[7], &rock, 1) && same_plain_cells(&cells[13], &door, 1));
    free(cells);
    tyle_grid_destroy(grid);
    tyle_patch_destroy(patch);
}
END_TEST

/* The example in docs/save-format.md. */
START_TEST(a_patch_has_the_documented_bytes)
{
    TileGrid *grid = tyle_grid_create(20, 10, NULL, NULL);
    TylePatch *patch = tyle_patch_create(NULL);
    File file = sealed(BODY("\0"));
    assert_bytes(patch, &file);

    const uint64_t since = tyle_grid_revision(grid);
    const TylePoint piece[] = {{0, 0}, {1, 0}, {2, 0}, {2, 1}};
    assert_ok(tyle_place_piece(grid, 10, 7, piece, COUNT_OF(piece), TYLE_TILE_WALL, NULL));
    TyleCells *changed = tyle_cells_create(NULL);
    assert_ok(tyle_grid_changes(grid, since, changed));
    assert_ok(tyle_patch_capture(grid, changed, patch));
    file = sealed(BODY("\4\x0A\7\3\2"
                       "\0\3\1\1\0"
                       "\2\1\1\1\0"));
    assert_bytes(patch, &file);
    tyle_cells_destroy(changed);
    tyle_patch_destroy(patch);
    tyle_grid_destroy(grid);
}
END_TEST

/* A refusal empties the patch, and takes no memory. */
static void assert_refused(const File *file, uint32_t max_cells, TyleStatus status,
                           const char *cause)
{
    Ledger ledger;
    TylePatch *patch = tyle_patch_create(ledger_open(&ledger));
    const File one_cell = sealed(BODY("\1\0\0\1\1\0\1\1\0"));
    tyle_patch_decode(one_cell.bytes, one_cell.size, 0, patch, NULL);
    const size_t requests = ledger.requests;
    expect(tyle_patch_get(patch, 0, 0) == TYLE_TILE_WALL, "the patch was not filled");
    TyleError error;
    expect(tyle_patch_decode(file->bytes, file->size, max_cells, patch, &error) == status &&
               error.status == status && strstr(error.message, cause),
           "wanted \"%s\", and got %d: %s", cause, error.status, error.message);
    expect(ledger.requests == requests && tyle_patch_get(patch, 0, 0) == TYLE_TILE_VOID,
           "leftovers");
    tyle_patch_destroy(patch);
}

START_TEST(every_truncation_and_every_changed_byte_is_an_error)
{
    const File original = kept_file();
    File file = original;
    for (file.size = 0; file.size < original.size + 16; file.size++) {
        if (file.size != original.size) {
            assert_refused(&file, 1, TYLE_ERROR_FORMAT, "the patch is");
        }
    }
    for (size_t at = 0; at < original.size; at++) {
        for (int change = 1; change <= UINT8_MAX; change++) {
            file = original;
            file.bytes[at] ^= (uint8_t)change;
            const bool is_newer = at >= 8 && at < 12 && file.bytes[at] != 0;
            assert_refused(&file, 1, is_newer ? TYLE_ERROR_VERSION : TYLE_ERROR_FORMAT, "patch");
        }
    }
}
END_TEST

START_TEST(a_save_and_a_patch_are_not_taken_for_each_other)
{
    File file = kept_file();
    TyleError error;
    ck_assert(!tyle_save_parse(file.bytes, file.size, NULL, &error) &&
              strstr(error.message, "not a save"));
    TyleSave *save = tyle_save_create(NULL, NULL);
    const void *bytes = tyle_save_bytes(save, &file.size);
    memcpy(file.bytes, bytes, file.size);
    assert_refused(&file, 0, TYLE_ERROR_FORMAT, "not a patch");
    tyle_save_destroy(save);
}
END_TEST

#define TWO_BY_TWO "\0\0\2\2"

static const struct {
    const char *body;
    size_t size;
    const char *cause;
} BAD_BODIES[] = {
    {BODY(""), "the patch is damaged: the number of cells is cut short, near byte 24"},
    {BODY("\0\0"), "has bytes after it"},
    {BODY("\x81\0"), "has a needless byte"},
    {BODY("\x81\x80\x80\x80\1"), "the number of cells is out of range"},
    {BODY("\1\x80\x80\2"), "the left edge is out of range"},
    {BODY("\1\0\0\0"), "the width is out of range"},
    {BODY("\1\0\xFF\xFF\1\1\2"), "the height is out of range"},
    {BODY("\1\0\0\x80\x80\2\x80\x80\2"), "larger than any map"},
    {BODY("\5" TWO_BY_TWO), "too small for the cells"},
    {BODY("\4" TWO_BY_TWO "\1"), "a gap is out of range"},
    {BODY("\2" TWO_BY_TWO "\0\1\0\0\3"), "a gap is out of range"},
    {BODY("\3" TWO_BY_TWO "\0\4\0\0"), "length is out of range"},
    {BODY("\4" TWO_BY_TWO "\0\0\0\0"), "length is out of range"},
    {BODY("\4" TWO_BY_TWO "\0\3\0\0"), "a gap is cut short"},
    {BODY("\4" TWO_BY_TWO "\0\2\0\0\0\2\0\0"), "like the one before"},
    {BODY("\4" TWO_BY_TWO "\0\4\0\x10"), "a mark that only a save may"},
    {BODY("\4" TWO_BY_TWO "\0\4\0\x08\0"), "damage is out of range"},
    {BODY("\4" TWO_BY_TWO "\0\4\0\5\0\0\0\0\0"), "more than four"},
    {BODY("\4" TWO_BY_TWO "\0\4\0\1\xFF\xFF\3"), "a covered tile is out of range"},
    {BODY("\4" TWO_BY_TWO "\0\4\0\0\0"), "has bytes after it"},
    {BODY("\2" TWO_BY_TWO "\0\2\0\0"), "larger than its cells need"},
    {BODY("\2" TWO_BY_TWO "\2\2\0\0"), "larger than its cells need"},
    {BODY("\2" TWO_BY_TWO "\0\1\0\0\1\1\0\0"), "larger than its cells need"},
    {BODY("\2" TWO_BY_TWO "\1\1\0\0\1\1\0\0"), "larger than its cells need"},
};

START_TEST(a_bad_field_is_named_past_the_checksum)
{
    const File file = sealed(BAD_BODIES[_i].body, BAD_BODIES[_i].size);
    assert_refused(&file, 1, TYLE_ERROR_FORMAT, BAD_BODIES[_i].cause);
}
END_TEST

START_TEST(a_few_bytes_cannot_claim_more_than_max_cells)
{
    const File largest = sealed(BODY("\x80\x80\x80\x80\1\0\0\x80\x80\1\x80\x80\1"
                                     "\0\x80\x80\x80\x80\1\0\0"));
    assert_refused(&largest, 0, TYLE_ERROR_LIMIT, "268435456 cells is too large");
    assert_refused(&largest, 0, TYLE_ERROR_LIMIT, "is 1048576");
    const File four = sealed(BODY("\4" TWO_BY_TWO "\0\4\0\0"));
    assert_refused(&four, 3, TYLE_ERROR_LIMIT, "4 cells");

    Ledger ledger;
    TylePatch *patch = tyle_patch_create(ledger_open(&ledger));
    ledger.cap = 1000;
    assert_ok(tyle_patch_decode(four.bytes, four.size, 4, patch, NULL));
    assert_status(tyle_patch_decode(largest.bytes, largest.size, UINT32_MAX, patch, NULL),
                  TYLE_ERROR_MEMORY);
    ck_assert_uint_eq(tyle_patch_get(patch, 0, 0), TYLE_TILE_VOID);
    tyle_patch_destroy(patch);
}
END_TEST

/* Two cells at the ends of the largest rectangle, with every field at its longest. */
#define LONGEST_RUN "\1\xFF\xFF\3\x0C\xFE\xFF\3\xFE\xFF\3\xFE\xFF\3\xFE\xFF\3\xFE\xFF\3"

START_TEST(the_longest_fields_come_back_and_keep_to_the_stated_size)
{
    const File file = sealed(BODY("\2\x80\x80\1\x80\x80\1\x80\x80\1\x80\x80\1"
                                  "\0" LONGEST_RUN "\xFE\xFF\xFF\x7F" LONGEST_RUN));
    ck_assert_uint_eq(sizeof("\xFE\xFF\xFF\x7F" LONGEST_RUN) - 1, 24);
    TylePatch *patch = tyle_patch_create(NULL);
    assert_ok(tyle_patch_decode(file.bytes, file.size, 0, patch, NULL));
    assert_bytes(patch, &file);
    tyle_patch_destroy(patch);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_version_1_patch_opens_whole);
    tcase_add_test(tests, a_patch_has_the_documented_bytes);
    tcase_add_test(tests, every_truncation_and_every_changed_byte_is_an_error);
    tcase_add_test(tests, a_save_and_a_patch_are_not_taken_for_each_other);
    tcase_add_loop_test(tests, a_bad_field_is_named_past_the_checksum, 0, COUNT_OF(BAD_BODIES));
    tcase_add_test(tests, a_few_bytes_cannot_claim_more_than_max_cells);
    tcase_add_test(tests, the_longest_fields_come_back_and_keep_to_the_stated_size);
}
