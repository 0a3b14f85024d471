/* The calls of text.h: options, markers, limits and memory. */
#include "oracle/text.h"
#include "support/text.h"

#include <stdlib.h>

typedef struct Sightings {
    int count;
    uint32_t glyphs[4];
    TylePoint cells[4];
} Sightings;

static void note_marker(void *context, uint32_t glyph, int x, int y)
{
    Sightings *seen = context;
    ck_assert_int_lt(seen->count, (int)COUNT_OF(seen->glyphs));
    seen->glyphs[seen->count] = glyph;
    seen->cells[seen->count++] = (TylePoint){x, y};
}

static TyleStatus status_of(const char *text, size_t size, const TyleTextOptions *options)
{
    TyleError error = {.status = TYLE_BLOCKED};
    TileGrid *grid = tyle_text_parse(text, size, options, &error);
    ck_assert((grid != NULL) == (error.status == TYLE_OK));
    ck_assert((grid != NULL) == (error.message[0] == '\0'));
    tyle_grid_destroy(grid);
    return error.status;
}

START_TEST(each_marker_is_floor_and_is_told_once_in_order)
{
    static const char *const texts[] = {
        "A goblin\n  .g.\n  \xE2\x98\xBA.#\n",
        ". g .\n\xE2\x98\xBA . #\n",
        "0,g,0\n\"\xE2\x98\xBA\",0,#\n",
    };
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        Sightings seen = {0};
        const TyleTextOptions options = {
            .markers = "#\xE2\x98\xBAgg", .on_marker = note_marker, .context = &seen};
        TileGrid *grid = tyle_text_parse(texts[i], strlen(texts[i]), &options, NULL);
        assert_tiles(grid, "...",
                           "...");
        const Sightings wanted = {3, {'g', 0x263A, '#'}, {{1, 0}, {0, 1}, {2, 1}}};
        ck_assert_int_eq(memcmp(&seen, &wanted, sizeof seen), 0);
        tyle_grid_destroy(grid);
    }
}
END_TEST

START_TEST(no_marker_is_told_when_the_text_fails)
{
    Sightings seen = {0};
    TyleTextOptions options = {.markers = "@", .on_marker = note_marker, .context = &seen};
    assert_status(status_of("@#\n#x#", 6, &options), TYLE_ERROR_FORMAT);
    assert_status(status_of("@#\n\n##", 6, &options), TYLE_ERROR_FORMAT);
    options.max_cells = 3;
    assert_status(status_of("@#\n##", 5, &options), TYLE_ERROR_LIMIT);
    ck_assert_int_eq(seen.count, 0);
}
END_TEST

START_TEST(null_and_bad_options_are_refused)
{
    assert_ok(status_of("#.x", 2, NULL));
    ck_assert_ptr_null(tyle_text_parse("x", 1, NULL, NULL));
    assert_status(status_of(NULL, 0, NULL), TYLE_ERROR_ARGUMENT);
    TyleTileset *broken = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(broken, 2, &(TyleTileInfo){.breaks_to = TILE_UNDEFINED}));
    const TyleTextOptions bad[] = {
        {.syntax = -1},
        {.syntax = TYLE_TEXT_NUMBERS + 1},
        {.syntax = INT_MIN},
        {.reserved[3] = 1},
        {.allocator = &(TyleAllocator){0}},
        {.markers = "@\xE9"},
        {.markers = "@ g"},
        {.markers = "\n"},
        {.tileset = broken},
    };
    for (size_t i = 0; i < COUNT_OF(bad); i++) {
        assert_status(status_of("#", 1, &bad[i]), TYLE_ERROR_ARGUMENT);
    }
    tyle_tileset_destroy(broken);
}
END_TEST

/* `cell` repeated along the first line, and once on each line below. */
static TyleStatus status_of_corner(const char *cell, int width, int height, uint32_t max_cells)
{
    const size_t size = strlen(cell);
    char *text = malloc((size_t)(width + height) * (size + 1));
    char *end = text;
    for (int i = 0; text && i < width + height - 1; i++) {
        *end = '\n';
        end += i >= width;
        end = (char *)memcpy(end, cell, size) + size;
    }
    Ledger ledger;
    const TyleTextOptions options = {.max_cells = max_cells, .allocator = ledger_open(&ledger)};
    ledger.cap = 1 << 22;
    const TyleStatus status = status_of(text, (size_t)(end - text), &options);
    ck_assert(status != TYLE_ERROR_LIMIT || ledger.peak_bytes < 4096);
    free(text);
    return status;
}

START_TEST(a_map_past_a_limit_is_refused_before_it_is_allocated)
{
    static const char *const cells[] = {"#", "# ", "#,", "1,"};
    const char *cell = cells[_i];
    assert_ok(status_of_corner(cell, TYLE_MAX_SIDE, 1, 0));
    assert_ok(status_of_corner(cell, 1, TYLE_MAX_SIDE, 0));
    assert_status(status_of_corner(cell, TYLE_MAX_SIDE + 1, 1, 0), TYLE_ERROR_LIMIT);
    assert_status(status_of_corner(cell, 1, TYLE_MAX_SIDE + 1, 0), TYLE_ERROR_LIMIT);
    assert_ok(status_of_corner(cell, 12, 1, 12));
    assert_status(status_of_corner(cell, 4, 3, 11), TYLE_ERROR_LIMIT);
    if (strchr(cell, ',')) {
        return; /* its rows may not be ragged */
    }
    assert_ok(status_of_corner(cell, 4, 3, 12));
    /* At a limit the map is allowed, and only the cap on memory stops it. */
    assert_status(status_of_corner(cell, 8192, 8192, 0), TYLE_ERROR_MEMORY);
    assert_status(status_of_corner(cell, 8192, 8193, 0), TYLE_ERROR_LIMIT);
    assert_status(status_of_corner(cell, 16384, 16384, UINT32_MAX), TYLE_ERROR_MEMORY);
    assert_status(status_of_corner(cell, 16384, 16385, UINT32_MAX), TYLE_ERROR_LIMIT);
}
END_TEST

START_TEST(a_text_past_a_limit_is_refused_before_its_later_rows_are_read)
{
    static const char *const starts[] = {"#", "#\n", "1,", "1,0\n", ",", " \n"};
    const size_t size = 1 << 21;
    const size_t step = strlen(starts[_i]);
    char *text = malloc(size);
    ck_assert_ptr_nonnull(text);
    for (size_t i = 0; i < size; i++) {
        text[i] = starts[_i][i % step];
    }
    TyleTileset *tileset = tileset_of_glyphs(".# ");
    text[size - 1] = *text == ' ' ? ' ' : 'x';
    assert_status(status_of(text, size, &(TyleTextOptions){.tileset = tileset}), TYLE_ERROR_LIMIT);
    tyle_tileset_destroy(tileset);
    free(text);
}
END_TEST

START_TEST(a_declared_size_is_not_allocated_on_trust)
{
    static const struct {
        const char *text;
        TyleStatus status;
    } cases[] = {
        {"type octile\nheight 8000\nwidth 8000\nmap\n.\n", TYLE_ERROR_FORMAT},
        {"type octile\nheight 9000\nwidth 9000\nmap\n.\n", TYLE_ERROR_LIMIT},
        {"type octile\nheight 1\nwidth 32769\nmap\n.\n", TYLE_ERROR_LIMIT},
        {"type octile\nheight 4294967297\nwidth 1\nmap\n.\n", TYLE_ERROR_LIMIT},
    };
    Ledger ledger;
    const TyleTextOptions options = {.allocator = ledger_open(&ledger)};
    ledger.cap = 4096;
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        assert_status(status_of(cases[i].text, strlen(cases[i].text), &options), cases[i].status);
    }
    assert_status(status_of("#", ((size_t)1 << 30) + 1, &options), TYLE_ERROR_LIMIT);
    ck_assert_uint_eq(ledger.bytes, 0);
}
END_TEST

START_TEST(each_failed_allocation_is_reported_and_leaks_nothing)
{
    /* In UTF-16, with a title that grows as it is converted, and a marker past ASCII. */
    const char *text = "\xE5\x9C\xB0\xE5\x9B\xB3\xE5\x9C\xB0\xE5\x9B\xB3\xE5\x9C\xB0\xE5\x9B\xB3\n"
                       "#\xE2\x98\xBA\xE2\x96\x88\n";
    size_t size;
    char *saved = save_text_as(text, strlen(text), LITTLE_UTF16, "\r\n", &size);
    TyleTileset *tileset = tyle_tileset_create(NULL);
    assert_ok(tyle_tileset_define(tileset, 2, &(TyleTileInfo){.glyph = 0x2588}));
    Ledger ledger;
    Sightings seen = {0};
    const TyleTextOptions options = {
        .tileset = _i ? tileset : NULL,
        .allocator = ledger_open(&ledger),
        .markers = _i ? "\xE2\x98\xBA" : "\xE2\x98\xBA\xE2\x96\x88",
        .on_marker = note_marker,
        .context = &seen,
    };
    TyleStatus status = TYLE_ERROR_MEMORY;
    size_t nth = 0;
    while (status == TYLE_ERROR_MEMORY) {
        ck_assert_int_eq(seen.count, 0);
        ledger_fail_in(&ledger, ++nth);
        status = status_of(saved, size, &options);
        ck_assert_uint_eq(ledger.bytes, 0);
    }
    assert_ok(status);
    ck_assert(nth > 5 && seen.count == 2 - _i);
    tyle_tileset_destroy(tileset);
    free(saved);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, each_marker_is_floor_and_is_told_once_in_order);
    tcase_add_test(tests, no_marker_is_told_when_the_text_fails);
    tcase_add_test(tests, null_and_bad_options_are_refused);
    tcase_add_loop_test(tests, a_map_past_a_limit_is_refused_before_it_is_allocated, 0, 4);
    tcase_add_loop_test(tests, a_text_past_a_limit_is_refused_before_its_later_rows_are_read, 0, 6);
    tcase_add_test(tests, a_declared_size_is_not_allocated_on_trust);
    tcase_add_loop_test(tests, each_failed_allocation_is_reported_and_leaks_nothing, 0, 2);
}
