/* Live regions: a labeller that is told, from the change feed, where floods go and where they
 * leak. */
#include "regions.h"

#include "../base/error.h"

_Static_assert((int)FEED_BLOCK_SIDE == BLOCK_SIDE, "the feed's blocks are the labeller's");

/* Works out afresh which cells leak, in the words that hold part of `rect`. */
static void update_region_leaks(TyleRegions *regions, TyleRect rect)
{
    rect = rect_clip(rect, grid_bounds(regions->rules.grid));
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        for (int word = word_of(rect.x); word < words_for(rect_right(rect)); word++) {
            tyle_labeller_put_leaks(&regions->labeller, word, y,
                                    flood_leaks(&regions->rules, word, y, ALL_BITS));
        }
    }
}

/* `changed` lies within one column of words. */
void tyle_regions_read_voids(TyleRegions *regions, TyleRect changed)
{
    const int word = word_of(changed.x);
    const uint64_t cells = bits_from(changed.x) & bits_through(rect_right(changed) - 1);
    uint64_t differ = 0;
    for (int y = changed.y; y < rect_bottom(changed); y++) {
        const uint64_t now = flood_leaks_into_void(&regions->rules)
                                 ? cells & ~tyle_grid_open_word(regions->rules.grid, 0, word, y)
                                 : 0;
        uint64_t *voids = plane_row(&regions->voids, y) + word;
        differ |= (*voids & cells) ^ now;
        *voids = (*voids & ~cells) | now;
    }
    if (differ != 0) {
        update_region_leaks(regions, rect_widen(changed, 1, 1));
    }
}

static bool put_region_block(TyleRegions *regions, TyleRect block)
{
    uint64_t rows[BLOCK_SIDE];
    for (int row = 0; row < block.height; row++) {
        rows[row] = flood_open_word(&regions->rules, word_of(block.x), block.y + row);
    }
    return tyle_labeller_put_block(&regions->labeller, block.x, block.y, rows);
}

/* False if there is no memory. The revision then stays, so the next call goes over it all again. */
static bool catch_up_regions(TyleRegions *regions)
{
    const Feed *feed = &regions->rules.grid->feed;
    for (FeedWalk at = feed_walk(feed, regions->revision); feed_step(&at);) {
        const TyleRect rect = at.rect;
        regions_follow_voids(regions, &at);
        if (at.by_cells ? !tyle_labeller_put(&regions->labeller, rect.x, rect.y,
                                             flood_enters(&regions->rules, rect.x, rect.y))
                        : !put_region_block(regions, rect)) {
            return false;
        }
    }
    regions->revision = feed->revision;
    labeller_settle(&regions->labeller);
    return true;
}

bool tyle_regions_init(TyleRegions *regions, const FloodRules *rules)
{
    const TileGrid *grid = rules->grid;
    regions->rules = *rules;
    regions->rules.voids = &regions->voids;
    if (!tyle_labeller_init(&regions->labeller, &grid->allocator, grid->width, grid->height,
                            flood_squeezes(rules)) ||
        !tyle_labeller_count_leaks(&regions->labeller) ||
        !tyle_plane_init(&regions->voids, &grid->allocator, grid->width, grid->height, false)) {
        return false;
    }
    update_region_leaks(regions, grid_bounds(grid));
    return catch_up_regions(regions);
}

void tyle_regions_release(TyleRegions *regions)
{
    tyle_plane_release(&regions->voids, &regions->labeller.allocator);
    tyle_labeller_release(&regions->labeller);
}

TyleRegions *tyle_regions_create(const TileGrid *grid, const TyleFloodOptions *options,
                                 TyleError *error)
{
    FloodRules rules;
    if (tyle_flood_rules_resolve(grid, options, &rules, error) != TYLE_OK) {
        return NULL;
    }
    TyleRegions *regions = tyle_allocate(&grid->allocator, 1, sizeof *regions);
    if (!regions || !tyle_regions_init(regions, &rules)) {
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
        tyle_regions_release(regions);
        tyle_release(&regions->labeller.allocator, regions, 1, sizeof *regions);
    }
}

static TyleStatus refuse_region(TyleRegion *out, TyleStatus status)
{
    if (out) {
        *out = (TyleRegion){0};
    }
    return status;
}

static TyleStatus describe_region(const TyleRegions *regions, int x, int y, TyleRegion *out)
{
    if (!grid_has(regions->rules.grid, x, y)) {
        return refuse_region(out, TYLE_OUTSIDE);
    }
    const uint32_t id = labeller_id(&regions->labeller, x, y);
    if (id == 0) {
        const bool is_void = grid_tile(regions->rules.grid, x, y) == TYLE_TILE_VOID;
        return refuse_region(out, is_void ? TYLE_OUTSIDE : TYLE_BLOCKED);
    }
    const Region *region = labeller_region(&regions->labeller, id);
    *out = (TyleRegion){id, region->area, region->leaks == 0};
    return TYLE_OK;
}

TyleStatus tyle_regions_at(TyleRegions *regions, int x, int y, TyleRegion *out)
{
    if (!regions || !out) {
        return refuse_region(out, TYLE_ERROR_ARGUMENT);
    }
    return catch_up_regions(regions) ? describe_region(regions, x, y, out)
                                     : refuse_region(out, TYLE_ERROR_MEMORY);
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
    return rect_clip(round, grid_bounds(regions->rules.grid));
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
    if (!catch_up_regions(regions)) {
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

static bool close_piece_on_trial(TyleRegions *regions, int x, int y, const TylePoint *piece,
                                 size_t count)
{
    for (size_t i = 0; i < count; i++) {
        if (grid_has(regions->rules.grid, (int64_t)x + piece[i].x, (int64_t)y + piece[i].y) &&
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
        return refuse_region(out, TYLE_ERROR_ARGUMENT);
    }
    const TyleStatus status =
        catch_up_regions(regions) && close_piece_on_trial(regions, x, y, piece, count)
            ? describe_region(regions, at_x, at_y, out)
            : refuse_region(out, TYLE_ERROR_MEMORY);
    tyle_labeller_end_trial(&regions->labeller);
    out->id = 0;
    return status;
}
