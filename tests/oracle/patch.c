#include "oracle/patch.h"

#include "oracle/samples.h"
#include "oracle/save.h"

#include <stdlib.h>
#include <string.h>

static void *allocate_or_abort(size_t size)
{
    void *block = malloc(size);
    if (!block) {
        abort();
    }
    return block;
}

static size_t area_of(const TileGrid *grid)
{
    return (size_t)tyle_grid_width(grid) * (size_t)tyle_grid_height(grid);
}

bool same_plain_cells(const PlainCell *a, const PlainCell *b, size_t count)
{
    return memcmp(a, b, count * sizeof *a) == 0;
}

PlainCell *plain_cells_of(const TileGrid *grid)
{
    PlainCell *cells = allocate_or_abort(area_of(grid) * sizeof *cells);
    TileGrid *dug = tyle_grid_clone(grid);
    PlainCell *cell = cells;
    for (int y = 0; y < tyle_grid_height(grid); y++) {
        for (int x = 0; x < tyle_grid_width(grid); x++, cell++) {
            cell->tile = tyle_grid_get(grid, x, y);
            cell->damage = (uint16_t)tyle_grid_damage(grid, x, y);
            for (int depth = 0; depth < MOST_PLAIN_COVERED; depth++) {
                cell->covered[depth] = dig_up(dug, x, y);
            }
        }
    }
    tyle_grid_destroy(dug);
    return cells;
}

bool has_plain_cells(const TileGrid *grid, const PlainCell *cells)
{
    PlainCell *found = plain_cells_of(grid);
    const bool same = same_plain_cells(found, cells, area_of(grid));
    free(found);
    return same;
}

void build_at_random(TileGrid *grid, TyleRandom *random, int edits)
{
    static const TyleTile grounds[] = {TYLE_TILE_FLOOR, TILE_GRASS, TILE_PLANK, TILE_MUD};
    for (int i = 0; i < edits; i++) {
        const TylePoint at = random_cell(random, grid);
        switch (random_between(random, 0, 5)) {
        case 0:
            tyle_grid_set(grid, at.x, at.y, random_tile(random));
            break;
        case 1:
            for (int left = random_between(random, 1, 4); left > 0; left--) {
                tyle_grid_swap(grid, at.x, at.y, grounds[random_between(random, 0, 3)]);
                tyle_place_at(grid, at.x, at.y, random_tile(random), NULL);
            }
            break;
        case 2:
            tyle_grid_swap(grid, at.x, at.y, TILE_ROCK);
            tyle_break_at(grid, at.x, at.y, random_between(random, 1, 3), NULL);
            break;
        case 3:
            tyle_repair_at(grid, at.x, at.y, 1);
            break;
        case 4:
            for (int dx = random_between(random, 0, 5); dx >= 0; dx--) {
                tyle_place_at(grid, at.x + dx, at.y, TILE_PLANK, NULL);
            }
            break;
        default:
            tyle_break_at(grid, at.x, at.y, 1, NULL);
        }
    }
}

TylePlacement random_placement(TyleRandom *random, const TileGrid *grid)
{
    TylePlacement placement = {.to = random_cell(random, grid)};
    placement.to.x -= random_between(random, 0, 3);
    placement.to.y -= random_between(random, 0, 3);
    placement.turns = random_between(random, -5, 5);
    placement.flags = tyle_random_below(random, 4);
    if (random_chance(random, 67)) {
        const TylePoint corner = random_cell(random, grid);
        placement.from = (TyleRect){corner.x - 2, corner.y - 2, random_between(random, 1, 9), 0};
        placement.from.height = random_between(random, 1, 9);
    }
    return placement;
}

TylePoint place_plainly(const TylePlacement *placement, const TyleCells *all, TylePoint cell)
{
    if (!placement) {
        return cell;
    }
    TyleRect box = placement->from;
    if (box.width == 0 || box.height == 0) {
        tyle_cells_bounds(all, &box);
    }
    cell = (TylePoint){cell.x - box.x, cell.y - box.y};
    if (placement->flags & TYLE_PLACEMENT_MIRROR) {
        cell.x = box.width - 1 - cell.x;
    }
    for (int turns = (placement->turns % 4 + 4) % 4; turns > 0; turns--) {
        cell = (TylePoint){box.height - 1 - cell.y, cell.x};
        box = (TyleRect){0, 0, box.height, box.width};
    }
    return (TylePoint){cell.x + placement->to.x, cell.y + placement->to.y};
}

void seal_patch(uint8_t *bytes, size_t size)
{
    seal_file(bytes, size, 'P');
}

uint8_t *bytes_of_patch(const TylePatch *patch, size_t *size)
{
    *size = tyle_patch_encode(patch, NULL, 0);
    uint8_t *bytes = allocate_or_abort(*size);
    tyle_patch_encode(patch, bytes, *size);
    return bytes;
}

bool same_patches(const TylePatch *a, const TylePatch *b)
{
    size_t size_a;
    size_t size_b;
    uint8_t *bytes_a = bytes_of_patch(a, &size_a);
    uint8_t *bytes_b = bytes_of_patch(b, &size_b);
    const bool same = size_a == size_b && memcmp(bytes_a, bytes_b, size_a) == 0;
    free(bytes_a);
    free(bytes_b);
    return same;
}
