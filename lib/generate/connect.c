/* Makes all floor one area. Every area claims the wall round it, a layer at a time and all at
 * once. Where the claims of two separate areas meet, both dig back the way that they came:
 *
 *     . . < < > > . .      each claimed cell points back to its area
 *
 * The nearest areas meet first, so tunnels are short, and each cell is claimed only once. */
#include "groups.h"
#include "sketch.h"

/* What is known of a cell: one of these, or the direction of the way back, from 0 up. */
enum { UNCLAIMED = DIRECTION_COUNT, DUG, BORDER };

enum { SWERVE_PERCENT = 20 };

typedef struct Digger {
    Sketch *sketch;
    bool rough;
    Groups areas; /* of cells: an area's floor, and the wall that it has claimed */
    uint8_t *marks;
    int32_t *queue;
    int queued;
} Digger;

/* Groups the floor into its areas, and returns how many there are. */
static int group_areas(const Sketch *sketch, Groups *areas)
{
    int count = 0;
    for (int cell = 0; cell < (int)areas->count; cell++) {
        if (sketch->floor[cell]) {
            const int above = cell - sketch->map.width;
            count++;
            count -= sketch->floor[cell - 1] && groups_merge(areas, cell - 1, cell);
            count -= sketch->floor[above] && groups_merge(areas, above, cell);
        }
    }
    return count;
}

bool tyle_sketch_fill_pockets(Sketch *sketch, int least)
{
    Groups areas;
    if (!groups_init(&areas, &sketch->allocator, rect_area(sketch->map))) {
        return false;
    }
    group_areas(sketch, &areas);
    int largest = 0;
    for (int cell = 0; cell < (int)areas.count && largest < least; cell++) {
        largest = max_int(largest, groups_size(&areas, cell));
    }
    for (int cell = 0; cell < (int)areas.count; cell++) {
        if (sketch->floor[cell] && groups_size(&areas, cell) < min_int(least, largest)) {
            sketch->floor[cell] = false;
        }
    }
    groups_release(&areas, &sketch->allocator);
    return true;
}

static int neighbour(const Digger *digger, int cell, TyleDirection direction)
{
    const TylePoint step = step_towards(direction);
    return cell + sketch_index(digger->sketch, step.x, step.y);
}

static void dig_back(Digger *digger, int cell)
{
    Sketch *sketch = digger->sketch;
    int turn = TYLE_EAST; /* from the way back to the side that is widened */
    while (digger->marks[cell] != DUG) {
        const TyleDirection back = digger->marks[cell];
        digger->marks[cell] = DUG;
        sketch->floor[cell] = true;
        if (digger->rough) {
            turn = sketch_chance(sketch, SWERVE_PERCENT) ? DIRECTION_COUNT - turn : turn;
            const int side = neighbour(digger, cell, (back + turn) % DIRECTION_COUNT);
            sketch->floor[side] = digger->marks[side] != BORDER;
        }
        cell = neighbour(digger, cell, back);
    }
}

static void start_from_floor(Digger *digger)
{
    const Sketch *sketch = digger->sketch;
    for (int y = 0; y < sketch->map.height; y++) {
        for (int x = 0; x < sketch->map.width; x++) {
            const int cell = sketch_index(sketch, x, y);
            if (sketch->floor[cell]) {
                digger->marks[cell] = DUG;
                digger->queue[digger->queued++] = cell;
            } else {
                digger->marks[cell] = rect_has(sketch_inside(sketch), x, y) ? UNCLAIMED : BORDER;
            }
        }
    }
}

static void join_areas(Digger *digger)
{
    int area_count = group_areas(digger->sketch, &digger->areas);
    start_from_floor(digger);
    for (int next = 0; area_count > 1; next++) {
        const int cell = digger->queue[next];
        for (TyleDirection way = TYLE_NORTH; way <= TYLE_WEST; way += 2) {
            const int beside = neighbour(digger, cell, way);
            if (digger->marks[beside] == BORDER || !groups_merge(&digger->areas, cell, beside)) {
                continue;
            }
            if (digger->marks[beside] == UNCLAIMED) {
                digger->marks[beside] = (uint8_t)((way + TYLE_SOUTH) % DIRECTION_COUNT);
                digger->queue[digger->queued++] = beside;
            } else {
                dig_back(digger, cell);
                dig_back(digger, beside);
                area_count--;
            }
        }
    }
}

bool tyle_sketch_connect(Sketch *sketch, bool rough)
{
    const TyleAllocator *allocator = &sketch->allocator;
    const size_t area = rect_area(sketch->map);
    Digger digger = {.sketch = sketch, .rough = rough};
    digger.marks = tyle_allocate(allocator, area, sizeof *digger.marks);
    digger.queue = tyle_allocate(allocator, area, sizeof *digger.queue);
    const bool ready = digger.marks && digger.queue && groups_init(&digger.areas, allocator, area);
    if (ready) {
        sketch_open_clear(sketch);
        join_areas(&digger);
    }
    groups_release(&digger.areas, allocator);
    tyle_release(allocator, digger.marks, area, sizeof *digger.marks);
    tyle_release(allocator, digger.queue, area, sizeof *digger.queue);
    return ready;
}
