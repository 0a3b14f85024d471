#include "save.h"

#include "samples.h"

#include <limits.h>
#include <string.h>

static void set_little_endian(uint8_t *out, uint64_t value, int size)
{
    for (int i = 0; i < size; i++, value /= 256) {
        out[i] = (uint8_t)(value % 256);
    }
}

size_t frame_section(uint8_t *out, uint32_t kind, const char *name, const void *body, size_t size)
{
    size_t length = 0;
    for (; name[length]; length++) {
        out[12 + length] = (uint8_t)name[length];
    }
    set_little_endian(out, kind, 4);
    set_little_endian(out + 4, length, 4);
    set_little_endian(out + 8, size, 4);
    memcpy(out + 12 + length, body, size);
    return 12 + length + size;
}

static uint32_t add_to_crc(uint32_t crc, const uint8_t *bytes, size_t size)
{
    for (size_t bit = 0; bit < 8 * size; bit++) {
        const bool carries = ((crc ^ (uint32_t)(bytes[bit / 8] >> bit % 8)) & 1) != 0;
        crc = carries ? crc >> 1 ^ 0xEDB88320u : crc >> 1;
    }
    return crc;
}

void seal_file(uint8_t *file, size_t size, uint8_t letter)
{
    const uint8_t start[] = {0x89, 0x54, 0x59, 0x4C, letter, 0x0D, 0x0A, 0x1A, 1, 0, 0, 0};
    memcpy(file, start, sizeof start);
    set_little_endian(file + 16, size, 8);
    const uint32_t crc = add_to_crc(add_to_crc(0xFFFFFFFFu, file, 12), file + 16, size - 16);
    set_little_endian(file + 12, ~crc, 4);
}

void seal_save(uint8_t *file, size_t size)
{
    seal_file(file, size, 'E');
}

static bool same_definition(const TileGrid *a, const TileGrid *b, TyleTile tile)
{
    TyleTileInfo one;
    TyleTileInfo other;
    return tyle_tileset_get(tyle_grid_tileset(a), tile, &one) == TYLE_OK &&
           tyle_tileset_get(tyle_grid_tileset(b), tile, &other) == TYLE_OK &&
           one.flags == other.flags && one.glyph == other.glyph &&
           one.join_group == other.join_group && one.cost == other.cost &&
           one.hardness == other.hardness && one.breaks_to == other.breaks_to &&
           one.placed_on == other.placed_on && one.drops == other.drops &&
           one.drop_count == other.drop_count && strcmp(one.name, other.name) == 0;
}

TyleTile dig_up(TileGrid *grid, int x, int y)
{
    const TyleTile beneath = tyle_grid_beneath(grid, x, y);
    tyle_grid_occupy(grid, x, y, false);
    tyle_grid_swap(grid, x, y, TYLE_TILE_WALL);
    tyle_break_at(grid, x, y, INT_MAX, NULL);
    return beneath;
}

static bool same_cell(TileGrid *a, TileGrid *b, int x, int y)
{
    bool same = tyle_grid_get(a, x, y) == tyle_grid_get(b, x, y) &&
                tyle_grid_damage(a, x, y) == tyle_grid_damage(b, x, y) &&
                same_definition(a, b, tyle_grid_get(a, x, y));
    for (int depth = 0; depth < 4 && same; depth++) {
        same = dig_up(a, x, y) == dig_up(b, x, y);
    }
    return same;
}

bool same_grids(const TileGrid *a, const TileGrid *b)
{
    TileGrid *one = tyle_grid_clone(a);
    TileGrid *other = tyle_grid_clone(b);
    bool same = one && other && tyle_grid_width(a) == tyle_grid_width(b) &&
                tyle_grid_height(a) == tyle_grid_height(b) &&
                same_cells(tyle_grid_occupied(a), tyle_grid_occupied(b));
    for (int y = 0; same && y < tyle_grid_height(a); y++) {
        for (int x = 0; same && x < tyle_grid_width(a); x++) {
            same = same_cell(one, other, x, y);
        }
    }
    tyle_grid_destroy(one);
    tyle_grid_destroy(other);
    return same;
}

bool same_memories(const TyleMemory *a, const TyleMemory *b)
{
    return same_grids(tyle_memory_grid(a), tyle_memory_grid(b)) &&
           same_cells(tyle_memory_visible(a), tyle_memory_visible(b)) &&
           same_cells(tyle_memory_revealed(a), tyle_memory_revealed(b));
}

bool same_saves(const TyleSave *a, const TyleSave *b)
{
    size_t size_a;
    size_t size_b;
    const void *bytes_a = tyle_save_bytes(a, &size_a);
    const void *bytes_b = tyle_save_bytes(b, &size_b);
    return a && b && size_a == size_b && memcmp(bytes_a, bytes_b, size_a) == 0;
}
