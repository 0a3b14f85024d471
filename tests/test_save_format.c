/* The bytes of a save: what is written, what is refused, and what must open for good. */
#include "oracle/save.h"
#include "support/suite.h"

#include <string.h>

/* Section bodies as string literals. */
#define BODY(text) text, sizeof(text) - 1
#define PLAIN_INFO "\0\0\0\0\0\0\0" /* flags, glyph, group, cost, hardness, breaks to, no name */
#define TWO_TILES "\2\0" PLAIN_INFO "\1\0\0\0\0\3\0\0" /* the wall has hardness 3 */
#define TWO_BY_ONE "\2\1"

typedef struct File {
    uint8_t bytes[256];
    size_t size;
} File;

static void append(File *file, uint32_t kind, const char *name, const char *body, size_t size)
{
    file->size = file->size > 0 ? file->size : SAVE_HEADER_SIZE;
    file->size += frame_section(file->bytes + file->size, kind, name, body, size);
    seal_save(file->bytes, file->size);
}

static void assert_bytes(const TyleSave *save, const File *file)
{
    size_t size;
    const void *bytes = tyle_save_bytes(save, &size);
    ck_assert_uint_eq(size, file->size);
    ck_assert_mem_eq(bytes, file->bytes, size);
}

static TyleSave *load_version_1(void)
{
    TyleError error;
    TyleSave *save = tyle_save_load(TYLE_SOURCE_DIR "/tests/saves/version1.save", NULL, &error);
    ck_assert_msg(save && error.status == TYLE_OK, "%s", error.message);
    return save;
}

static void assert_version_1_grid(const TileGrid *grid)
{
    assert_tiles(grid, "#####+##* ",
                       "#..%,.~~= ",
                       "#.#\":..&/ ",
                       "********* ");
    assert_cells(tyle_grid_occupied(grid), "..........",
                                           ".x...x....");
    ck_assert(tyle_grid_damage(grid, 3, 1) == 2 && tyle_grid_damage(grid, 5, 0) == 1);
    TileGrid *dug = tyle_grid_clone(grid);
    assert_ok(tyle_break_at(dug, 2, 2, 1, NULL));
    ck_assert_uint_eq(tyle_grid_get(dug, 2, 2), TILE_PLANK);
    ck_assert_uint_eq(tyle_grid_beneath(dug, 2, 2), TILE_GRASS);
    tyle_grid_destroy(dug);

    TyleTileInfo info;
    assert_ok(tyle_tileset_get(tyle_grid_tileset(grid), 40000, &info));
    ck_assert_uint_eq(info.flags, TYLE_SOLID | TYLE_BREAKABLE | TYLE_GAME_FLAG(15));
    ck_assert(info.glyph == 0x2663 && info.join_group == 70000 && info.cost == 300);
    ck_assert(info.hardness == 1000 && info.breaks_to == TILE_GRASS);
    ck_assert_str_eq(info.name, "oak");
}

static void assert_version_1_memory(TyleMemory *memory)
{
    assert_tiles(tyle_memory_grid(memory), "####::::::",
                                           "#..%::~~::",
                                           "::::::.&::",
                                           "::::::::::");
    assert_cells(tyle_memory_revealed(memory), "xxxx......",
                                               "xxxx..xx..",
                                               "......xx..");
    assert_cells(tyle_memory_visible(memory), "..........",
                                              "......xx..",
                                              "......xx..");
    ck_assert_int_eq(tyle_grid_damage(tyle_memory_grid(memory), 3, 1), 1);
}

/* Players have files like this one. Neither it nor what this test expects of it may ever change. */
START_TEST(a_version_1_save_opens_whole)
{
    TyleSave *save = load_version_1();
    TileGrid *grid = tyle_save_get_grid(save, "level 1", NULL);
    TyleMemory *memory = tyle_save_get_memory(save, "level 1 fog", grid, NULL);
    TyleInventory *inventory = tyle_save_get_inventory(save, "pack", NULL);
    ck_assert(grid && memory && inventory);
    assert_version_1_grid(grid);
    assert_version_1_memory(memory);
    ck_assert_uint_eq(tyle_inventory_count(inventory, TYLE_TILE_FLOOR), 0);
    ck_assert_uint_eq(tyle_inventory_count(inventory, TYLE_TILE_WALL), 12);
    ck_assert_uint_eq(tyle_inventory_count(inventory, TILE_MUD), UINT32_MAX);
    size_t size;
    const void *data = tyle_save_get_data(save, "h\xC3\xA9ros", &size);
    ck_assert(size == 6 && memcmp(data, "\0\r\n\377hp", 6) == 0);

    TyleSave *rewritten = tyle_save_create(NULL, NULL);
    assert_ok(tyle_save_put_grid(rewritten, "level 1", grid));
    assert_ok(tyle_save_put_memory(rewritten, "level 1 fog", memory));
    assert_ok(tyle_save_put_inventory(rewritten, "pack", inventory));
    assert_ok(tyle_save_put_data(rewritten, "h\xC3\xA9ros", data, size));
    ck_assert(same_saves(save, rewritten));
    tyle_save_destroy(save);
    tyle_save_destroy(rewritten);
    tyle_grid_destroy(grid);
    tyle_memory_destroy(memory);
    tyle_inventory_destroy(inventory);
}
END_TEST

/* The example in docs/save-format.md. */
START_TEST(a_save_has_the_documented_bytes)
{
    TileGrid *grid = tyle_grid_create(20, 10, NULL, NULL);
    assert_ok(tyle_place_at(grid, 10, 7, TYLE_TILE_WALL, NULL));
    TyleSave *save = tyle_save_create(NULL, NULL);
    assert_ok(tyle_save_put_grid(save, "map", grid));
    File file = {0};
    append(&file, SECTION_GRID, "map",
           BODY("\x14\x0A\2"
                "\0\x10.\0\0\0\0\5floor"
                "\1\x0F#\1\0\0\0\4wall"
                "\x96\1\0\0"
                "\1\1\1\0"
                "\x31\0\0"));
    assert_bytes(save, &file);
    tyle_save_destroy(save);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(every_truncation_and_every_changed_byte_is_an_error)
{
    TyleSave *save = load_version_1();
    size_t size;
    const void *original = tyle_save_bytes(save, &size);
    uint8_t bytes[1024] = {0};
    ck_assert_uint_lt(size, sizeof bytes);
    memcpy(bytes, original, size);
    TyleError error;
    for (size_t length = 0; length < size + 16; length++) {
        expect(length == size || (!tyle_save_parse(bytes, length, NULL, &error) &&
                                  error.status == TYLE_ERROR_FORMAT),
               "%zu bytes of %zu", length, size);
    }
    for (size_t at = 0; at < size; at++) {
        for (int change = 1; change <= UINT8_MAX; change++) {
            bytes[at] ^= (uint8_t)change;
            const bool is_newer = at >= 8 && at < 12 && bytes[at] != 0;
            expect(!tyle_save_parse(bytes, size, NULL, &error) &&
                       error.status == (is_newer ? TYLE_ERROR_VERSION : TYLE_ERROR_FORMAT),
                   "byte %zu changed by %d", at, change);
            bytes[at] ^= (uint8_t)change;
        }
    }
    tyle_save_destroy(save);
}
END_TEST

static void assert_error(const TyleError *error, TyleStatus status, const char *cause)
{
    ck_assert_msg(error->status == status && strstr(error->message, cause),
                  "wanted \"%s\", and got %d: %s", cause, error->status, error->message);
}

static void assert_refused(const File *file, size_t size, TyleStatus status, const char *cause)
{
    Ledger ledger;
    TyleError error;
    const TyleSaveOptions options = {.allocator = ledger_open(&ledger)};
    ck_assert_ptr_null(tyle_save_parse(file->bytes, size, &options, &error));
    assert_error(&error, status, cause);
    ck_assert(ledger.bytes == 0 && ledger.peak_bytes < 2000);
}

START_TEST(a_bad_header_names_its_fault)
{
    assert_refused(&(File){"#...#\n", 6}, 6, TYLE_ERROR_FORMAT, "not a save");
    File file = {0};
    append(&file, SECTION_DATA, "a", BODY("bc"));
    assert_refused(&file, 0, TYLE_ERROR_FORMAT, "empty");
    assert_refused(&file, 5, TYLE_ERROR_FORMAT, "cut short");
    assert_refused(&file, 30, TYLE_ERROR_FORMAT,
                   "cut short: it has 30 bytes, and its header says 39");
    assert_refused(&file, 40, TYLE_ERROR_FORMAT, "too long");
    assert_refused(&file, ((size_t)1 << 30) + 1, TYLE_ERROR_LIMIT, "GiB");
    file.bytes[38] = 'x';
    assert_refused(&file, file.size, TYLE_ERROR_FORMAT, "checksum");
    file.bytes[20] = 1; /* the same length in 32 bits */
    assert_refused(&file, file.size, TYLE_ERROR_FORMAT, "says 4294967335");
    file.bytes[8] = 2;
    assert_refused(&file, file.size, TYLE_ERROR_VERSION, "version 2");
}
END_TEST

START_TEST(bad_frames_are_refused_past_the_checksum)
{
    static const char *const disorders[][2] = {{"a", "a"}, {"b", "a"}, {"ab", "a"}, {"\x80", "z"}};
    for (size_t i = 0; i < COUNT_OF(disorders); i++) {
        File file = {0};
        append(&file, SECTION_DATA, disorders[i][0], BODY(""));
        append(&file, SECTION_GRID, disorders[i][1], BODY(""));
        assert_refused(&file, file.size, TYLE_ERROR_FORMAT, "repeated or out of order");
    }
    File file = {0};
    append(&file, SECTION_DATA, "name", BODY("body"));
    for (size_t size = SAVE_HEADER_SIZE + 1; size < file.size; size++) {
        seal_save(file.bytes, size);
        assert_refused(&file, size, TYLE_ERROR_FORMAT, "runs past its end, at byte 24");
    }
    file.bytes[37] = 0;
    seal_save(file.bytes, file.size);
    assert_refused(&file, file.size, TYLE_ERROR_FORMAT, "holds a zero");
    memcpy(file.bytes + 28, (const uint8_t[]){9, 0, 0, 0, 255, 255, 255, 255}, 8);
    seal_save(file.bytes, file.size);
    assert_refused(&file, file.size, TYLE_ERROR_FORMAT, "runs past its end");
}
END_TEST

static const struct {
    uint32_t kind;
    const char *body;
    size_t size;
    const char *cause;
} BAD_SECTIONS[] = {
    {SECTION_GRID, BODY(""), "the width is cut short, near byte 0 of section \"it\""},
    {SECTION_GRID, BODY("\0\1"), "the width is out of range"},
    {SECTION_GRID, BODY("\1\x81"), "the height is cut short"},
    {SECTION_GRID, BODY("\x81\0\1"), "the width has a needless byte"},
    {SECTION_GRID, BODY("\x81\x80\x80\x80\x10\1"), "the width is out of range"},
    {SECTION_GRID, BODY("\x81\x80\x80\x80\x80\0\1"), "the width is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\1\0" PLAIN_INFO "\2\0\0"), "number of tiles is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\xFF\xFF\3\0" PLAIN_INFO), "a tile's id is cut short"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0" PLAIN_INFO "\0"), "a tile's id is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0" PLAIN_INFO "\2"), "a tile's id is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\3\0" PLAIN_INFO "\1" PLAIN_INFO "\xFF\xFF\3"), "id is out of"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0\x20"), "a tile has an unknown flag"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0\0\x80\xB0\3"), "glyph is not a character"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0\0\0\0\x80\x80\4"), "cost is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0\0\0\0\0\x80\x80\4"), "hardness is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0\0\0\0\0\0\0\x20"), "name is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0\0\0\0\0\0\0\3ab"), "name is cut short"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0\0\0\0\0\0\0\3a\0b"), "name holds a zero"},
    {SECTION_GRID, BODY(TWO_BY_ONE "\2\0\0\0\0\0\0\7\0\1" PLAIN_INFO), "breaks to is not defined"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\0\0\0"), "length is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\3\0\0"), "length is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\1\0\0"), "length is cut short"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\1\0\0\1\0\0"), "like the one before"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\2\0"), "a run's tile is not defined"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\0\x80\1"), "marks is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\0\x20"), "only a memory may"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\1\x08\0"), "damage is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\1\x08\3"), "damage would break its tile"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\1\5\0\0\0\0\0"), "more than four"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\1\2\2\0"), "a covered tile is not defined"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\1\1\xFF\xFF\3"), "covered tile is out of range"},
    {SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\0\0\0"), "has bytes after it"},
    {SECTION_GRID, BODY("\x80\x40\x80\x40" TWO_TILES "\1\0\0"), "cut short"}, /* 8192 x 8192 */
    {SECTION_BUILDING_GRID, BODY(TWO_BY_ONE "\2\0" PLAIN_INFO "\x20"), "placed on has an unknown"},
    {SECTION_BUILDING_GRID, BODY(TWO_BY_ONE "\2\0" PLAIN_INFO "\0\x80\x80\4"), "drops is out of"},
    {SECTION_BUILDING_GRID, BODY(TWO_BY_ONE "\2\0" PLAIN_INFO "\0\0"), "drop count is cut short"},
    {SECTION_BUILDING_GRID, BODY(TWO_BY_ONE "\2\0" PLAIN_INFO "\0\0\0\1" PLAIN_INFO "\0\0\0\2\0\0"),
     "does not need its kind"},
    {SECTION_MEMORY, BODY("\x81\x80\2\1\0"), "the width is out of range"},
    {SECTION_MEMORY, BODY(TWO_BY_ONE "\0\2\1\0"), "not revealed"},
    {SECTION_MEMORY, BODY(TWO_BY_ONE "\0\2\0\x40"), "not revealed"},
    {SECTION_MEMORY, BODY(TWO_BY_ONE "\0\2\0\x08\1"), "not revealed"},
    {SECTION_MEMORY, BODY(TWO_BY_ONE "\0\2\0\x30"), "only a grid may"},
    {SECTION_MEMORY, BODY(TWO_BY_ONE "\0\2\0\x21\0"), "only a grid may"},
    {SECTION_MEMORY, BODY(TWO_BY_ONE "\0\2\0\0\0"), "has bytes after it"},
    {SECTION_INVENTORY, BODY("\x80\x80\4\1\1"), "id is cut short"},
    {SECTION_INVENTORY, BODY("\2\5\1\5\1"), "id is out of range"},
    {SECTION_INVENTORY, BODY("\1\5\0"), "count is out of range"},
    {SECTION_INVENTORY, BODY("\0\0"), "has bytes after it"},
};

/* Asserts that a get of a crafted section fails, and that it takes next to no memory. */
static void assert_get_fails(uint32_t kind, const char *body, size_t size, uint32_t max_cells,
                             TyleStatus status, const char *cause)
{
    File file = {0};
    append(&file, kind, "it", body, size);
    Ledger ledger;
    const TyleSaveOptions options = {.max_cells = max_cells, .allocator = ledger_open(&ledger)};
    TyleSave *save = tyle_save_parse(file.bytes, file.size, &options, NULL);
    TileGrid *grid = sample_grid(2, 1, NULL);
    TyleError error;
    ck_assert(kind == SECTION_INVENTORY ? !tyle_save_get_inventory(save, "it", &error)
              : kind == SECTION_MEMORY  ? !tyle_save_get_memory(save, "it", grid, &error)
                                        : !tyle_save_get_grid(save, "it", &error));
    assert_error(&error, status, cause);
    tyle_save_destroy(save);
    tyle_grid_destroy(grid);
    ck_assert(ledger.bytes == 0 && ledger.peak_bytes < 10000);
}

START_TEST(a_bad_field_is_named_past_the_checksum)
{
    assert_get_fails(BAD_SECTIONS[_i].kind, BAD_SECTIONS[_i].body, BAD_SECTIONS[_i].size, 0,
                     TYLE_ERROR_FORMAT, BAD_SECTIONS[_i].cause);
}
END_TEST

START_TEST(sizes_past_the_limits_are_refused_at_once)
{
    const TyleStatus limit = TYLE_ERROR_LIMIT;
    assert_get_fails(SECTION_GRID, BODY(TWO_BY_ONE TWO_TILES "\2\0\0"), 1, limit, "2 x 1");
    assert_get_fails(SECTION_GRID, BODY("\x81\x40\x80\x40"), 0, limit, "8193 x 8192");
    assert_get_fails(SECTION_GRID, BODY("\x81\x80\2\1"), UINT32_MAX, limit, "32769 x 1");
    assert_get_fails(SECTION_GRID, BODY("\x80\x80\2\x80\x80\2"), UINT32_MAX, limit, "268435456");
    assert_get_fails(SECTION_GRID, BODY("\x80\x80\4\x80\x80\4"), 0, limit, "65536 x 65536");

    File file = {0};
    append(&file, SECTION_GRID, "it", BODY(TWO_BY_ONE TWO_TILES "\2\0\0"));
    TyleSave *save =
        tyle_save_parse(file.bytes, file.size, &(TyleSaveOptions){.max_cells = 2}, NULL);
    TileGrid *grid = tyle_save_get_grid(save, "it", NULL);
    ck_assert_int_eq(tyle_grid_width(grid), 2);
    assert_status(tyle_save_put_data(save, "it", "", SIZE_MAX), limit);
    assert_status(tyle_save_put_data(save, "more", "", ((size_t)1 << 30) - 40), limit);
    assert_bytes(save, &file);
    tyle_save_destroy(save);
    tyle_grid_destroy(grid);
}
END_TEST

START_TEST(unknown_kinds_are_kept_and_written_again)
{
    File file = {0};
    append(&file, UINT32_MAX, "lights", BODY("\1\2\3"));
    append(&file, 0, "weather", BODY(""));
    TyleSave *save = tyle_save_parse(file.bytes, file.size, NULL, NULL);
    TyleError error;
    ck_assert(!tyle_save_get_data(save, "lights", NULL) &&
              !tyle_save_get_grid(save, "lights", &error));
    assert_error(&error, TYLE_ERROR_NOT_FOUND, "unknown kind");
    assert_ok(tyle_save_put_data(save, "you", "me", 2));
    append(&file, SECTION_DATA, "you", BODY("me"));
    assert_bytes(save, &file);
    tyle_save_destroy(save);
}
END_TEST

START_TEST(runs_of_equal_cells_take_no_room)
{
    TileGrid *grid = tyle_grid_create(1000, 1000, NULL, NULL);
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    assert_ok(tyle_grid_fill(grid, &(TyleRect){0, 300, 1000, 300}, TYLE_TILE_WALL));
    TyleSave *save = tyle_save_create(NULL, NULL);
    assert_ok(tyle_save_put_grid(save, "map", grid));
    assert_ok(tyle_save_put_memory(save, "fog", memory));
    size_t size;
    ck_assert(tyle_save_bytes(save, &size) && size < 120);
    tyle_save_destroy(save);
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}
END_TEST

/* Its tiles have `placed_on` and `drops`. Like version1.save, it and this test may never change. */
START_TEST(a_grid_with_building_fields_opens_whole)
{
    enum { BRIDGE = 3, GOLD = 5000 };
    TyleSave *save = tyle_save_load(TYLE_SOURCE_DIR "/tests/saves/building.save", NULL, NULL);
    TileGrid *grid = tyle_save_get_grid(save, "mine", NULL);
    assert_tiles(grid, ".~=$");
    TyleSave *rewritten = tyle_save_create(NULL, NULL);
    assert_ok(tyle_save_put_grid(rewritten, "mine", grid));
    ck_assert(same_saves(save, rewritten));
    TyleError error;
    ck_assert_ptr_null(tyle_save_get_inventory(save, "mine", &error));
    assert_error(&error, TYLE_ERROR_NOT_FOUND, "is a grid, not an inventory");

    TyleInventory *bag = tyle_inventory_create(NULL);
    assert_status(tyle_place_at(grid, 0, 0, BRIDGE, NULL), TYLE_UNBUILDABLE);
    assert_ok(tyle_place_at(grid, 1, 0, BRIDGE, NULL));
    assert_ok(tyle_break_at(grid, 2, 0, 1, bag));
    assert_ok(tyle_break_at(grid, 3, 0, 1, bag));
    assert_tiles(grid, ".=~.");
    ck_assert(tyle_inventory_count(bag, BRIDGE) == 0 && tyle_inventory_count(bag, GOLD) == 300);
    tyle_inventory_destroy(bag);
    tyle_grid_destroy(grid);
    tyle_save_destroy(save);
    tyle_save_destroy(rewritten);
}
END_TEST

START_TEST(any_one_building_field_is_kept)
{
    const TyleTileInfo floors[] = {{.placed_on = TYLE_SOLID}, {.drops = 7}, {.drop_count = 1}};
    for (size_t i = 0; i < COUNT_OF(floors); i++) {
        TyleTileset *tileset = tyle_tileset_create(NULL);
        assert_ok(tyle_tileset_define(tileset, TYLE_TILE_FLOOR, &floors[i]));
        TileGrid *grid = tyle_grid_create(1, 1, &(TyleGridOptions){.tileset = tileset}, NULL);
        TyleSave *save = tyle_save_create(NULL, NULL);
        assert_ok(tyle_save_put_grid(save, "it", grid));
        TileGrid *opened = tyle_save_get_grid(save, "it", NULL);
        ck_assert(same_grids(grid, opened));
        tyle_grid_destroy(grid);
        tyle_grid_destroy(opened);
        tyle_save_destroy(save);
        tyle_tileset_destroy(tileset);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, a_version_1_save_opens_whole);
    tcase_add_test(tests, a_save_has_the_documented_bytes);
    tcase_add_test(tests, every_truncation_and_every_changed_byte_is_an_error);
    tcase_add_test(tests, a_bad_header_names_its_fault);
    tcase_add_test(tests, bad_frames_are_refused_past_the_checksum);
    tcase_add_loop_test(tests, a_bad_field_is_named_past_the_checksum, 0, COUNT_OF(BAD_SECTIONS));
    tcase_add_test(tests, sizes_past_the_limits_are_refused_at_once);
    tcase_add_test(tests, unknown_kinds_are_kept_and_written_again);
    tcase_add_test(tests, runs_of_equal_cells_take_no_room);
    tcase_add_test(tests, a_grid_with_building_fields_opens_whole);
    tcase_add_test(tests, any_one_building_field_is_kept);
}
