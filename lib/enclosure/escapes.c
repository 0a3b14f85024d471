/* A maximum flow in rounds. A round measures how far each node is from a leak, then sends an escape
 * from each start that has none, depth first and always trying the nearest node first. A new escape
 * that meets an older one may take over its tail, and the older one goes on by another way: that
 * is a move backwards along its trail.
 *
 * The first escape of a round follows fresh distances, so it gets out if any can. Later ones take
 * them as a hint, which lets one round route many escapes of different lengths.
 *
 * When no start can reach a leak, the flow is maximal. The sites whose exit still reaches a leak,
 * but whose entrance does not, are then the minimum cut that lies nearest to the leaks. */
#include "escapes.h"

#include "../base/bits.h"

/* The two nodes of a cell. */
enum { ENTRANCE, EXIT };

/* A mark is a distance, or one of these. TRIED is a flag on a distance, which makes it larger than
 * any other: the node is on the trail, or has proved a dead end in this round. */
#define TRIED UINT32_C(0x80000000)
#define CUT_OFF (UINT32_MAX - 1)
#define CLOSED UINT32_MAX

/* Node 0 is on the closed border. */
enum { NO_NODE = 0, MOST_MOVES = DIRECTION_COUNT + 1 };

static Node node_of(size_t cell, int side)
{
    return (Node)cell * 2 + (Node)side;
}

static int side_of(Node node)
{
    return (int)(node & 1);
}

static Node other_side(Node node)
{
    return node ^ 1;
}

/* The node of a neighbour that faces this one: an entrance for an exit, and the reverse. */
static Node facing(const Escapes *escapes, Node node, int neighbour)
{
    return other_side(node) + (Node)(2 * escapes->to_neighbour[neighbour]);
}

static bool ground_is(const Escapes *escapes, Node node, int kind)
{
    return (escapes->ground[node / 2] & kind) != 0;
}

static bool is_taken(const Escapes *escapes, size_t site)
{
    return escapes->links[node_of(site, ENTRANCE)] != 0;
}

static size_t node_count(const Escapes *escapes)
{
    return 2 * rect_area(escapes->frame);
}

bool tyle_escapes_init(Escapes *escapes, const TyleAllocator *allocator, TyleRect area,
                       bool diagonals)
{
    *escapes = (Escapes){.allocator = allocator, .frame = rect_widen(area, 1, 1)};
    for (TyleDirection direction = 0; direction < DIRECTION_COUNT; direction += diagonals ? 1 : 2) {
        const TylePoint step = step_towards(direction);
        escapes->to_neighbour[escapes->neighbour_count++] = step.y * escapes->frame.width + step.x;
    }
    const size_t nodes = node_count(escapes);
    escapes->ground = tyle_allocate(allocator, nodes / 2, sizeof *escapes->ground);
    escapes->links = tyle_allocate(allocator, nodes, sizeof *escapes->links);
    escapes->marks = tyle_reallocate(allocator, NULL, 0, nodes, sizeof *escapes->marks);
    escapes->nodes = tyle_reallocate(allocator, NULL, 0, nodes, sizeof *escapes->nodes);
    return escapes->ground && escapes->links && escapes->marks && escapes->nodes;
}

void tyle_escapes_release(Escapes *escapes)
{
    const size_t nodes = node_count(escapes);
    tyle_release(escapes->allocator, escapes->ground, nodes / 2, sizeof *escapes->ground);
    tyle_release(escapes->allocator, escapes->links, nodes, sizeof *escapes->links);
    tyle_release(escapes->allocator, escapes->marks, nodes, sizeof *escapes->marks);
    tyle_release(escapes->allocator, escapes->nodes, nodes, sizeof *escapes->nodes);
}

/* Lists where one more escape could go from a node, if it leaves cells by their EXIT; or where it
 * could have come from, if by their ENTRANCE. Some of those listed may be closed. */
static inline int list_moves(const Escapes *escapes, Node node, int leaves_by, Node *moves)
{
    const bool is_leaving = side_of(node) == leaves_by;
    int count = 0;
    /* A site is crossed forwards while it is free, and backwards while it is taken. */
    if (ground_is(escapes, node, GROUND_PASSAGE) || is_leaving == is_taken(escapes, node / 2)) {
        moves[count++] = other_side(node);
    }
    if (is_leaving) {
        for (int neighbour = 0; neighbour < escapes->neighbour_count; neighbour++) {
            moves[count++] = facing(escapes, node, neighbour);
        }
    } else {
        for (uint64_t left = escapes->links[node]; left != 0; left = without_lowest_bit(left)) {
            moves[count++] = facing(escapes, node, lowest_bit(left));
        }
    }
    return count;
}

static bool is_way_out(const Escapes *escapes, Node node)
{
    return side_of(node) == EXIT && ground_is(escapes, node, GROUND_LEAKS);
}

/* Marks each node with its distance from a way out, searching breadth first from all of them. */
static void measure(Escapes *escapes)
{
    uint32_t *marks = escapes->marks;
    Node *queue = escapes->nodes;
    size_t end = 0;
    for (size_t cell = 0; cell < rect_area(escapes->frame); cell++) {
        const int ground = escapes->ground[cell];
        /* A start's entrance belongs to the keep, and no escape gains by going back there. */
        marks[node_of(cell, ENTRANCE)] = ground == 0 || (ground & GROUND_START) ? CLOSED : CUT_OFF;
        marks[node_of(cell, EXIT)] = ground == 0 ? CLOSED : CUT_OFF;
        if (ground & GROUND_LEAKS) {
            marks[node_of(cell, EXIT)] = 0;
            queue[end++] = node_of(cell, EXIT);
        }
    }
    for (size_t next = 0; next < end; next++) {
        Node moves[MOST_MOVES];
        const int count = list_moves(escapes, queue[next], ENTRANCE, moves);
        const uint32_t distance = marks[queue[next]] + 1;
        for (int i = 0; i < count; i++) {
            if (marks[moves[i]] == CUT_OFF) {
                marks[moves[i]] = distance;
                queue[end++] = moves[i];
            }
        }
    }
}

/* Of the untried nodes one move on, the nearest to a way out; or NO_NODE. */
static Node best_move(const Escapes *escapes, Node node)
{
    Node moves[MOST_MOVES];
    const int count = list_moves(escapes, node, EXIT, moves);
    Node best = NO_NODE;
    uint32_t least = TRIED;
    for (int i = 0; i < count; i++) {
        if (escapes->marks[moves[i]] < least) {
            least = escapes->marks[moves[i]];
            best = moves[i];
        }
    }
    return best;
}

/* Records an escape's move: forwards it links two cells, and backwards it takes their link away.
 * Two passages need no link, since any number of escapes may go either way between them. */
static void record_move(Escapes *escapes, Node from, Node to)
{
    if (to == other_side(from) ||
        (ground_is(escapes, from, GROUND_PASSAGE) && ground_is(escapes, to, GROUND_PASSAGE))) {
        return;
    }
    int neighbour = 0;
    while (facing(escapes, from, neighbour) != to) {
        neighbour++;
    }
    escapes->links[from] ^= (uint8_t)bit_at(neighbour);
    escapes->links[to] ^= (uint8_t)bit_at(neighbour ^ escapes->neighbour_count / 2);
}

/* Tries to route an escape from the exit of a start. */
static bool escape_from(Escapes *escapes, Node start)
{
    Node *trail = escapes->nodes;
    size_t last = 0;
    trail[0] = start;
    while (!is_way_out(escapes, trail[last])) {
        escapes->marks[trail[last]] |= TRIED;
        const Node next = best_move(escapes, trail[last]);
        if (next != NO_NODE) {
            trail[++last] = next;
        } else if (last-- == 0) {
            return false;
        }
    }
    for (size_t i = 0; i < last; i++) {
        record_move(escapes, trail[i], trail[i + 1]);
        escapes->marks[trail[i]] &= ~TRIED;
    }
    return true;
}

/* A start's own escape is noted at its entrance, which no other escape uses. */
static bool route_round(Escapes *escapes)
{
    bool any_escaped = false;
    for (size_t cell = 0; cell < rect_area(escapes->frame); cell++) {
        if ((escapes->ground[cell] & GROUND_START) && !is_taken(escapes, cell) &&
            escapes->marks[node_of(cell, EXIT)] < TRIED &&
            escape_from(escapes, node_of(cell, EXIT))) {
            escapes->links[node_of(cell, ENTRANCE)] = 1;
            any_escaped = true;
        }
    }
    return any_escaped;
}

void tyle_escapes_route(Escapes *escapes)
{
    do {
        measure(escapes);
    } while (route_round(escapes));
}

bool tyle_escapes_need_wall(const Escapes *escapes, size_t cell)
{
    return escapes->marks[node_of(cell, EXIT)] < CUT_OFF &&
           escapes->marks[node_of(cell, ENTRANCE)] >= CUT_OFF;
}
