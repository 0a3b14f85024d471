#include "labeller.h"

#include "../../lib/enclosure/regions.h"
#include "../../lib/labeller/parts.h"

#include <stdlib.h>
#include <string.h>

/* What the cells say that each part, region and block should hold. */
typedef struct Recount {
    const Labeller *labeller;
    TyleRect map;
    Part *parts;
    Region *regions;
    bool *is_reached;
    TylePoint *queue;
} Recount;

static bool same_block(TylePoint a, TylePoint b)
{
    return a.x / BLOCK_SIDE == b.x / BLOCK_SIDE && a.y / BLOCK_SIDE == b.y / BLOCK_SIDE;
}

static void add_to_edges(BlockEdges *edges, TylePoint at)
{
    const int x = at.x % BLOCK_SIDE;
    const int y = at.y % BLOCK_SIDE;
    edges->sides[BLOCK_EDGE_NORTH] |= y == 0 ? bit_at(x) : 0;
    edges->sides[BLOCK_EDGE_EAST] |= x == BLOCK_SIDE - 1 ? bit_at(y) : 0;
    edges->sides[BLOCK_EDGE_SOUTH] |= y == BLOCK_SIDE - 1 ? bit_at(x) : 0;
    edges->sides[BLOCK_EDGE_WEST] |= x == 0 ? bit_at(y) : 0;
}

static const char *label_fault(const Labeller *labeller, TylePoint at)
{
    const uint32_t id = *labeller_label(labeller, at.x, at.y);
    if (id == 0 || id >= labeller->parts.count) {
        return "a label that is no part";
    }
    const Part *part = &labeller->parts.items[id];
    if (part->x != at.x - at.x % BLOCK_SIDE || part->y != at.y - at.y % BLOCK_SIDE) {
        return "a cell in a part of another block";
    }
    return part->region == 0 || part->region >= labeller->regions.count ? "a part in no region"
                                                                        : NULL;
}

static const char *block_fault(const Labeller *labeller, TyleRect block)
{
    BlockEdges edges = {{0}};
    for (int y = block.y; y < rect_bottom(block); y++) {
        for (int x = block.x; x < rect_right(block); x++) {
            if (plane_has(&labeller->open, x, y)) {
                const char *fault = label_fault(labeller, (TylePoint){x, y});
                if (fault) {
                    return fault;
                }
                add_to_edges(&edges, (TylePoint){x, y});
            }
        }
    }
    return memcmp(&edges, block_edges_at(labeller, block.x, block.y), sizeof edges) != 0
               ? "a block with wrong edges"
               : NULL;
}

/* Puts the open cells that are connected to one, perhaps only within its block, in the queue. */
static size_t gather(const Recount *recount, TylePoint start, bool within_block)
{
    size_t count = 0;
    recount->queue[count++] = start;
    recount->is_reached[rect_index(recount->map, start.x, start.y)] = true;
    for (size_t i = 0; i < count; i++) {
        for (int turn = 0; turn < DIRECTION_COUNT; turn += recount->labeller->diagonals ? 1 : 2) {
            const TylePoint to = {recount->queue[i].x + step_towards(turn).x,
                                  recount->queue[i].y + step_towards(turn).y};
            if (plane_has(&recount->labeller->open, to.x, to.y) &&
                (!within_block || same_block(start, to)) &&
                !recount->is_reached[rect_index(recount->map, to.x, to.y)]) {
                recount->is_reached[rect_index(recount->map, to.x, to.y)] = true;
                recount->queue[count++] = to;
            }
        }
    }
    return count;
}

static const char *part_fault(const Recount *recount, TylePoint start)
{
    const Labeller *labeller = recount->labeller;
    const uint32_t id = *labeller_label(labeller, start.x, start.y);
    Part *counted = &recount->parts[id];
    if (counted->area > 0) {
        return "a part that is not connected";
    }
    counted->area = (uint16_t)gather(recount, start, true);
    for (size_t i = 0; i < counted->area; i++) {
        const TylePoint at = recount->queue[i];
        if (*labeller_label(labeller, at.x, at.y) != id) {
            return "two parts that touch within a block";
        }
        counted->leaks = (uint16_t)(counted->leaks + plane_has(&labeller->leaky, at.x, at.y));
        add_to_edges(&counted->edges, at);
    }
    const Part *part = &labeller->parts.items[id];
    return part->area != counted->area || part->leaks != counted->leaks ||
                   memcmp(&part->edges, &counted->edges, sizeof part->edges) != 0
               ? "a part with wrong counts or edges"
               : NULL;
}

static const char *region_fault(const Recount *recount, TylePoint start)
{
    const Labeller *labeller = recount->labeller;
    const uint32_t id = labeller_id(labeller, start.x, start.y);
    Region *counted = &recount->regions[id];
    if (counted->area > 0) {
        return "a region that is not connected";
    }
    counted->area = (uint32_t)gather(recount, start, false);
    for (size_t i = 0; i < counted->area; i++) {
        const TylePoint at = recount->queue[i];
        if (labeller_id(labeller, at.x, at.y) != id) {
            return "two regions that touch";
        }
        counted->leaks += plane_has(&labeller->leaky, at.x, at.y);
    }
    const Region *region = labeller_region(labeller, id);
    return region->area != counted->area || region->leaks != counted->leaks
               ? "a region with wrong counts"
               : NULL;
}

/* Calls `check` on one cell of each part, or of each region. */
static const char *first_fault(const Recount *recount,
                               const char *(*check)(const Recount *, TylePoint))
{
    memset(recount->is_reached, 0, rect_area(recount->map) * sizeof *recount->is_reached);
    const char *fault = NULL;
    for (int y = 0; y < recount->map.height; y++) {
        for (int x = 0; !fault && x < recount->map.width; x++) {
            if (plane_has(&recount->labeller->open, x, y) &&
                !recount->is_reached[rect_index(recount->map, x, y)]) {
                fault = check(recount, (TylePoint){x, y});
            }
        }
    }
    return fault;
}

/* Each part and region that has no cells must be on its free list, once. */
static const char *free_list_fault(const Recount *recount)
{
    const Labeller *labeller = recount->labeller;
    size_t free_parts = 0;
    for (uint32_t id = labeller->free_part; id != 0; id = labeller->parts.items[id].next) {
        if (id >= labeller->parts.count || recount->parts[id].area++ > 0 ||
            labeller->parts.items[id].area > 0) {
            return "a free part that is in use";
        }
        free_parts++;
    }
    for (uint32_t id = labeller->free_region; id != 0; id = labeller->regions.items[id].next) {
        if (id >= labeller->regions.count || recount->regions[id].area++ > 0) {
            return "a free region that is in use";
        }
    }
    for (size_t id = 1; id < labeller->parts.count; id++) {
        if (recount->parts[id].area == 0) {
            return "a part that is neither used nor free";
        }
    }
    for (size_t id = 1; id < labeller->regions.count; id++) {
        if (recount->regions[id].area == 0) {
            return "a region that is neither used nor free";
        }
    }
    return free_parts != labeller->free_part_count ? "a wrong count of free parts" : NULL;
}

static const char *recount_fault(const Recount *recount)
{
    const char *fault = NULL;
    for (int y = 0; y < recount->map.height; y += BLOCK_SIDE) {
        for (int x = 0; !fault && x < recount->map.width; x += BLOCK_SIDE) {
            fault = block_fault(recount->labeller,
                                rect_clip((TyleRect){x, y, BLOCK_SIDE, BLOCK_SIDE}, recount->map));
        }
    }
    fault = fault ? fault : first_fault(recount, part_fault);
    fault = fault ? fault : first_fault(recount, region_fault);
    return fault ? fault : free_list_fault(recount);
}

const char *labeller_fault(const TyleRegions *regions)
{
    const Labeller *labeller = &regions->labeller;
    if (labeller->stale || labeller->trial.count > 0) {
        return "a labeller that is not settled";
    }
    if (labeller->parts.count > labeller->parts.capacity ||
        labeller->regions.count > labeller->regions.capacity) {
        return "more parts or regions than there is room for";
    }
    const TyleRect map = {0, 0, labeller->open.width, labeller->open.height};
    const Recount recount = {.labeller = labeller,
                             .map = map,
                             .parts = calloc(labeller->parts.count, sizeof(Part)),
                             .regions = calloc(labeller->regions.count, sizeof(Region)),
                             .is_reached = calloc(rect_area(map), sizeof(bool)),
                             .queue = calloc(rect_area(map), sizeof(TylePoint))};
    const char *fault = recount.parts && recount.regions && recount.is_reached && recount.queue
                            ? recount_fault(&recount)
                            : "no memory to validate the labeller";
    free(recount.parts);
    free(recount.regions);
    free(recount.is_reached);
    free(recount.queue);
    return fault;
}
