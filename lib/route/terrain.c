#include "terrain.h"

_Static_assert((int)FEED_BLOCK_SIDE == (int)BLOCK_SIDE, "the feed's blocks are the labeller's");

/* Heavier than any tile, so that a body weighs this if any cell under it does. */
enum { CLOSED_WEIGHT = UINT16_MAX + 1 };

static bool lay_out_weights(Terrain *terrain)
{
    terrain->lightest = terrain->rules.lightest;
    if (terrain->rules.lightest >= terrain->rules.heaviest) {
        return true;
    }
    const size_t area = rect_area(grid_bounds(terrain->grid));
    terrain->weights.count = terrain->weights.capacity = area;
    terrain->weights.items = tyle_allocate(&terrain->allocator, area, sizeof(uint16_t));
    terrain->tally.count = terrain->tally.capacity = (size_t)terrain->rules.heaviest + 1;
    terrain->tally.items =
        tyle_allocate(&terrain->allocator, terrain->tally.count, sizeof(uint32_t));
    if (!terrain->weights.items || !terrain->tally.items) {
        return false;
    }
    terrain->tally.items[0] = (uint32_t)area;
    return true;
}

bool tyle_terrain_init(Terrain *terrain, const TileGrid *grid, const TyleMover *mover)
{
    *terrain = (Terrain){.allocator = grid->allocator, .grid = grid, .mover = *mover};
    terrain->mover.costs = NULL;
    terrain->mover.cost_count = 0;
    const TyleAllocator *allocator = &terrain->allocator;
    /* Under the other rules a diagonal step has an open side, so it connects nothing new. */
    const bool diagonals = mover->moves == TYLE_8_WAY_SQUEEZE;
    if (!tyle_cost_rules_init(&terrain->rules, grid, mover) ||
        !tyle_labeller_init(&terrain->regions, allocator, grid->width, grid->height, diagonals) ||
        (terrain_is_dug(terrain) &&
         !tyle_plane_init(&terrain->undug, allocator, grid->width, grid->height, false)) ||
        !lay_out_weights(terrain)) {
        return false;
    }
    if (mover->footprint == 1 && !terrain_is_dug(terrain) && terrain->weights.count == 0) {
        terrain->grid_plane = mover_grid_plane(mover, grid);
    }
    return true;
}

void tyle_terrain_release(Terrain *terrain)
{
    tyle_cost_rules_release(&terrain->rules, &terrain->allocator);
    tyle_labeller_release(&terrain->regions);
    tyle_plane_release(&terrain->undug, &terrain->allocator);
    ARRAY_RELEASE(&terrain->allocator, &terrain->weights);
    ARRAY_RELEASE(&terrain->allocator, &terrain->tally);
}

/* The weight of the dearest cell in the body's column from (x, y) down, without digging. */
static int weight_of_column(const Terrain *terrain, int x, int y)
{
    const int bottom = y + (int)terrain->mover.footprint;
    if (!grid_has(terrain->grid, x, bottom - 1)) {
        return CLOSED_WEIGHT;
    }
    int heaviest = 0;
    for (; y < bottom; y++) {
        const int weight = cell_weight(&terrain->rules, x, y);
        heaviest = max_int(heaviest, weight > 0 ? weight : CLOSED_WEIGHT);
    }
    return heaviest;
}

/* True if that changes it. */
static bool put_weight(Terrain *terrain, int x, int y, uint16_t weight)
{
    uint16_t *held = &terrain->weights.items[grid_index(terrain->grid, x, y)];
    if (*held == weight) {
        return false;
    }
    terrain->tally.items[*held]--;
    terrain->tally.items[weight]++;
    *held = weight;
    terrain->lightest = weight > 0 ? min_int(terrain->lightest, weight) : terrain->lightest;
    return true;
}

/* Reads up to a word of positions from (x, y) eastwards, and returns those that are open. Sets
 * `*repriced` if one of them may cost something else than it did. */
static uint64_t survey_positions(Terrain *terrain, int x, int y, int count, bool *repriced)
{
    if (terrain->grid_plane) {
        return row_bits(plane_row(terrain->grid_plane, y), x) & bits_between(0, count);
    }
    const int side = (int)terrain->mover.footprint;
    int columns[WORD_BITS + LARGEST_FOOTPRINT] = {0};
    for (int i = 0; i < count + side - 1; i++) {
        columns[i] = weight_of_column(terrain, x + i, y);
    }
    uint64_t open = 0;
    for (int i = 0; i < count; i++) {
        int weight = columns[i];
        for (int further = 1; further < side; further++) {
            weight = max_int(weight, columns[i + further]);
        }
        if (terrain_is_dug(terrain)) {
            plane_put(&terrain->undug, x + i, y, weight != CLOSED_WEIGHT);
            if (weight == CLOSED_WEIGHT &&
                tyle_price_of_digging_at(&terrain->rules, x + i, y) != 0) {
                weight = 1;
            }
            *repriced = true; /* tolls are not kept, so there is none to compare with */
        }
        open |= (uint64_t)(weight != CLOSED_WEIGHT) << i;
        if (terrain->weights.count > 0) {
            *repriced |=
                put_weight(terrain, x + i, y, weight != CLOSED_WEIGHT ? (uint16_t)weight : 0);
        }
    }
    return open;
}

/* Reads a rectangle of positions, up to a word wide, of which few have changed. */
static bool read_positions(Terrain *terrain, TyleRect rect, bool *repriced)
{
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        const uint64_t open = survey_positions(terrain, rect.x, y, rect.width, repriced);
        uint64_t flips = open ^ row_bits(plane_row(terrain_open(terrain), y), rect.x);
        for (flips &= bits_between(0, rect.width); flips != 0; flips = without_lowest_bit(flips)) {
            const int i = lowest_bit(flips);
            *repriced = true;
            if (!tyle_labeller_put(&terrain->regions, rect.x + i, y, (open & bit_at(i)) != 0)) {
                return false;
            }
        }
    }
    return true;
}

/* Reads a block's positions, and those to its north and west from which the body reaches in. */
static bool read_block_of_positions(Terrain *terrain, TyleRect block, bool *repriced)
{
    *repriced = true;
    uint64_t rows[BLOCK_SIDE];
    for (int i = 0; i < block.height; i++) {
        rows[i] = survey_positions(terrain, block.x, block.y + i, block.width, repriced);
    }
    const TyleRect map = grid_bounds(terrain->grid);
    const int back = (int)terrain->mover.footprint - 1;
    const TyleRect north = {block.x, block.y - back, block.width, back};
    const TyleRect west = {block.x - back, block.y - back, back, block.height + back};
    return tyle_labeller_put_block(&terrain->regions, block.x, block.y, rows) &&
           read_positions(terrain, rect_clip(north, map), repriced) &&
           read_positions(terrain, rect_clip(west, map), repriced);
}

bool tyle_terrain_read(Terrain *terrain, const FeedWalk *at, TyleRect *changed)
{
    const TyleRect over = terrain_positions_over(terrain, at->rect);
    bool repriced = false;
    const bool read = at->by_cells ? read_positions(terrain, over, &repriced)
                                   : read_block_of_positions(terrain, at->rect, &repriced);
    *changed = repriced ? over : (TyleRect){0, 0, 0, 0};
    return read;
}

void tyle_terrain_settle(Terrain *terrain)
{
    labeller_settle(&terrain->regions);
    while (terrain->lightest < terrain->rules.heaviest &&
           terrain->tally.items[terrain->lightest] == 0) {
        terrain->lightest++;
    }
}

bool tyle_terrain_is_beside(const Terrain *terrain, TylePoint at, TylePoint cell)
{
    const TylePoint closest = rect_nearest_point(mover_body(&terrain->mover, at.x, at.y), cell);
    const int across = abs_int(closest.x - cell.x);
    const int down = abs_int(closest.y - cell.y);
    if (across != 1 || down != 1) {
        return across + down == 1;
    }
    return allows_diagonal(terrain->mover.moves,
                           cell_weight(&terrain->rules, closest.x, cell.y) > 0,
                           cell_weight(&terrain->rules, cell.x, closest.y) > 0);
}
