/* The lit rays of a ray table are the bits of a word, so each cell takes two tests and one update:
 *
 *     rays        1 1 1 0 0 1 1 1     lit so far
 *     the cell    . . x x x x . .     if opaque: seen when any of these is lit, and puts them out
 *     its centre  . . . . x . . .     if transparent: seen when this is lit
 *
 * That is shadowcasting's own definition, as no shadow's edge can fall inside a ray. Every octant
 * takes the same steps, so four of them go in one vector. */
#include "near.h"

/* In a corridor all rays are soon dark. Asking after each depth would cost more than it saves. */
enum { DEPTHS_AT_A_TIME = 4 };

/* A quarter's row is half of the 33 cells round the viewer's column, in the map's order, and both
 * halves hold that column. These are the bits of the cells at a distance from it. */
#define WEST_BIT(distance) (1u << (NEAR_REACH - (distance)))
#define EAST_BIT(distance) (1u << (distance))
#define COLUMN_BITS_AT(distance)                                                                   \
    WEST_BIT(distance), EAST_BIT(distance), WEST_BIT(distance), EAST_BIT(distance)

static const Quarters COLUMN_BITS[NEAR_REACH + 1] = {
    {{COLUMN_BITS_AT(0)}},  {{COLUMN_BITS_AT(1)}},  {{COLUMN_BITS_AT(2)}},  {{COLUMN_BITS_AT(3)}},
    {{COLUMN_BITS_AT(4)}},  {{COLUMN_BITS_AT(5)}},  {{COLUMN_BITS_AT(6)}},  {{COLUMN_BITS_AT(7)}},
    {{COLUMN_BITS_AT(8)}},  {{COLUMN_BITS_AT(9)}},  {{COLUMN_BITS_AT(10)}}, {{COLUMN_BITS_AT(11)}},
    {{COLUMN_BITS_AT(12)}}, {{COLUMN_BITS_AT(13)}}, {{COLUMN_BITS_AT(14)}}, {{COLUMN_BITS_AT(15)}},
    {{COLUMN_BITS_AT(16)}},
};

/* Takes the light of some octants through one cell of each, and returns what goes on. */
static inline Vector cast_through_cell(Vector lit, RayCrossing cell, Vector open, Vector bit,
                                       Vector *seen)
{
    const Vector shadow = where_zero(open & bit) & cell.rays;
    *seen |= ~where_zero(lit & (shadow | cell.centre)) & bit;
    return lit & ~shadow;
}

static void cast_rays(const RayTable *table, int reach, const Quarters *open, Quarters *seen,
                      LitRays *light)
{
    for (size_t i = 0; i < sizeof open->vectors / sizeof *open->vectors; i++) {
        Vector steep = (Vector){0} | (uint32_t)bits_through(table->ray_count - 1);
        Vector shallow = steep;
        const RayCrossing *at = table->crossings;
        for (int depth = 0; depth < reach && any_bit(steep | shallow);) {
            depth = min_int(depth + DEPTHS_AT_A_TIME, reach);
            for (; at->depth <= depth; at++) {
                const RayCrossing cell = *at;
                steep = cast_through_cell(steep, cell, open[cell.depth].vectors[i],
                                          COLUMN_BITS[cell.column].vectors[i],
                                          &seen[cell.depth].vectors[i]);
                shallow = cast_through_cell(shallow, cell, open[cell.column].vectors[i],
                                            COLUMN_BITS[cell.depth].vectors[i],
                                            &seen[cell.column].vectors[i]);
            }
        }
        light->steep.vectors[i] = steep;
        light->shallow.vectors[i] = shallow;
    }
}

void tyle_near_cast(NearView *near, Occluders *occluders, int x, int y, int reach)
{
    uint64_t rows[2 * NEAR_REACH + 1];
    tyle_occluders_read_rows(occluders, rect_widen((TyleRect){x, y, 1, 1}, reach, reach), rows);
    const int left = x - NEAR_REACH;
    Quarters open[NEAR_REACH + 1];
    for (int distance = 0; distance <= reach; distance++) {
        const uint64_t north = rows[reach - distance] << (NEAR_REACH - reach);
        const uint64_t south = rows[reach + distance] << (NEAR_REACH - reach);
        open[distance] = (Quarters){{(uint32_t)north, (uint32_t)(north >> NEAR_REACH),
                                     (uint32_t)south, (uint32_t)(south >> NEAR_REACH)}};
        near->seen[distance] = distance == 0 ? COLUMN_BITS[0] : (Quarters){{0}};
    }
    near->on_map = bits_between(-left, occluders->grid->width - left);

    const bool is_short = reach <= SHORT_RAY_DEPTH;
    const RayTable *tables = is_short ? tyle_short_ray_table() : tyle_long_ray_tables();
    for (int i = 0; i < (is_short ? 1 : LONG_RAY_TABLES); i++) {
        cast_rays(&tables[i], reach, open, near->seen, &near->light[i]);
    }
}

/* The edges of a table that have a lit ray on one side alone, counting its two ends as dark. */
static uint64_t lit_ray_edges(const LitRays *light, bool steep, int quarter)
{
    const uint64_t rays = steep ? light->steep.of[quarter] : light->shallow.of[quarter];
    return rays ^ rays << 1;
}

/* Appends an edge. If the last is the same, light goes on into the next table, and both go. */
static int add_span_edge(Fixed *edges, int count, Fixed edge)
{
    edges[count] = edge;
    return count > 0 && edges[count - 1] == edge ? count - 1 : count + 1;
}

SlopeSpan *tyle_near_spans(const NearView *near, TyleDirection quadrant, SlopeSpan *spans)
{
    /* The quarters that hold each quadrant's slopes below 0, and above. */
    static const int halves[DIRECTION_COUNT][2] = {[TYLE_NORTH] = {QUARTER_NW, QUARTER_NE},
                                                   [TYLE_EAST] = {QUARTER_NE, QUARTER_SE},
                                                   [TYLE_SOUTH] = {QUARTER_SW, QUARTER_SE},
                                                   [TYLE_WEST] = {QUARTER_NW, QUARTER_SW}};
    const bool steep = quadrant == TYLE_NORTH || quadrant == TYLE_SOUTH;
    const RayTable *tables = tyle_long_ray_tables();
    Fixed edges[2 * LONG_RAY_TABLES * RAYS_IN_A_WORD + 1];
    int count = 0;
    for (int i = LONG_RAY_TABLES - 1; i >= 0; i--) {
        uint64_t left = lit_ray_edges(&near->light[i], steep, halves[quadrant][0]);
        for (; left != 0; left ^= bit_at(highest_bit(left))) {
            count = add_span_edge(edges, count, -tables[i].edges[highest_bit(left)]);
        }
    }
    for (int i = 0; i < LONG_RAY_TABLES; i++) {
        uint64_t left = lit_ray_edges(&near->light[i], steep, halves[quadrant][1]);
        for (; left != 0; left = without_lowest_bit(left)) {
            count = add_span_edge(edges, count, tables[i].edges[lowest_bit(left)]);
        }
    }
    for (int i = 1; i < count; i += 2) {
        *spans++ = (SlopeSpan){edges[i - 1], edges[i], NEAR_REACH + 1};
    }
    return spans;
}
