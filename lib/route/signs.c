#include "signs.h"

#include "../base/alloc.h"

#include <string.h>

bool tyle_signs_init(Signs *signs, const TyleAllocator *allocator, TyleRect map, TyleMoves moves)
{
    *signs = (Signs){.moves = moves, .map = map};
    signs->posts = tyle_allocate(allocator, rect_area(map), sizeof *signs->posts);
    return signs->posts && tyle_lanes_init(&signs->lanes, allocator, map.width, map.height);
}

void tyle_signs_release(Signs *signs, const TyleAllocator *allocator)
{
    tyle_release(allocator, signs->posts, rect_area(signs->map), sizeof *signs->posts);
    tyle_lanes_release(&signs->lanes, allocator);
}

static void forget(Signs *signs, TyleRect rect)
{
    rect = rect_clip(rect, signs->map);
    for (int y = rect.y; y < rect_bottom(rect); y++) {
        memset(&signs->posts[rect_index(signs->map, rect.x, y)], 0,
               (size_t)rect.width * sizeof *signs->posts);
    }
}

void tyle_signs_update(Signs *signs, const Plane *open, TyleRect rect)
{
    if (tyle_lanes_copy(&signs->lanes, open, rect)) {
        forget(signs, rect_widen(rect, WORD_BITS, 1));
        forget(signs, rect_widen(rect, 1, WORD_BITS));
    }
}

void tyle_signs_work_out(const Signs *signs, int x, int y)
{
    const DirectionSet open = open_neighbours(lanes_open(&signs->lanes), x, y);
    DirectionSet onward = legal_ways(signs->moves, open, open);
    for (DirectionSet runs = onward & ~sweeping_ways(signs->moves); runs != 0; runs &= runs - 1) {
        const Lane *lane = lane_towards(&signs->lanes, lowest_bit(runs));
        const int place = lane_place(lane, x, y);
        onward ^= (DirectionSet)!lane_is_open(lane, place + lane_run(lane, place, 0))
                  << lowest_bit(runs);
    }
    signs->posts[rect_index(signs->map, x, y)] = (Sign){(uint8_t)open, (uint8_t)onward};
}
