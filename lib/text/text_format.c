/* From a grid to text. Plain text is written only where none of the reader's allowances could
 * change it: each check here answers one of the reader's rules. Padded numbers,
 * such as "02,-01,", are always safe. */
#include "../map/grid.h"
#include "text_reader.h"

enum {
    BIT_SET_SIZE = 1 << 16, /* every tile id, or one of Unicode's planes */
    UNICODE_PLANES = 17
};

/* On the stack, since formatting has no way to report a lack of memory. */
typedef struct FixedBitSet {
    uint64_t words[BIT_SET_SIZE / WORD_BITS];
} FixedBitSet;

static bool bit_set_has(const FixedBitSet *set, int member)
{
    return (set->words[word_of(member)] & bit_at(member)) != 0;
}

static void bit_set_add(FixedBitSet *set, int member)
{
    set->words[word_of(member)] |= bit_at(member);
}

/* The tiles on a map, void aside, and what their glyphs are like. */
typedef struct GlyphUsage {
    FixedBitSet tiles;
    int highest_tile;
    uint32_t unicode_planes; /* one bit for each that holds a glyph */
    bool has_unwritable_glyph, has_digit, has_separator;
    bool has_other_glyph; /* one that no row of numbers holds */
} GlyphUsage;

static void note_glyph(GlyphUsage *usage, const TileKind *kind)
{
    const uint32_t glyph = kind->info.glyph;
    const bool is_separator = glyph == ' ' || glyph == ',' || glyph == ';';
    bit_set_add(&usage->tiles, kind->tile);
    usage->highest_tile = max_int(usage->highest_tile, kind->tile);
    usage->unicode_planes |= 1U << glyph / BIT_SET_SIZE;
    usage->has_unwritable_glyph |= is_control_character(glyph) || glyph == BYTE_ORDER_MARK;
    usage->has_digit |= is_digit(glyph);
    usage->has_separator |= is_separator;
    usage->has_other_glyph |= !is_digit(glyph) && !is_separator && glyph != '-' && glyph != '"';
}

static void note_glyphs(GlyphUsage *usage, const TileGrid *grid)
{
    const size_t area = rect_area(grid_bounds(grid));
    for (size_t i = 0; i < area; i++) {
        if (grid->tiles[i] != TYLE_TILE_VOID && !bit_set_has(&usage->tiles, grid->tiles[i])) {
            note_glyph(usage, tileset_kind(grid->tileset, grid->tiles[i]));
        }
    }
}

/* Whether a tile on the map has a glyph, in one plane of Unicode, that a lower id has too. */
static bool shares_a_glyph(const TyleTileset *tileset, const GlyphUsage *usage, uint32_t plane)
{
    FixedBitSet taken = {{0}};
    for (int tile = 0; tile <= usage->highest_tile; tile++) {
        const TileKind *kind = tileset_find(tileset, (TyleTile)tile);
        if (kind && kind->info.glyph / BIT_SET_SIZE == plane) {
            const int glyph = (int)(kind->info.glyph % BIT_SET_SIZE);
            if (bit_set_has(&taken, glyph) && bit_set_has(&usage->tiles, tile)) {
                return true;
            }
            bit_set_add(&taken, glyph);
        }
    }
    return false;
}

static bool glyphs_name_their_tiles(const TileGrid *grid)
{
    GlyphUsage usage = {0};
    note_glyphs(&usage, grid);
    const bool may_be_numbers =
        usage.has_digit && !usage.has_other_glyph && (usage.has_separator || grid->void_count > 0);
    if (usage.has_unwritable_glyph || may_be_numbers) {
        return false;
    }
    for (uint32_t plane = 0; plane < UNICODE_PLANES; plane++) {
        if ((usage.unicode_planes >> plane & 1) && shares_a_glyph(grid->tileset, &usage, plane)) {
            return false;
        }
    }
    return true;
}

static bool has_glyph_between(const TyleTileset *tileset, uint32_t least, uint32_t most)
{
    for (size_t i = 0; i < tileset->kinds.count; i++) {
        const uint32_t glyph = tileset->kinds.items[i].info.glyph;
        if (glyph >= least && glyph <= most) {
            return true;
        }
    }
    return false;
}

/* Void is written as spaces, which must not pass for a tile, a blank line, an indent, trailing
 * spaces or separators. */
static bool void_reads_back(const TileGrid *grid)
{
    if (has_glyph_between(grid->tileset, ' ', ' ')) {
        return false;
    }
    bool fills_first_column = false;
    bool fills_last_column = false;
    bool fills_an_odd_column = grid->width == 1;
    for (int y = 0; y < grid->height; y++) {
        bool is_blank = true;
        for (int x = 0; x < grid->width; x++) {
            if (grid_tile(grid, x, y) != TYLE_TILE_VOID) {
                is_blank = false;
                fills_first_column |= x == 0;
                fills_last_column |= x == grid->width - 1;
                fills_an_odd_column |= x % 2 == 1;
            }
        }
        if (is_blank) {
            return false;
        }
    }
    return fills_first_column && fills_last_column && fills_an_odd_column;
}

/* Whether the glyphs spell the word by which a Moving AI header is known. */
static bool spells_a_header(const TileGrid *grid)
{
    static const uint8_t word[] = "octile";
    const size_t area = rect_area(grid_bounds(grid));
    size_t matched = 0;
    for (size_t i = 0; i < area && word[matched]; i++) {
        const uint32_t glyph = lower_case(tileset_kind(grid->tileset, grid->tiles[i])->info.glyph);
        matched = glyph == word[matched] ? matched + 1 : glyph == word[0];
    }
    return !word[matched];
}

/* The tiles in a row that starts with one and has void between them all. 0 for any other row. */
static int count_spaced_tiles(const TileGrid *grid, int y)
{
    int count = 0;
    bool follows_tile = false;
    for (int x = 0; x < grid->width; x++) {
        const bool is_tile = grid_tile(grid, x, y) != TYLE_TILE_VOID;
        if (is_tile ? follows_tile : x == 0) {
            return 0;
        }
        count += is_tile;
        follows_tile = is_tile;
    }
    return count;
}

static bool looks_badly_spaced(const TileGrid *grid)
{
    const int count = count_spaced_tiles(grid, 0);
    bool looks_so = count >= FEWEST_SPACED_CELLS;
    for (int y = 1; looks_so && y < grid->height; y++) {
        looks_so = count_spaced_tiles(grid, y) == count;
    }
    return looks_so;
}

/* Whether the first row is one or two numbers, in digit glyphs, that give the size of the rest. */
static bool glyphs_spell_the_size(const TileGrid *grid)
{
    SizeScanner scanner = {0};
    for (int x = 0; x < grid->width; x++) {
        scan_size(&scanner, grid_kind(grid, x, 0)->info.glyph);
    }
    return scanned_size_is(&scanner, grid->width, grid->height - 1);
}

/* Whether bare numbers could pass for digits run together, or their first row for a size. */
static bool numbers_leave_a_doubt(const TileGrid *grid)
{
    if (grid->width == 2) {
        const SizeScanner row = {.numbers = {grid->tiles[0], grid->tiles[1]}, .count = 2};
        return scanned_size_is(&row, grid->width, grid->height - 1);
    }
    bool all_are_long = grid->width == 1 && grid->height > 1;
    for (int y = 0; all_are_long && y < grid->height; y++) {
        all_are_long = grid->tiles[y] > 9 && grid->tiles[y] != TYLE_TILE_VOID;
    }
    return all_are_long;
}

/* Counts every byte, and keeps those that fit. */
typedef struct TextWriter {
    char *buffer;
    size_t room, length;
} TextWriter;

static void write_text_byte(TextWriter *writer, char byte)
{
    if (writer->length < writer->room) {
        writer->buffer[writer->length] = byte;
    }
    writer->length++;
}

static void write_glyphs(TextWriter *writer, const TileGrid *grid)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            for (const char *byte = grid_kind(grid, x, y)->glyph; *byte; byte++) {
                write_text_byte(writer, *byte);
            }
        }
        write_text_byte(writer, '\n');
    }
}

static void write_tile_id(TextWriter *writer, TyleTile tile, int least_digits)
{
    if (tile == TYLE_TILE_VOID) {
        write_text_byte(writer, '-');
    }
    char digits[sizeof "65535"];
    int count = 0;
    for (int id = tile == TYLE_TILE_VOID ? 1 : tile; id > 0 || count < least_digits; id /= 10) {
        digits[count++] = (char)('0' + id % 10);
    }
    while (count > 0) {
        write_text_byte(writer, digits[--count]);
    }
}

/* Padded numbers have two digits or more, and each has a comma after it. */
static void write_numbers(TextWriter *writer, const TileGrid *grid, bool is_padded)
{
    for (int y = 0; y < grid->height; y++) {
        for (int x = 0; x < grid->width; x++) {
            write_tile_id(writer, grid_tile(grid, x, y), is_padded ? 2 : 1);
            if (is_padded || x + 1 < grid->width) {
                write_text_byte(writer, ',');
            }
        }
        write_text_byte(writer, '\n');
    }
}

static void write_text_map(TextWriter *writer, const TileGrid *grid)
{
    if (!glyphs_name_their_tiles(grid) || (grid->void_count > 0 && !void_reads_back(grid)) ||
        spells_a_header(grid)) {
        write_numbers(writer, grid,
                      has_glyph_between(grid->tileset, '0', '9') || numbers_leave_a_doubt(grid));
    } else if (looks_badly_spaced(grid) || glyphs_spell_the_size(grid)) {
        write_numbers(writer, grid, true);
    } else {
        write_glyphs(writer, grid);
    }
}

size_t tyle_text_format(const TileGrid *grid, char *buffer, size_t capacity)
{
    const bool has_buffer = buffer && capacity > 0;
    TextWriter writer = {buffer, has_buffer ? capacity - 1 : 0, 0};
    if (grid) {
        write_text_map(&writer, grid);
    }
    if (has_buffer) {
        buffer[writer.length < writer.room ? writer.length : writer.room] = '\0';
    }
    return writer.length;
}
