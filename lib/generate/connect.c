/* Makes all floor one area, by a breadth-first search through the walls from every area at once.
 * Each wall cell is claimed by the nearest area. Where the claims of two separate areas meet, a
 * tunnel is dug back to both:
 *
 *     . . < < > > . .      each claimed cell points back to its area
 *
 * The nearest areas meet first, so tunnels are short, and each cell is claimed only once. */
#include "disjoint_sets.h"
#include "sketch.h"

/* What is known of a cell: one of these, or the direction of the way back, from 0 up. */
enum { TUNNEL_UNCLAIMED = DIRECTION_COUNT, TUNNEL_DUG, TUNNEL_BORDER };

enum { TUNNEL_SWERVE_PERCENT = 20 };

typedef struct Tunneller {
    Sketch *sketch;
    bool rough;
    DisjointSets areas; /* of cells: an area's floor, and the wall that it has claimed */
    uint8_t *marks;
    int32_t *queue;
    int queued;
} Tunneller;

/* Unites the cells of each area of floor, and returns how many there are. */
static int find_floor_areas(const Sketch *sketch, DisjointSets *areas)
{
    int count = 0;
    for (int cell = 0; cell < (int)areas->count; cell++) {
        if (sketch->floor[cell]) {
            const int above = cell - sketch->map.width;
            count++;
            count -= sketch->floor[cell - 1] && sets_unite(areas, cell - 1, cell);
            count -= sketch->floor[above] && sets_unite(areas, above, cell);
        }
    }
    return count;
}

bool tyle_sketch_fill_pockets(Sketch *sketch, int least)
{
    DisjointSets areas;
    if (!sets_init(&areas, &sketch->allocator, rect_area(sketch->map))) {
        return false;
    }
    find_floor_areas(sketch, &areas);
    int largest = 0;
    for (int cell = 0; cell < (int)areas.count && largest < least; cell++) {
        largest = max_int(largest, sets_size(&areas, cell));
    }
    for (int cell = 0; cell < (int)areas.count; cell++) {
        if (sketch->floor[cell] && sets_size(&areas, cell) < min_int(least, largest)) {
            sketch->floor[cell] = false;
        }
    }
    sets_release(&areas, &sketch->allocator);
    return true;
}

static int tunnel_neighbour(const Tunneller *tunneller, int cell, TyleDirection direction)
{
    const TylePoint step = step_towards(direction);
    return cell + sketch_index(tunneller->sketch, step.x, step.y);
}

static void dig_tunnel_back(Tunneller *tunneller, int cell)
{
    Sketch *sketch = tunneller->sketch;
    int turn = TYLE_EAST; /* from the way back to the side that is widened */
    while (tunneller->marks[cell] != TUNNEL_DUG) {
        const TyleDirection back = tunneller->marks[cell];
        tunneller->marks[cell] = TUNNEL_DUG;
        sketch->floor[cell] = true;
        if (tunneller->rough) {
            turn = sketch_chance(sketch, TUNNEL_SWERVE_PERCENT) ? DIRECTION_COUNT - turn : turn;
            const int side = tunnel_neighbour(tunneller, cell, (back + turn) % DIRECTION_COUNT);
            sketch->floor[side] = tunneller->marks[side] != TUNNEL_BORDER;
        }
        cell = tunnel_neighbour(tunneller, cell, back);
    }
}

static void queue_floor_cells(Tunneller *tunneller)
{
    const Sketch *sketch = tunneller->sketch;
    for (int y = 0; y < sketch->map.height; y++) {
        for (int x = 0; x < sketch->map.width; x++) {
            const int cell = sketch_index(sketch, x, y);
            if (sketch->floor[cell]) {
                tunneller->marks[cell] = TUNNEL_DUG;
                tunneller->queue[tunneller->queued++] = cell;
            } else {
                tunneller->marks[cell] =
                    rect_has(sketch_inside(sketch), x, y) ? TUNNEL_UNCLAIMED : TUNNEL_BORDER;
            }
        }
    }
}

static void join_floor_areas(Tunneller *tunneller)
{
    int area_count = find_floor_areas(tunneller->sketch, &tunneller->areas);
    queue_floor_cells(tunneller);
    for (int next = 0; area_count > 1; next++) {
        const int cell = tunneller->queue[next];
        for (TyleDirection direction = TYLE_NORTH; direction <= TYLE_WEST; direction += 2) {
            const int beside = tunnel_neighbour(tunneller, cell, direction);
            if (tunneller->marks[beside] == TUNNEL_BORDER ||
                !sets_unite(&tunneller->areas, cell, beside)) {
                continue;
            }
            if (tunneller->marks[beside] == TUNNEL_UNCLAIMED) {
                tunneller->marks[beside] = (uint8_t)((direction + TYLE_SOUTH) % DIRECTION_COUNT);
                tunneller->queue[tunneller->queued++] = beside;
            } else {
                dig_tunnel_back(tunneller, cell);
                dig_tunnel_back(tunneller, beside);
                area_count--;
            }
        }
    }
}

bool tyle_sketch_connect(Sketch *sketch, bool rough)
{
    const TyleAllocator *allocator = &sketch->allocator;
    const size_t area = rect_area(sketch->map);
    Tunneller tunneller = {.sketch = sketch, .rough = rough};
    tunneller.marks = tyle_allocate(allocator, area, sizeof *tunneller.marks);
    tunneller.queue = tyle_allocate(allocator, area, sizeof *tunneller.queue);
    const bool ready =
        tunneller.marks && tunneller.queue && sets_init(&tunneller.areas, allocator, area);
    if (ready) {
        sketch_open_clear(sketch);
        join_floor_areas(&tunneller);
    }
    sets_release(&tunneller.areas, allocator);
    tyle_release(allocator, tunneller.marks, area, sizeof *tunneller.marks);
    tyle_release(allocator, tunneller.queue, area, sizeof *tunneller.queue);
    return ready;
}
