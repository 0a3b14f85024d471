/* Live regions: a labeller that is told, from the change feed, where floods go and where they
 * leak. */
#include "../base/error.h"
#include "../labeller/labeller.h"
#include "rules.h"

#include <tyle/regions.h>

_Static_assert((int)FEED_BLOCK_SIDE == BLOCK_SIDE, "the feed's blocks are the labeller's");

struct TyleRegions {
    const TileGrid *grid;
    TyleFloodOptions rules;
    const Plane *floodable; /* the grid's plane for these barriers, if it keeps one */
    uint64_t revision;      /* the grid's, when the labeller last caught up */
    Plane voids;            /* set on the void that the labeller's leaks take account of */
    Labeller labeller;
};

static uint64_t cells_on_map(const TileGrid *grid, int word)
{
    return bits_between(0, grid->width - word * WORD_BITS);
}

static uint64_t edge_leaks(const TyleRegions *regions, int word, int y)
{
    const uint32_t open_edges = ~regions->rules.flags;
    const int east = regions->grid->width - 1;
    if ((y == 0 && (open_edges & TYLE_SEALED_NORTH) != 0) ||
        (y == regions->grid->height - 1 && (open_edges & TYLE_SEALED_SOUTH) != 0)) {
        return ALL_BITS;
    }
    return (word == 0 && (open_edges & TYLE_SEALED_WEST) != 0 ? bit_at(0) : 0) |
           (word == word_of(east) && (open_edges & TYLE_SEALED_EAST) != 0 ? bit_at(east) : 0);
}

static uint64_t void_leaks(const TyleRegions *regions, int word, int y)
{
    const int x = word * WORD_BITS;
    uint64_t leaks = 0;
    for (int dy = -1; dy <= 1; dy++) {
        const uint64_t *voids = plane_row(&regions->voids, y + dy);
        leaks |= voids[word];
        if (dy == 0 || flood_squeezes(&regions->rules)) {
            leaks |= row_bits(voids, x - 1) | row_bits(voids, x + 1);
        }
    }
    return leaks;
}

/* Works out afresh which cells leak, in the words that hold part of `rect`. */
static void update_leaks(TyleRegions *regions, TyleRect rect)
{
    rect = rect_clip(rect, grid_bounds(regions->grid));
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        for (int word = word_of(rect.x); word < words_for(rect_right(rect)); word++) {
            tyle_labeller_put_leaks(&regions->labeller, word, y,
                                    edge_leaks(regions, word, y) | void_leaks(regions, word, y));
        }
    }
}

static bool update_cell(TyleRegions *regions, int x, int y)
{
    const TileGrid *grid = regions->grid;
    const bool is_void =
        flood_leaks_into_void(&regions->rules, grid) && grid_tile(grid, x, y) == TYLE_TILE_VOID;
    if (is_void != plane_has(&regions->voids, x, y)) {
        plane_put(&regions->voids, x, y, is_void);
        update_leaks(regions, (TyleRect){x - 1, y - 1, 3, 3});
    }
    const bool open = regions->floodable
                          ? plane_has(regions->floodable, x, y)
                          : !kind_is_barrier(grid_kind(grid, x, y), regions->rules.barriers);
    return tyle_labeller_put(&regions->labeller, x, y, open);
}

static void update_block_voids(TyleRegions *regions, TyleRect block)
{
    const TileGrid *grid = regions->grid;
    const int word = word_of(block.x);
    bool changed = false;
    for (int y = block.y; y < rect_bottom(block); y++) {
        const uint64_t now = flood_leaks_into_void(&regions->rules, grid)
                                 ? cells_on_map(grid, word) & ~tyle_grid_open_word(grid, 0, word, y)
                                 : 0;
        uint64_t *voids = plane_row(&regions->voids, y) + word;
        changed |= *voids != now;
        *voids = now;
    }
    if (changed) {
        update_leaks(regions, rect_widen(block, 1, 1));
    }
}

static bool update_block(TyleRegions *regions, TyleRect block)
{
    update_block_voids(regions, block);
    const int word = word_of(block.x);
    uint64_t rows[BLOCK_SIDE];
    for (int y = block.y; y < rect_bottom(block); y++) {
        rows[y - block.y] =
            regions->floodable
                ? plane_row(regions->floodable, y)[word]
                : tyle_grid_open_word(regions->grid, regions->rules.barriers, word, y);
    }
    return tyle_labeller_put_block(&regions->labeller, block.x, block.y, rows);
}

/* False if there is no memory. The revision then stays, so the next call goes over it all again. */
static bool catch_up(TyleRegions *regions)
{
    const Feed *feed = &regions->grid->feed;
    for (FeedWalk at = feed_walk(feed, regions->revision); feed_step(&at);) {
        if (at.by_cells ? !update_cell(regions, at.rect.x, at.rect.y)
                        : !update_block(regions, at.rect)) {
            return false;
        }
    }
    regions->revision = feed->revision;
    labeller_settle(&regions->labeller);
    return true;
}

static bool start(TyleRegions *regions)
{
    const TileGrid *grid = regions->grid;
    if (!tyle_labeller_init(&regions->labeller, &grid->allocator, grid->width, grid->height,
                            flood_squeezes(&regions->rules)) ||
        !tyle_plane_init(&regions->voids, &grid->allocator, grid->width, grid->height, false)) {
        return false;
    }
    update_leaks(regions, grid_bounds(grid));
    return catch_up(regions);
}

TyleRegions *tyle_regions_create(const TileGrid *grid, const TyleFloodOptions *options,
                                 TyleError *error)
{
    if (!grid) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the grid is NULL");
        return NULL;
    }
    TyleFloodOptions rules;
    if (tyle_flood_rules_resolve(options, &rules, error) != TYLE_OK) {
        return NULL;
    }
    TyleRegions *regions = tyle_allocate(&grid->allocator, 1, sizeof *regions);
    if (regions) {
        *regions = (TyleRegions){
            .grid = grid, .rules = rules, .floodable = tyle_grid_plane(grid, rules.barriers)};
    }
    if (!regions || !start(regions)) {
        tyle_regions_destroy(regions);
        tyle_fail_memory(error);
        return NULL;
    }
    tyle_succeed(error);
    return regions;
}

void tyle_regions_destroy(TyleRegions *regions)
{
    if (regions) {
        const TyleAllocator *allocator = &regions->labeller.allocator;
        tyle_plane_release(&regions->voids, allocator);
        tyle_labeller_release(&regions->labeller);
        tyle_release(allocator, regions, 1, sizeof *regions);
    }
}

static TyleStatus refuse(TyleRegion *out, TyleStatus status)
{
    if (out) {
        *out = (TyleRegion){0};
    }
    return status;
}

static TyleStatus describe(const TyleRegions *regions, int x, int y, TyleRegion *out)
{
    if (!grid_has(regions->grid, x, y)) {
        return refuse(out, TYLE_OUTSIDE);
    }
    const uint32_t id = labeller_id(&regions->labeller, x, y);
    if (id == 0) {
        const bool is_void = grid_tile(regions->grid, x, y) == TYLE_TILE_VOID;
        return refuse(out, is_void ? TYLE_OUTSIDE : TYLE_BLOCKED);
    }
    const Region *region = labeller_region(&regions->labeller, id);
    *out = (TyleRegion){id, region->area, region->leaks == 0};
    return TYLE_OK;
}

TyleStatus tyle_regions_at(TyleRegions *regions, int x, int y, TyleRegion *out)
{
    if (!regions || !out) {
        return refuse(out, TYLE_ERROR_ARGUMENT);
    }
    return catch_up(regions) ? describe(regions, x, y, out) : refuse(out, TYLE_ERROR_MEMORY);
}

/* The rectangle round the blocks that have an enclosed cell. */
static TyleRect enclosed_blocks(const TyleRegions *regions)
{
    const Labeller *labeller = &regions->labeller;
    TyleRect round = {0};
    for (size_t id = 1; id < labeller->parts.count; id++) {
        const Part *part = &labeller->parts.items[id];
        if (part->area > 0 && labeller_region(labeller, part->region)->leaks == 0) {
            round = rect_round(round, (TyleRect){part->x, part->y, BLOCK_SIDE, BLOCK_SIDE});
        }
    }
    return rect_clip(round, grid_bounds(regions->grid));
}

/* The enclosed cells of the word that starts at (x, y), found a run of open cells at a time. */
static uint64_t enclosed_word(const Labeller *labeller, int x, int y)
{
    uint64_t enclosed = 0;
    for (uint64_t open = plane_row(&labeller->open, y)[word_of(x)]; open != 0;) {
        const uint32_t id = labeller_part(labeller, x + lowest_bit(open), y)->region;
        const uint64_t later_runs = without_lowest_run(open);
        enclosed |= labeller_region(labeller, id)->leaks == 0 ? open ^ later_runs : 0;
        open = later_runs;
    }
    return enclosed;
}

TyleStatus tyle_regions_enclosed_cells(TyleRegions *regions, TyleCells *out)
{
    if (!regions || !out) {
        return cells_refuse(out, TYLE_ERROR_ARGUMENT);
    }
    if (!catch_up(regions)) {
        return cells_refuse(out, TYLE_ERROR_MEMORY);
    }
    const TyleRect frame = enclosed_blocks(regions);
    if (!tyle_cells_reset(out, frame)) {
        return cells_refuse(out, TYLE_ERROR_MEMORY);
    }
    for (int y = frame.y; y < rect_bottom(frame); y++) {
        for (int word = 0; word < cells_stride(out); word++) {
            cells_row(out, y)[word] =
                enclosed_word(&regions->labeller, frame.x + word * WORD_BITS, y);
        }
    }
    return TYLE_OK;
}

static bool try_piece(TyleRegions *regions, int x, int y, const TylePoint *piece, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (grid_has(regions->grid, (int64_t)x + piece[i].x, (int64_t)y + piece[i].y) &&
            !tyle_labeller_try_closing(&regions->labeller, x + piece[i].x, y + piece[i].y)) {
            return false;
        }
    }
    labeller_settle(&regions->labeller);
    return true;
}

TyleStatus tyle_regions_preview(TyleRegions *regions, int x, int y, const TylePoint *piece,
                                size_t count, int at_x, int at_y, TyleRegion *out)
{
    if (!regions || !out || (!piece && count > 0)) {
        return refuse(out, TYLE_ERROR_ARGUMENT);
    }
    const TyleStatus status = catch_up(regions) && try_piece(regions, x, y, piece, count)
                                  ? describe(regions, at_x, at_y, out)
                                  : refuse(out, TYLE_ERROR_MEMORY);
    tyle_labeller_end_trial(&regions->labeller);
    out->id = 0;
    return status;
}
