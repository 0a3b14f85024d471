/* Rooms and corridors. The lattice is cut in two, again and again, into plots, and each plot gets
 * a room. Plots that touch are then linked in random order: always if their rooms are not yet
 * connected, and else now and then, for a loop. All measures here are in nodes. */
#include "groups.h"
#include "lattice.h"

enum {
    LEAST_ROOM_SIDE = 2,
    LEAST_PLOT_WIDTH = 4,
    LEAST_PLOT_HEIGHT = 3,
    MOST_PLOT_WIDTH = 10,
    MOST_PLOT_HEIGHT = 8,
    SMALL_MAP_NODES = 100, /* up to this, plots are as small as they can be, to fit several */
    LOOP_PERCENT = 20
};

typedef struct Plot {
    TyleRect ground, room;
} Plot;

typedef struct Link {
    int32_t one, other; /* plots */
} Link;

typedef struct Dungeon {
    Sketch *sketch;
    Lattice lattice;
    ARRAY(Plot) plots;
    ARRAY(Link) links;
    int32_t *owners; /* each node's plot */
    Groups connected;
} Dungeon;

/* Cuts the east or south part off `ground`. False if it stays whole. */
static bool cut(Dungeon *dungeon, TyleRect *ground, TyleRect *rest)
{
    Sketch *sketch = dungeon->sketch;
    const bool small = rect_area(dungeon->lattice.nodes) <= SMALL_MAP_NODES;
    const int least_width = LEAST_PLOT_WIDTH - small;
    const int least_height = LEAST_PLOT_HEIGHT - small;
    const bool wide = ground->width > (small ? 2 * least_width - 1 : MOST_PLOT_WIDTH);
    const bool tall = ground->height > (small ? 2 * least_height - 1 : MOST_PLOT_HEIGHT);
    *rest = *ground;
    if (wide && (!tall || ground->width > ground->height)) {
        const int margin = max_int(least_width, ground->width / 4);
        ground->width = sketch_roll(sketch, margin, ground->width - margin);
        rest->x += ground->width;
        rest->width -= ground->width;
    } else if (tall) {
        const int margin = max_int(least_height, ground->height / 4);
        ground->height = sketch_roll(sketch, margin, ground->height - margin);
        rest->y += ground->height;
        rest->height -= ground->height;
    }
    return wide || tall;
}

static bool divide(Dungeon *dungeon)
{
    const TyleAllocator *allocator = &dungeon->sketch->allocator;
    if (!ARRAY_PUSH(allocator, &dungeon->plots, (Plot){.ground = dungeon->lattice.nodes})) {
        return false;
    }
    for (size_t i = 0; i < dungeon->plots.count;) {
        TyleRect rest;
        if (!cut(dungeon, &dungeon->plots.items[i].ground, &rest)) {
            i++;
        } else if (!ARRAY_PUSH(allocator, &dungeon->plots, (Plot){.ground = rest})) {
            return false;
        }
    }
    return true;
}

/* A room's side: from half of its plot's to nearly all, so that there is space for corridors. */
static int roll_side(Sketch *sketch, int plot_side)
{
    return sketch_roll(sketch, max_int(LEAST_ROOM_SIDE, plot_side / 2),
                       plot_side > LEAST_PLOT_HEIGHT ? plot_side - 1 : plot_side);
}

static bool dig_rooms(Dungeon *dungeon)
{
    Sketch *sketch = dungeon->sketch;
    for (size_t i = 0; i < dungeon->plots.count; i++) {
        const TyleRect ground = dungeon->plots.items[i].ground;
        TyleRect *room = &dungeon->plots.items[i].room;
        room->width = roll_side(sketch, ground.width);
        room->height = roll_side(sketch, ground.height);
        room->x = sketch_roll(sketch, ground.x, rect_right(ground) - room->width);
        room->y = sketch_roll(sketch, ground.y, rect_bottom(ground) - room->height);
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

static int32_t *owner_of(const Dungeon *dungeon, int x, int y)
{
    return &dungeon->owners[rect_index(dungeon->lattice.nodes, x, y)];
}

static void mark_owners(Dungeon *dungeon)
{
    for (size_t i = 0; i < dungeon->plots.count; i++) {
        const TyleRect ground = dungeon->plots.items[i].ground;
        for (int y = ground.y; y < rect_bottom(ground); y++) {
            for (int x = ground.x; x < rect_right(ground); x++) {
                *owner_of(dungeon, x, y) = (int32_t)i;
            }
        }
    }
}

/* Lists a link from a plot to each one that lies along `edge`, a line of nodes just outside it. */
static bool list_links_along(Dungeon *dungeon, int plot, TyleRect edge)
{
    int last = plot;
    edge = rect_clip(edge, dungeon->lattice.nodes);
    for (int y = edge.y; y < rect_bottom(edge); y++) {
        for (int x = edge.x; x < rect_right(edge); x++) {
            const int other = *owner_of(dungeon, x, y);
            if (other != last &&
                !ARRAY_PUSH(&dungeon->sketch->allocator, &dungeon->links, (Link){plot, other})) {
                return false;
            }
            last = other;
        }
    }
    return true;
}

static bool list_links(Dungeon *dungeon)
{
    mark_owners(dungeon);
    for (int plot = 0; plot < (int)dungeon->plots.count; plot++) {
        const TyleRect ground = dungeon->plots.items[plot].ground;
        const TyleRect east = {rect_right(ground), ground.y, 1, ground.height};
        const TyleRect south = {ground.x, rect_bottom(ground), ground.width, 1};
        if (!list_links_along(dungeon, plot, east) || !list_links_along(dungeon, plot, south)) {
            return false;
        }
    }
    return true;
}

/* Along one axis, picks where a corridor ends in each of two rooms: level, if the rooms allow. */
static void pick_ends(Sketch *sketch, int one_start, int one_end, int other_start, int other_end,
                      int32_t *one, int32_t *other)
{
    const int start = max_int(one_start, other_start);
    const int end = min_int(one_end, other_end);
    if (start < end) {
        *one = *other = sketch_roll(sketch, start, end - 1);
    } else {
        *one = sketch_roll(sketch, one_start, one_end - 1);
        *other = sketch_roll(sketch, other_start, other_end - 1);
    }
}

/* A corridor is straight, or has one bend. */
static void dig_corridor(Dungeon *dungeon, TyleRect one, TyleRect other)
{
    Sketch *sketch = dungeon->sketch;
    TylePoint from;
    TylePoint to;
    pick_ends(sketch, one.x, rect_right(one), other.x, rect_right(other), &from.x, &to.x);
    pick_ends(sketch, one.y, rect_bottom(one), other.y, rect_bottom(other), &from.y, &to.y);
    const TylePoint bend =
        sketch_chance(sketch, 50) ? (TylePoint){from.x, to.y} : (TylePoint){to.x, from.y};
    sketch_open(sketch, lattice_span(&dungeon->lattice, from, bend));
    sketch_open(sketch, lattice_span(&dungeon->lattice, bend, to));
}

static void dig_corridors(Dungeon *dungeon)
{
    Link *links = dungeon->links.items;
    for (int left = (int)dungeon->links.count; left > 0; left--) {
        const int picked = sketch_roll(dungeon->sketch, 0, left - 1);
        const Link link = links[picked];
        links[picked] = links[left - 1];
        if (groups_merge(&dungeon->connected, link.one, link.other) ||
            sketch_chance(dungeon->sketch, LOOP_PERCENT)) {
            dig_corridor(dungeon, dungeon->plots.items[link.one].room,
                         dungeon->plots.items[link.other].room);
        }
    }
}

bool tyle_sketch_rooms(Sketch *sketch)
{
    const TyleAllocator *allocator = &sketch->allocator;
    Dungeon dungeon = {.sketch = sketch, .lattice = lattice_over(sketch)};
    const size_t node_count = rect_area(dungeon.lattice.nodes);
    dungeon.owners = tyle_allocate(allocator, node_count, sizeof *dungeon.owners);
    const bool ready = dungeon.owners && divide(&dungeon) && dig_rooms(&dungeon) &&
                       list_links(&dungeon) &&
                       groups_init(&dungeon.connected, allocator, dungeon.plots.count);
    if (ready) {
        dig_corridors(&dungeon);
    }
    groups_release(&dungeon.connected, allocator);
    tyle_release(allocator, dungeon.owners, node_count, sizeof *dungeon.owners);
    ARRAY_RELEASE(allocator, &dungeon.plots);
    ARRAY_RELEASE(allocator, &dungeon.links);
    return ready && tyle_sketch_connect(sketch, false);
}
