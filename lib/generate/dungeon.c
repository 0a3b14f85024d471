/* Rooms and corridors, by binary space partitioning. The lattice is split in two again and again,
 * and each rectangle that is left, a plot, gets a room. Plots that touch are then linked in random
 * order, as in Kruskal's algorithm: always if their rooms are not yet connected, and else now and
 * then, for a loop. Short corridors go first. Plots are measured in nodes of the lattice. */
#include "disjoint_sets.h"
#include "lattice.h"

enum {
    LEAST_PLOT_WIDTH = 4,
    LEAST_PLOT_HEIGHT = 3,
    MOST_PLOT_WIDTH = 10,
    MOST_PLOT_HEIGHT = 7,
    TIGHT_PLOT_SIDE = 4,   /* up to this, a room may fill its plot */
    SMALL_MAP_NODES = 100, /* up to this, plots are smaller, so that several fit */
    LOOP_PERCENT = 35
};

/* In cells. */
enum { ANY_CORRIDOR = 0, SHORT_CORRIDOR = 8, CORRIDOR_STEP = 4, LONG_CORRIDOR = 20 };

typedef struct Plot {
    TyleRect extent, room;
} Plot;

typedef struct PlotLink {
    int32_t one, other; /* plots */
} PlotLink;

/* Straight, or with one bend. */
typedef struct Corridor {
    TyleRect legs[2]; /* in cells */
} Corridor;

typedef struct Dungeon {
    Sketch *sketch;
    Lattice lattice;
    ARRAY(Plot) plots;
    ARRAY(PlotLink) links;
    int32_t *node_plots; /* each node's plot */
    DisjointSets connected;
} Dungeon;

/* Cuts the east or south part off `extent`. False if it stays whole. */
static bool split_plot(Dungeon *dungeon, TyleRect *extent, TyleRect *rest)
{
    Sketch *sketch = dungeon->sketch;
    const bool small = rect_area(dungeon->lattice.nodes) <= SMALL_MAP_NODES;
    const int least_width = LEAST_PLOT_WIDTH - small;
    const int least_height = LEAST_PLOT_HEIGHT - small;
    const int too_wide = small ? 2 * least_width : MOST_PLOT_WIDTH + 1;
    const int too_tall =
        small ? 2 * least_height + sketch_roll(sketch, 0, 2) : MOST_PLOT_HEIGHT + 1;
    const bool wide = extent->width >= too_wide;
    const bool tall = extent->height >= too_tall;
    *rest = *extent;
    if (wide && (!tall || extent->width > extent->height)) {
        const int margin = max_int(least_width, extent->width / 4);
        extent->width = sketch_roll(sketch, margin, extent->width - margin);
        rest->x += extent->width;
        rest->width -= extent->width;
    } else if (tall) {
        const int margin = max_int(least_height, extent->height / 4);
        extent->height = sketch_roll(sketch, margin, extent->height - margin);
        rest->y += extent->height;
        rest->height -= extent->height;
    }
    return wide || tall;
}

static bool partition_lattice(Dungeon *dungeon)
{
    const TyleAllocator *allocator = &dungeon->sketch->allocator;
    if (!ARRAY_PUSH(allocator, &dungeon->plots, (Plot){.extent = dungeon->lattice.nodes})) {
        return false;
    }
    for (size_t i = 0; i < dungeon->plots.count;) {
        TyleRect rest;
        if (!split_plot(dungeon, &dungeon->plots.items[i].extent, &rest)) {
            i++;
        } else if (!ARRAY_PUSH(allocator, &dungeon->plots, (Plot){.extent = rest})) {
            return false;
        }
    }
    return true;
}

/* A room's side: more than half of its plot's, and so at least 2. */
static int roll_room_side(Sketch *sketch, int plot_side)
{
    return sketch_roll(sketch, plot_side / 2 + 1,
                       plot_side > TIGHT_PLOT_SIDE ? plot_side - 1 : plot_side);
}

static bool dig_rooms(Dungeon *dungeon)
{
    Sketch *sketch = dungeon->sketch;
    for (size_t i = 0; i < dungeon->plots.count; i++) {
        const TyleRect extent = dungeon->plots.items[i].extent;
        TyleRect *room = &dungeon->plots.items[i].room;
        room->width = roll_room_side(sketch, extent.width);
        room->height = roll_room_side(sketch, extent.height);
        room->width = min_int(room->width, 2 * room->height + 1);
        room->height = min_int(room->height, room->width + 1);
        room->x = sketch_roll(sketch, extent.x, rect_right(extent) - room->width);
        room->y = sketch_roll(sketch, extent.y, rect_bottom(extent) - room->height);
        const TylePoint first = {room->x, room->y};
        const TylePoint last = {rect_right(*room) - 1, rect_bottom(*room) - 1};
        const TyleRect cells = lattice_span(&dungeon->lattice, first, last);
        sketch_open(sketch, cells);
        if (!ARRAY_PUSH(&sketch->allocator, &sketch->rooms, cells)) {
            return false;
        }
    }
    return true;
}

static int32_t *plot_at_node(const Dungeon *dungeon, int x, int y)
{
    return &dungeon->node_plots[rect_index(dungeon->lattice.nodes, x, y)];
}

static void mark_plot_nodes(Dungeon *dungeon)
{
    for (size_t i = 0; i < dungeon->plots.count; i++) {
        const TyleRect extent = dungeon->plots.items[i].extent;
        for (int y = extent.y; y < rect_bottom(extent); y++) {
            for (int x = extent.x; x < rect_right(extent); x++) {
                *plot_at_node(dungeon, x, y) = (int32_t)i;
            }
        }
    }
}

/* Lists a link from a plot to each one that lies along `edge`, a line of nodes just outside it. */
static bool list_plot_links_along(Dungeon *dungeon, int plot, TyleRect edge)
{
    int last = plot;
    edge = rect_clip(edge, dungeon->lattice.nodes);
    for (int y = edge.y; y < rect_bottom(edge); y++) {
        for (int x = edge.x; x < rect_right(edge); x++) {
            const int other = *plot_at_node(dungeon, x, y);
            if (other != last && !ARRAY_PUSH(&dungeon->sketch->allocator, &dungeon->links,
                                             (PlotLink){plot, other})) {
                return false;
            }
            last = other;
        }
    }
    return true;
}

static bool list_plot_links(Dungeon *dungeon)
{
    mark_plot_nodes(dungeon);
    for (int plot = 0; plot < (int)dungeon->plots.count; plot++) {
        const TyleRect extent = dungeon->plots.items[plot].extent;
        const TyleRect east = {rect_right(extent), extent.y, 1, extent.height};
        const TyleRect south = {extent.x, rect_bottom(extent), extent.width, 1};
        if (!list_plot_links_along(dungeon, plot, east) ||
            !list_plot_links_along(dungeon, plot, south)) {
            return false;
        }
    }
    return true;
}

/* Along one axis, picks where a corridor ends in each of two rooms: level if the rooms allow, and
 * else on the sides that face each other, or a node short of them. */
static void pick_corridor_ends(Sketch *sketch, int one_start, int one_end, int other_start,
                               int other_end, int32_t *one, int32_t *other)
{
    const int start = max_int(one_start, other_start);
    const int end = min_int(one_end, other_end);
    if (start < end) {
        *one = *other = sketch_roll(sketch, start, end - 1);
    } else {
        const int before = end - 1 - sketch_roll(sketch, 0, 1);
        const int after = start + sketch_roll(sketch, 0, 1);
        *one = one_start < other_start ? before : after;
        *other = one_start < other_start ? after : before;
    }
}

static Corridor plan_corridor(Dungeon *dungeon, PlotLink link)
{
    Sketch *sketch = dungeon->sketch;
    const TyleRect one = dungeon->plots.items[link.one].room;
    const TyleRect other = dungeon->plots.items[link.other].room;
    TylePoint from;
    TylePoint to;
    pick_corridor_ends(sketch, one.x, rect_right(one), other.x, rect_right(other), &from.x, &to.x);
    pick_corridor_ends(sketch, one.y, rect_bottom(one), other.y, rect_bottom(other), &from.y,
                       &to.y);
    const TylePoint bend =
        sketch_chance(sketch, 50) ? (TylePoint){from.x, to.y} : (TylePoint){to.x, from.y};
    return (Corridor){
        {lattice_span(&dungeon->lattice, from, bend), lattice_span(&dungeon->lattice, bend, to)}};
}

/* Whether a leg neither crosses nor runs beside any floor but the two rooms that it links. */
static bool leg_keeps_apart(const Sketch *sketch, TyleRect leg, PlotLink link)
{
    const TyleRect sides = rect_widen(leg, leg.height > 1 ? 2 : 0, leg.width > 1 ? 2 : 0);
    const TyleRect near = rect_clip(sides, sketch->map);
    for (int y = near.y; y < rect_bottom(near); y++) {
        for (int x = near.x; x < rect_right(near); x++) {
            if (sketch->floor[sketch_index(sketch, x, y)] &&
                !rect_has(sketch->rooms.items[link.one], x, y) &&
                !rect_has(sketch->rooms.items[link.other], x, y)) {
                return false;
            }
        }
    }
    return true;
}

static bool corridor_is_tidy(const Sketch *sketch, const Corridor *corridor, PlotLink link,
                             size_t most_cells)
{
    return rect_area(corridor->legs[0]) + rect_area(corridor->legs[1]) <= most_cells &&
           leg_keeps_apart(sketch, corridor->legs[0], link) &&
           leg_keeps_apart(sketch, corridor->legs[1], link);
}

static void shuffle_plot_links(Dungeon *dungeon)
{
    PlotLink *links = dungeon->links.items;
    for (int last = (int)dungeon->links.count - 1; last > 0; last--) {
        const int picked = sketch_roll(dungeon->sketch, 0, last);
        const PlotLink link = links[picked];
        links[picked] = links[last];
        links[last] = link;
    }
}

/* One round of digging. It considers tidy corridors of up to `most_cells`, some of which make
 * loops, and leaves the other links for later. With ANY_CORRIDOR it digs what it must. */
static void dig_corridors(Dungeon *dungeon, size_t most_cells)
{
    Sketch *sketch = dungeon->sketch;
    const bool choosy = most_cells != ANY_CORRIDOR;
    size_t left = 0;
    for (size_t i = 0; i < dungeon->links.count; i++) {
        const PlotLink link = dungeon->links.items[i];
        const Corridor corridor = plan_corridor(dungeon, link);
        if (choosy && !corridor_is_tidy(sketch, &corridor, link, most_cells)) {
            dungeon->links.items[left++] = link;
        } else if (sets_unite(&dungeon->connected, link.one, link.other) ||
                   (choosy && sketch_chance(sketch, LOOP_PERCENT))) {
            sketch_open(sketch, corridor.legs[0]);
            sketch_open(sketch, corridor.legs[1]);
        }
    }
    dungeon->links.count = left;
}

bool tyle_sketch_rooms(Sketch *sketch)
{
    const TyleAllocator *allocator = &sketch->allocator;
    Dungeon dungeon = {.sketch = sketch, .lattice = lattice_over(sketch)};
    const size_t node_count = rect_area(dungeon.lattice.nodes);
    dungeon.node_plots = tyle_allocate(allocator, node_count, sizeof *dungeon.node_plots);
    const bool ready = dungeon.node_plots && partition_lattice(&dungeon) && dig_rooms(&dungeon) &&
                       list_plot_links(&dungeon) &&
                       sets_init(&dungeon.connected, allocator, dungeon.plots.count);
    if (ready) {
        shuffle_plot_links(&dungeon);
        for (size_t most_cells = SHORT_CORRIDOR; most_cells <= LONG_CORRIDOR;
             most_cells += CORRIDOR_STEP) {
            dig_corridors(&dungeon, most_cells);
        }
        dig_corridors(&dungeon, ANY_CORRIDOR);
    }
    sets_release(&dungeon.connected, allocator);
    tyle_release(allocator, dungeon.node_plots, node_count, sizeof *dungeon.node_plots);
    ARRAY_RELEASE(allocator, &dungeon.plots);
    ARRAY_RELEASE(allocator, &dungeon.links);
    return ready && sketch_join_clear(sketch);
}
