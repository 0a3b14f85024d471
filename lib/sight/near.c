/* What is lit of a fan is a word of rays, so each cell takes two tests and one update:
 *
 *     rays        1 1 1 0 0 1 1 1     lit so far
 *     the cell    . . x x x x . .     if opaque: seen when any of these is lit, and puts them out
 *     its centre  . . . . x . . .     if transparent: seen when this is lit
 *
 * That is shadowcasting's own definition, as no shadow's edge can fall inside a ray. Every octant
 * takes the same steps, so four of them go in one vector. */
#include "near.h"

#include "../base/geometry.h"

/* In a corridor a fan soon goes dark. Asking after each depth would cost more than it saves. */
enum { DEPTHS_AT_A_TIME = 4 };

/* A quarter's row is half of the 33 cells round the viewer's column, in the map's order, and both
 * halves hold that column. These are the bits of the cells at a distance from it. */
#define WEST(distance) (1u << (NEAR_REACH - (distance)))
#define EAST(distance) (1u << (distance))
#define BITS_AT(distance) WEST(distance), EAST(distance), WEST(distance), EAST(distance)

static const Quarters BITS[NEAR_REACH + 1] = {
    {{BITS_AT(0)}},  {{BITS_AT(1)}},  {{BITS_AT(2)}},  {{BITS_AT(3)}},  {{BITS_AT(4)}},
    {{BITS_AT(5)}},  {{BITS_AT(6)}},  {{BITS_AT(7)}},  {{BITS_AT(8)}},  {{BITS_AT(9)}},
    {{BITS_AT(10)}}, {{BITS_AT(11)}}, {{BITS_AT(12)}}, {{BITS_AT(13)}}, {{BITS_AT(14)}},
    {{BITS_AT(15)}}, {{BITS_AT(16)}},
};

/* Takes the light of some octants through one cell of each, and returns what goes on. */
static inline Vector cross(Vector lit, Crossing cell, Vector open, Vector bit, Vector *seen)
{
    const Vector shadow = where_zero(open & bit) & cell.rays;
    *seen |= ~where_zero(lit & (shadow | cell.centre)) & bit;
    return lit & ~shadow;
}

static void cast_fan(const Fan *fan, int reach, const Quarters *open, Quarters *seen, Light *light)
{
    for (size_t i = 0; i < sizeof open->vectors / sizeof *open->vectors; i++) {
        Vector steep = (Vector){0} | (uint32_t)bits_through(fan->ray_count - 1);
        Vector shallow = steep;
        const Crossing *at = fan->crossings;
        for (int depth = 0; depth < reach && any_bit(steep | shallow);) {
            depth = min_int(depth + DEPTHS_AT_A_TIME, reach);
            for (; at->depth <= depth; at++) {
                const Crossing cell = *at;
                steep = cross(steep, cell, open[cell.depth].vectors[i],
                              BITS[cell.column].vectors[i], &seen[cell.depth].vectors[i]);
                shallow = cross(shallow, cell, open[cell.column].vectors[i],
                                BITS[cell.depth].vectors[i], &seen[cell.column].vectors[i]);
            }
        }
        light->steep.vectors[i] = steep;
        light->shallow.vectors[i] = shallow;
    }
}

void tyle_near_cast(NearView *near, const Plane *transparent, int x, int y, int reach)
{
    const Plane plane = *transparent;
    const int left = x - NEAR_REACH;
    Quarters open[NEAR_REACH + 1];
    for (int distance = 0; distance <= reach; distance++) {
        const uint64_t north = row_bits(plane_row(&plane, max_int(y - distance, -1)), left);
        const uint64_t south =
            row_bits(plane_row(&plane, min_int(y + distance, plane.height)), left);
        open[distance] = (Quarters){{(uint32_t)north, (uint32_t)(north >> NEAR_REACH),
                                     (uint32_t)south, (uint32_t)(south >> NEAR_REACH)}};
        near->seen[distance] = distance == 0 ? BITS[0] : (Quarters){{0}};
    }
    near->on_map = bits_between(-left, plane.width - left);

    const bool is_short = reach <= SHORT_FAN_DEPTH;
    const Fan *fans = is_short ? tyle_short_fan() : tyle_long_fans();
    for (int i = 0; i < (is_short ? 1 : LONG_FANS); i++) {
        cast_fan(&fans[i], reach, open, near->seen, &near->light[i]);
    }
}

/* The edges of a fan that have a lit ray on one side alone, counting its two ends as dark. */
static uint64_t edges_of_light(const Light *light, bool steep, int quarter)
{
    const uint64_t rays = steep ? light->steep.of[quarter] : light->shallow.of[quarter];
    return rays ^ rays << 1;
}

/* Appends an edge. If the last is the same, light goes on into the next fan, and both go. */
static int add_edge(Fixed *edges, int count, Fixed edge)
{
    edges[count] = edge;
    return count > 0 && edges[count - 1] == edge ? count - 1 : count + 1;
}

Span *tyle_near_spans(const NearView *near, TyleDirection quadrant, Span *spans)
{
    /* The quarters that hold each quadrant's slopes below 0, and above. */
    static const int halves[DIRECTION_COUNT][2] = {[TYLE_NORTH] = {NORTH_WEST, NORTH_EAST},
                                                   [TYLE_EAST] = {NORTH_EAST, SOUTH_EAST},
                                                   [TYLE_SOUTH] = {SOUTH_WEST, SOUTH_EAST},
                                                   [TYLE_WEST] = {NORTH_WEST, SOUTH_WEST}};
    const bool steep = quadrant == TYLE_NORTH || quadrant == TYLE_SOUTH;
    const Fan *fans = tyle_long_fans();
    Fixed edges[2 * LONG_FANS * RAYS_IN_A_WORD + 1];
    int count = 0;
    for (int i = LONG_FANS - 1; i >= 0; i--) {
        uint64_t left = edges_of_light(&near->light[i], steep, halves[quadrant][0]);
        for (; left != 0; left ^= bit_at(highest_bit(left))) {
            count = add_edge(edges, count, -fans[i].edges[highest_bit(left)]);
        }
    }
    for (int i = 0; i < LONG_FANS; i++) {
        uint64_t left = edges_of_light(&near->light[i], steep, halves[quadrant][1]);
        for (; left != 0; left = without_lowest_bit(left)) {
            count = add_edge(edges, count, fans[i].edges[lowest_bit(left)]);
        }
    }
    for (int i = 1; i < count; i += 2) {
        *spans++ = (Span){edges[i - 1], edges[i], NEAR_REACH + 1};
    }
    return spans;
}
