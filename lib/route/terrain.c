#include "terrain.h"

_Static_assert((int)FEED_BLOCK_SIDE == (int)BLOCK_SIDE, "the feed's blocks are the labeller's");

/* Dearer than any tile, so that a body costs this if any cell under it does. */
enum { CLOSED = UINT16_MAX + 1 };

static int cost_of_kind(const TyleMover *mover, const TileKind *kind)
{
    if (!mover_is_stopped_by(mover, kind)) {
        const int own = kind->tile < mover->cost_count ? mover->costs[kind->tile] : 0;
        return own > 0 ? own : kind_cost(kind);
    }
    return mover_digs(mover) && (kind->info.flags & TYLE_BREAKABLE) != 0 ? 1 : CLOSED;
}

static bool lay_out_costs(Terrain *terrain)
{
    const TyleTileset *tileset = terrain->grid->tileset;
    terrain->cheapest = CLOSED;
    for (size_t i = 0; i < tileset->kinds.count; i++) {
        const int cost = cost_of_kind(&terrain->mover, &tileset->kinds.items[i]);
        terrain->cheapest = min_int(terrain->cheapest, cost);
        terrain->dearest = max_int(terrain->dearest, cost != CLOSED ? cost : 0);
    }
    if (terrain->cheapest >= terrain->dearest) {
        return true;
    }
    const size_t area = rect_area(grid_bounds(terrain->grid));
    terrain->costs.count = terrain->costs.capacity = area;
    terrain->costs.items = tyle_allocate(&terrain->allocator, area, sizeof(uint16_t));
    terrain->tally.count = terrain->tally.capacity = (size_t)terrain->dearest + 1;
    terrain->tally.items =
        tyle_allocate(&terrain->allocator, terrain->tally.count, sizeof(uint32_t));
    if (!terrain->costs.items || !terrain->tally.items) {
        return false;
    }
    terrain->tally.items[0] = (uint32_t)area;
    return true;
}

bool tyle_terrain_init(Terrain *terrain, const TileGrid *grid, const TyleMover *mover)
{
    *terrain = (Terrain){.allocator = grid->allocator, .grid = grid, .mover = *mover};
    const TyleAllocator *allocator = &terrain->allocator;
    if (!ARRAY_RESERVE(allocator, &terrain->own_costs, mover->cost_count)) {
        return false;
    }
    for (size_t i = 0; i < mover->cost_count; i++) {
        terrain->own_costs.items[i] = mover->costs[i];
    }
    terrain->mover.costs = terrain->own_costs.items;
    const int width = grid->width;
    const int height = grid->height;
    /* Under the other rules a diagonal step has an open side, so it connects nothing new. */
    const bool diagonals = mover->moves == TYLE_8_WAY_SQUEEZE;
    if (!tyle_labeller_init(&terrain->regions, allocator, width, height, diagonals) ||
        (mover_digs(mover) && !tyle_plane_init(&terrain->undug, allocator, width, height, false)) ||
        (mover_may_jump(mover) &&
         !tyle_signs_init(&terrain->signs, allocator, grid_bounds(grid), mover->moves)) ||
        !lay_out_costs(terrain)) {
        return false;
    }
    if (mover->footprint == 1 && !mover_digs(mover) && terrain->costs.count == 0) {
        terrain->grid_plane = mover_grid_plane(mover, grid);
    }
    return true;
}

void tyle_terrain_release(Terrain *terrain)
{
    tyle_labeller_release(&terrain->regions);
    tyle_plane_release(&terrain->undug, &terrain->allocator);
    tyle_signs_release(&terrain->signs, &terrain->allocator);
    ARRAY_RELEASE(&terrain->allocator, &terrain->own_costs);
    ARRAY_RELEASE(&terrain->allocator, &terrain->costs);
    ARRAY_RELEASE(&terrain->allocator, &terrain->tally);
}

/* The cost of the dearest cell in the body's column from (x, y) down. */
static int cost_of_column(const Terrain *terrain, int x, int y)
{
    const int bottom = y + (int)terrain->mover.footprint;
    if (!grid_has(terrain->grid, x, bottom - 1)) {
        return CLOSED;
    }
    int dearest = 0;
    for (; y < bottom; y++) {
        dearest = max_int(dearest, cost_of_kind(&terrain->mover, grid_kind(terrain->grid, x, y)));
    }
    return dearest;
}

static void put_cost(Terrain *terrain, int x, int y, int cost)
{
    uint16_t *held = &terrain->costs.items[grid_index(terrain->grid, x, y)];
    terrain->tally.items[*held]--;
    *held = cost != CLOSED ? (uint16_t)cost : 0;
    terrain->tally.items[*held]++;
    if (cost != CLOSED) {
        terrain->cheapest = min_int(terrain->cheapest, cost);
        terrain->dearest = max_int(terrain->dearest, cost);
    }
}

/* Reads up to a word of positions from (x, y) eastwards, and returns those that are open. */
static uint64_t survey_row(Terrain *terrain, int x, int y, int count)
{
    const TyleMover *mover = &terrain->mover;
    const int side = (int)mover->footprint;
    if (terrain->grid_plane) {
        return row_bits(plane_row(terrain->grid_plane, y), x) & bits_between(0, count);
    }
    int columns[WORD_BITS + LARGEST_FOOTPRINT] = {0};
    for (int i = 0; i < count + side - 1; i++) {
        columns[i] = cost_of_column(terrain, x + i, y);
    }
    uint64_t open = 0;
    for (int i = 0; i < count; i++) {
        int cost = columns[i];
        for (int further = 1; further < side; further++) {
            cost = max_int(cost, columns[i + further]);
        }
        open |= (uint64_t)(cost != CLOSED) << i;
        if (terrain->costs.count > 0) {
            put_cost(terrain, x + i, y, cost);
        }
        if (mover_digs(mover)) {
            plane_put(&terrain->undug, x + i, y,
                      !mover_is_stopped_by(mover, grid_kind(terrain->grid, x + i, y)));
        }
    }
    return open;
}

static void update_signs(Terrain *terrain, TyleRect rect)
{
    if (mover_may_jump(&terrain->mover) && !rect_is_empty(rect)) {
        tyle_signs_update(&terrain->signs, terrain_open(terrain), rect);
    }
}

/* Reads a rectangle of positions, up to a word wide, of which few have changed. */
static bool read_positions(Terrain *terrain, TyleRect rect)
{
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        const uint64_t open = survey_row(terrain, rect.x, y, rect.width);
        uint64_t flips = open ^ row_bits(plane_row(terrain_open(terrain), y), rect.x);
        for (flips &= bits_between(0, rect.width); flips != 0; flips = without_lowest_bit(flips)) {
            const int i = lowest_bit(flips);
            if (!tyle_labeller_put(&terrain->regions, rect.x + i, y, (open & bit_at(i)) != 0)) {
                return false;
            }
        }
    }
    update_signs(terrain, rect);
    return true;
}

/* Reads a block's positions, and those to its north and west from which the body reaches in. */
static bool read_block(Terrain *terrain, TyleRect block)
{
    uint64_t rows[BLOCK_SIDE];
    for (int i = 0; i < block.height; i++) {
        rows[i] = survey_row(terrain, block.x, block.y + i, block.width);
    }
    if (!tyle_labeller_put_block(&terrain->regions, block.x, block.y, rows)) {
        return false;
    }
    update_signs(terrain, block);

    const TyleRect map = grid_bounds(terrain->grid);
    const int back = (int)terrain->mover.footprint - 1;
    const TyleRect north = {block.x, block.y - back, block.width, back};
    const TyleRect west = {block.x - back, block.y - back, back, block.height + back};
    return read_positions(terrain, rect_clip(north, map)) &&
           read_positions(terrain, rect_clip(west, map));
}

static void narrow_cost_range(Terrain *terrain)
{
    while (terrain->cheapest < terrain->dearest && terrain->tally.items[terrain->cheapest] == 0) {
        terrain->cheapest++;
    }
    while (terrain->cheapest < terrain->dearest && terrain->tally.items[terrain->dearest] == 0) {
        terrain->dearest--;
    }
}

bool tyle_terrain_catch_up(Terrain *terrain)
{
    const Feed *feed = &terrain->grid->feed;
    for (FeedWalk at = feed_walk(feed, terrain->revision); feed_step(&at);) {
        const bool read =
            at.by_cells
                ? read_positions(terrain, terrain_positions_over(terrain, at.rect.x, at.rect.y))
                : read_block(terrain, at.rect);
        if (!read) {
            return false;
        }
    }
    terrain->revision = feed->revision;
    labeller_settle(&terrain->regions);
    narrow_cost_range(terrain);
    return true;
}
