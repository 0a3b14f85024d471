/* Placements, and writing a patch to a grid. */
#include "patch.h"

#include "../base/error.h"

/* An affine map of the plane: (x, y) goes to origin + x * east + y * south. */
typedef struct Transform {
    int64_t origin_x, origin_y;
    TylePoint east, south;
} Transform;

static const Transform IDENTITY_TRANSFORM = {0, 0, {1, 0}, {0, 1}};

static bool is_valid_placement(const TylePlacement *placement)
{
    return (placement->flags & ~(TYLE_PLACEMENT_MIRROR | TYLE_PLACEMENT_SKIP_VOID)) == 0 &&
           rect_is_valid(placement->from) && RESERVED_IS_ZERO(placement->reserved);
}

/* `from` stands in for the placement's own, which may be empty. */
static Transform transform_of(const TylePlacement *placement, TyleRect from)
{
    /* First into a box at (0, 0), which is then mirrored and turned within itself. */
    Transform map = {-(int64_t)from.x, -(int64_t)from.y, {1, 0}, {0, 1}};
    if (placement->flags & TYLE_PLACEMENT_MIRROR) {
        map.origin_x = from.width - 1 - map.origin_x;
        map.east.x = -1;
    }
    for (uint32_t turn = 0; turn < (uint32_t)placement->turns % 4; turn++) {
        const int64_t height = turn % 2 == 0 ? from.height : from.width;
        map = (Transform){height - 1 - map.origin_y,
                          map.origin_x,
                          {-map.east.y, map.east.x},
                          {-map.south.y, map.south.x}};
    }
    map.origin_x += placement->to.x;
    map.origin_y += placement->to.y;
    return map;
}

/* Moves a point, unless that would put it outside the rectangle from `least` to `most`. */
static bool transform_within(const Transform *map, TylePoint *point, TylePoint least,
                             TylePoint most)
{
    const int64_t x =
        map->origin_x + (int64_t)point->x * map->east.x + (int64_t)point->y * map->south.x;
    const int64_t y =
        map->origin_y + (int64_t)point->x * map->east.y + (int64_t)point->y * map->south.y;
    if (x < least.x || x > most.x || y < least.y || y > most.y) {
        return false;
    }
    *point = (TylePoint){(int32_t)x, (int32_t)y};
    return true;
}

TyleStatus tyle_placement_point(const TylePlacement *placement, TylePoint *point)
{
    if (!point ||
        (placement && (!is_valid_placement(placement) || rect_is_empty(placement->from)))) {
        return TYLE_ERROR_ARGUMENT;
    }
    const Transform map = placement ? transform_of(placement, placement->from) : IDENTITY_TRANSFORM;
    return transform_within(&map, point, (TylePoint){INT32_MIN, INT32_MIN},
                            (TylePoint){INT32_MAX, INT32_MAX})
               ? TYLE_OK
               : TYLE_ERROR_LIMIT;
}

typedef struct Paste {
    TileGrid *grid;
    const TylePatch *patch;
    Transform map;
    bool skips_void;
} Paste;

/* Finds where a cell lands. False if it is left out. */
static bool find_landing(const Paste *paste, const PatchCell *cell, TylePoint *at)
{
    *at = (TylePoint){cell->x, cell->y};
    return !(paste->skips_void && cell->tile == TYLE_TILE_VOID) &&
           transform_within(&paste->map, at, (TylePoint){0, 0},
                            (TylePoint){paste->grid->width - 1, paste->grid->height - 1});
}

/* Checks the cells that land, makes room for them in the grid, and counts them. */
static TyleStatus reserve_paste(const Paste *paste, size_t *count)
{
    TyleStatus status = TYLE_OK;
    for (size_t i = 0; i < paste->patch->cells.count && status == TYLE_OK; i++) {
        const PatchCell *cell = &paste->patch->cells.items[i];
        TylePoint at;
        if (find_landing(paste, cell, &at)) {
            status = tyle_grid_reserve_whole(paste->grid, at.x, at.y, patch_cell_whole(cell));
            ++*count;
        }
    }
    return status;
}

/* `replaced`, unless it is NULL, gets the cells that were landed on. It may be the patch's own
 * array, since each cell is read before anything is written at or after its place. */
static void write_paste(const Paste *paste, PatchCell *replaced)
{
    for (size_t i = 0; i < paste->patch->cells.count; i++) {
        const PatchCell cell = paste->patch->cells.items[i];
        TylePoint at;
        if (find_landing(paste, &cell, &at)) {
            if (replaced) {
                *replaced++ = patch_cell_at(at.x, at.y, grid_whole_cell(paste->grid, at.x, at.y));
            }
            tyle_grid_put_whole(paste->grid, at.x, at.y, patch_cell_whole(&cell));
        }
    }
}

/* Puts cells into row-major order by a radix sort, a byte at a time. Four passes between the two
 * arrays end in the first. */
static void sort_patch_cells(PatchCell *cells, PatchCell *scratch, size_t count)
{
    for (int shift = 0; shift < 32; shift += 8) {
        const PatchCell *from = shift % 16 == 0 ? cells : scratch;
        PatchCell *to = shift % 16 == 0 ? scratch : cells;
        uint32_t starts[UINT8_MAX + 2] = {0};
        for (size_t i = 0; i < count; i++) {
            starts[(uint8_t)(patch_cell_order(&from[i]) >> shift) + 1]++;
        }
        for (int byte = 0; byte < UINT8_MAX; byte++) {
            starts[byte + 1] += starts[byte];
        }
        for (size_t i = 0; i < count; i++) {
            to[starts[(uint8_t)(patch_cell_order(&from[i]) >> shift)]++] = from[i];
        }
    }
}

/* False, with nothing changed, if there is no memory. */
static bool write_paste_with_undo(const Paste *paste, size_t count, TylePatch *undo)
{
    const bool keeps_order = count < 2 || (paste->map.east.x == 1 && paste->map.south.y == 1);
    PatchCell *scratch =
        keeps_order ? NULL : tyle_reallocate(&undo->allocator, NULL, 0, count, sizeof *scratch);
    const bool has_room =
        (keeps_order || scratch) && ARRAY_RESERVE(&undo->allocator, &undo->cells, count);
    if (has_room) {
        write_paste(paste, undo->cells.items);
        undo->cells.count = count;
        if (scratch) {
            sort_patch_cells(undo->cells.items, scratch, count);
        }
    }
    tyle_release(&undo->allocator, scratch, count, sizeof *scratch);
    return has_room;
}

TyleStatus tyle_patch_apply(TileGrid *grid, const TylePatch *patch, const TylePlacement *placement,
                            TylePatch *undo)
{
    if (!grid || !patch || (placement && !is_valid_placement(placement))) {
        return TYLE_ERROR_ARGUMENT;
    }
    Paste paste = {grid, patch, IDENTITY_TRANSFORM, false};
    if (placement) {
        paste.map = transform_of(
            placement, rect_is_empty(placement->from) ? tyle_patch_bounds(patch) : placement->from);
        paste.skips_void = (placement->flags & TYLE_PLACEMENT_SKIP_VOID) != 0;
    }
    size_t count = 0;
    TyleStatus status = reserve_paste(&paste, &count);
    if (status == TYLE_OK && !undo) {
        write_paste(&paste, NULL);
    } else if (status == TYLE_OK && !write_paste_with_undo(&paste, count, undo)) {
        status = TYLE_ERROR_MEMORY;
    }
    tyle_grid_settle(grid);
    return status;
}
