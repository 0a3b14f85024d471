/* Making patches, and reading them. */
#include "patch.h"

TylePatch *tyle_patch_create(const TyleAllocator *allocator)
{
    TyleAllocator resolved;
    if (!tyle_allocator_resolve(allocator, &resolved)) {
        return NULL;
    }
    TylePatch *patch = tyle_allocate(&resolved, 1, sizeof *patch);
    if (patch) {
        patch->allocator = resolved;
    }
    return patch;
}

void tyle_patch_destroy(TylePatch *patch)
{
    if (patch) {
        ARRAY_RELEASE(&patch->allocator, &patch->cells);
        tyle_release(&patch->allocator, patch, 1, sizeof *patch);
    }
}

static size_t count_cells_on_map(const TileGrid *grid, const TyleCells *cells)
{
    size_t count = 0;
    for (WordWalk at = cells_words(cells, grid_bounds(grid)); words_step(&at);) {
        count += (size_t)count_bits(at.members);
    }
    return count;
}

TyleStatus tyle_patch_capture(const TileGrid *grid, const TyleCells *cells, TylePatch *out)
{
    if (!grid || !out) {
        return patch_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const size_t count = cells ? count_cells_on_map(grid, cells) : rect_area(grid_bounds(grid));
    if (!ARRAY_RESERVE(&out->allocator, &out->cells, count)) {
        return patch_refuse(out, TYLE_ERROR_MEMORY);
    }
    PatchCell *next = out->cells.items;
    if (cells) {
        for (CellWalk at = cells_walk(cells, grid_bounds(grid)); cells_step(&at);) {
            *next++ = patch_cell_at(at.x, at.y, grid_whole_cell(grid, at.x, at.y));
        }
    } else {
        for (int y = 0; y < grid->height; y++) {
            for (int x = 0; x < grid->width; x++) {
                *next++ = patch_cell_at(x, y, grid_whole_cell(grid, x, y));
            }
        }
    }
    out->cells.count = count;
    return TYLE_OK;
}

TyleRect tyle_patch_bounds(const TylePatch *patch)
{
    TyleRect bounds = {0, 0, 0, 0};
    for (size_t i = 0; i < patch->cells.count; i++) {
        const PatchCell *cell = &patch->cells.items[i];
        bounds = rect_round(bounds, (TyleRect){cell->x, cell->y, 1, 1});
    }
    return bounds;
}

TyleStatus tyle_patch_cells(const TylePatch *patch, TyleCells *out)
{
    if (!patch || !out) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    tyle_cells_clear(out);
    if (patch->cells.count > 0 && !tyle_cells_cover(out, tyle_patch_bounds(patch))) {
        return TYLE_ERROR_MEMORY;
    }
    for (size_t i = 0; i < patch->cells.count; i++) {
        cells_put(out, patch->cells.items[i].x, patch->cells.items[i].y);
    }
    return TYLE_OK;
}

TyleTile tyle_patch_get(const TylePatch *patch, int x, int y)
{
    if (!patch || !rect_has((TyleRect){0, 0, TYLE_MAX_SIDE, TYLE_MAX_SIDE}, x, y)) {
        return TYLE_TILE_VOID;
    }
    const uint32_t wanted = patch_cell_order(&(PatchCell){.x = (uint16_t)x, .y = (uint16_t)y});
    for (size_t low = 0, high = patch->cells.count; low < high;) {
        const size_t middle = low + (high - low) / 2;
        const PatchCell *cell = &patch->cells.items[middle];
        if (patch_cell_order(cell) == wanted) {
            return cell->tile;
        }
        if (patch_cell_order(cell) < wanted) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return TYLE_TILE_VOID;
}
