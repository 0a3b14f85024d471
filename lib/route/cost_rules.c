#include "cost_rules.h"

#define HITS_UNKNOWN UINT32_MAX

static bool kind_can_be_dug(const TileKind *kind)
{
    return (kind->info.flags & TYLE_BREAKABLE) != 0;
}

static TileCost first_cost_of_kind(const TyleMover *mover, const TileKind *kind)
{
    if (mover_is_stopped_by(mover, kind)) {
        return (TileCost){.hits = mover->dig_cost > 0 && kind_can_be_dug(kind) ? HITS_UNKNOWN : 0};
    }
    const int own = kind->tile < mover->cost_count ? mover->costs[kind->tile] : 0;
    return (TileCost){.weight = (uint16_t)(own > 0 ? own : kind_cost(kind))};
}

/* Settles the hits of a barrier and of those that it breaks to. The first walk marks them as never
 * opening, so it also ends if they break to one another in a circle. */
static void count_hits_from(CostRules *rules, const TileKind *first)
{
    const TyleTileset *tileset = rules->grid->tileset;
    const TileKind *last = first;
    uint32_t hits = 0;
    while (cost_of_kind(rules, last).hits == HITS_UNKNOWN) {
        rules->tiles.items[last - tileset->kinds.items].hits = 0;
        hits += (uint32_t)kind_hardness(last);
        last = tileset_kind(tileset, last->info.breaks_to);
    }
    const TileCost left = cost_of_kind(rules, last);
    if (left.weight == 0 && left.hits == 0) {
        return;
    }
    for (const TileKind *kind = first; kind != last;
         kind = tileset_kind(tileset, kind->info.breaks_to)) {
        rules->tiles.items[kind - tileset->kinds.items].hits = hits + left.hits;
        hits -= (uint32_t)kind_hardness(kind);
    }
}

static void widen_weights(CostRules *rules, int weight)
{
    rules->lightest = min_int(rules->lightest, weight);
    rules->heaviest = max_int(rules->heaviest, weight);
}

bool tyle_cost_rules_init(CostRules *rules, const TileGrid *grid, const TyleMover *mover)
{
    *rules = (CostRules){.grid = grid, .dig_cost = mover->dig_cost, .lightest = UINT16_MAX};
    const TileKind *kinds = grid->tileset->kinds.items;
    const size_t count = grid->tileset->kinds.count;
    if (!ARRAY_RESERVE(&grid->allocator, &rules->tiles, count)) {
        return false;
    }
    for (size_t i = 0; i < count; i++) {
        rules->tiles.items[i] = first_cost_of_kind(mover, &kinds[i]);
    }
    uint64_t most_hits = 0;
    for (size_t i = 0; i < count; i++) {
        count_hits_from(rules, &kinds[i]);
        const TileCost tile = rules->tiles.items[i];
        if (tile.weight > 0) {
            widen_weights(rules, tile.weight);
        } else if (mover->dig_cost > 0 && kind_can_be_dug(&kinds[i])) {
            widen_weights(rules, 1);
            const uint64_t hits = tile.hits > 0 ? tile.hits : (uint64_t)kind_hardness(&kinds[i]);
            most_hits = hits > most_hits ? hits : most_hits;
        }
    }
    const uint64_t layers = sizeof(Covered) / sizeof(TyleTile) + 1;
    rules->highest_toll = min_cost(most_hits * mover->dig_cost, HIGHEST_TOLL) * layers;
    return true;
}

void tyle_cost_rules_release(CostRules *rules, const TyleAllocator *allocator)
{
    ARRAY_RELEASE(allocator, &rules->tiles);
}

Price tyle_price_of_digging_at(const CostRules *rules, int x, int y)
{
    const TileGrid *grid = rules->grid;
    const TileKind *kind = grid_kind(grid, x, y);
    uint64_t hits = 0;
    for (Covered covered = grid_covered(grid, x, y);
         covered != 0 && cost_of_kind(rules, kind).weight == 0; covered = covered_pop(covered)) {
        if (!kind_can_be_dug(kind)) {
            return 0;
        }
        hits += (uint64_t)kind_hardness(kind);
        kind = tileset_kind(grid->tileset, covered_top(covered));
    }
    const TileCost lowest = cost_of_kind(rules, kind);
    if (lowest.weight == 0 && lowest.hits == 0) {
        return 0;
    }
    hits += lowest.hits;
    hits -= (uint64_t)grid_damage(grid, x, y);
    return price_of_digging(min_cost(hits, UINT32_MAX) * rules->dig_cost);
}
