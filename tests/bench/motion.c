/* Slides and rays, beside the loops that a game would write for itself. */
#include "oracle/motion.h"
#include "bench.h"
#include "oracle/samples.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { CELL = 256, BOX = 192, MOVES = 20000, CHECKED_MOVES = 100 };
enum { SMALL_CELL = 16, LARGE_CELL = 2048 * SMALL_CELL };

typedef struct Move {
    int x, y, dx, dy;
} Move;

typedef struct Crowd {
    const Map *map;
    TyleMotionOptions options;
    int box_side;
    bool *is_wall; /* the game's own copy of the map, or NULL if it asks the grid */
    Move *moves;
    int64_t sum; /* of the results, so that none is optimised away */
} Crowd;

static void slide_ours(void *context)
{
    Crowd *crowd = context;
    for (const Move *move = crowd->moves; move < crowd->moves + MOVES; move++) {
        TyleRect box = {move->x, move->y, crowd->box_side, crowd->box_side};
        TyleHit hit;
        tyle_slide(crowd->map->grid, &box, move->dx, move->dy, &crowd->options, &hit);
        crowd->sum += (int64_t)hit.sides + box.x + box.y;
    }
}

static void cast_ours(void *context)
{
    Crowd *crowd = context;
    for (const Move *move = crowd->moves; move < crowd->moves + MOVES; move++) {
        TylePoint point = {move->x, move->y};
        TyleHit hit;
        tyle_cast_ray(crowd->map->grid, &point, move->dx, move->dy, &crowd->options, &hit);
        crowd->sum += (int64_t)hit.sides + point.x + point.y;
    }
}

static inline bool is_solid(const Crowd *crowd, int x, int y)
{
    const Map *map = crowd->map;
    if (!crowd->is_wall) {
        return (tyle_grid_flags(map->grid, x, y) & TYLE_SOLID) != 0;
    }
    return x < 0 || y < 0 || x >= map->width || y >= map->height ||
           crowd->is_wall[y * map->width + x];
}

/* Moves along one axis, a line of cells at a time, and returns where the box ends. */
static inline int move_plainly(const Crowd *crowd, int along, int across, int move, bool is_y)
{
    const int sign = move < 0 ? -1 : 1;
    const int front = move < 0 ? along : along + BOX - 1;
    const int last = front + move < 0 ? -1 : (front + move) / CELL;
    for (int line = front / CELL; line != last; line += sign) {
        for (int i = across / CELL; i <= (across + BOX - 1) / CELL; i++) {
            if (is_y ? is_solid(crowd, i, line + sign) : is_solid(crowd, line + sign, i)) {
                return move < 0 ? line * CELL : (line + 1) * CELL - BOX;
            }
        }
    }
    return along + move;
}

/* All of x and then all of y, so the box goes round two sides of the line that it should follow. */
static void slide_plainly(void *context)
{
    Crowd *crowd = context;
    for (const Move *move = crowd->moves; move < crowd->moves + MOVES; move++) {
        const int x = move_plainly(crowd, move->x, move->y, move->dx, false);
        crowd->sum += x + move_plainly(crowd, move->y, x, move->dy, true);
    }
}

/* The usual traversal in floating point. Returns the part of the move that is made. */
static inline float trace_plainly(const Crowd *crowd, const Move *move)
{
    int x = move->x / CELL;
    int y = move->y / CELL;
    const float x_unit = move->dx ? 1 / fabsf((float)move->dx) : INFINITY;
    const float y_unit = move->dy ? 1 / fabsf((float)move->dy) : INFINITY;
    float x_time = x_unit * (float)(move->dx < 0 ? move->x % CELL + 1 : CELL - move->x % CELL);
    float y_time = y_unit * (float)(move->dy < 0 ? move->y % CELL + 1 : CELL - move->y % CELL);
    for (;;) {
        const float time = x_time <= y_time ? x_time : y_time;
        if (time > 1) {
            return 1;
        }
        if (x_time <= y_time) {
            x += move->dx < 0 ? -1 : 1;
            x_time += CELL * x_unit;
        } else {
            y += move->dy < 0 ? -1 : 1;
            y_time += CELL * y_unit;
        }
        if (is_solid(crowd, x, y)) {
            return time;
        }
    }
}

static void cast_plainly(void *context)
{
    Crowd *crowd = context;
    for (const Move *move = crowd->moves; move < crowd->moves + MOVES; move++) {
        const float time = trace_plainly(crowd, move);
        crowd->sum += move->x + (int)(time * (float)move->dx);
        crowd->sum += move->y + (int)(time * (float)move->dy);
    }
}

typedef struct Contest {
    const char *title;
    Work *ours, *peer;
    int reach;        /* on each axis, in sixteenths of a cell */
    bool has_gravity; /* so each box stands on a wall, and is pulled into it */
    TyleMotionOptions options;
} Contest;

/* Boxes of 3/4 of a cell, each within a floor cell. Every cell size gets the same moves, to scale.
 */
static Crowd crowd_open(const Map *map, const Contest *contest, int cell_size)
{
    const int reach = contest->reach;
    const int unit = cell_size / SMALL_CELL;
    Crowd crowd = {.map = map,
                   .options = contest->options,
                   .box_side = cell_size * BOX / CELL,
                   .moves = allocate(MOVES, sizeof(Move))};
    crowd.options.cell_size = (uint32_t)cell_size;
    TyleRandom random = {1};
    for (Move *move = crowd.moves; move < crowd.moves + MOVES; move++) {
        TylePoint at = map_random_cell(map, &random);
        while (contest->has_gravity && !is_solid(&crowd, at.x, at.y + 1)) {
            at.y++;
        }
        move->x = at.x * cell_size + unit * random_between(&random, 0, 4);
        move->y = at.y * cell_size + unit * random_between(&random, 0, 4);
        move->dx = unit * random_between(&random, -reach, reach);
        move->dy = unit * random_between(&random, -reach, reach);
        if (contest->has_gravity) {
            move->y = (at.y + 1) * cell_size - crowd.box_side;
            move->dy = unit;
        }
    }
    for (int i = 0; i < (cell_size > CELL ? 2 : CHECKED_MOVES); i++) {
        const Move move = crowd.moves[i];
        const TyleRect box = {move.x, move.y, crowd.box_side, crowd.box_side};
        const char *fault = motion_fault(map->grid, box, move.dx, move.dy, &crowd.options);
        require(!fault, "%s has %s", map->name, fault);
    }
    return crowd;
}

static Times race_moves(const Map *map, const Contest *contest, bool has_own_array)
{
    Crowd crowd = crowd_open(map, contest, CELL);
    if (has_own_array) {
        crowd.is_wall = allocate((size_t)map->width * (size_t)map->height, sizeof(bool));
        for (int i = 0; i < map->width * map->height; i++) {
            crowd.is_wall[i] =
                tyle_grid_get(map->grid, i % map->width, i / map->width) != TYLE_TILE_FLOOR;
        }
    }
    const Times times = per_item(race(contest->ours, contest->peer, &crowd), MOVES);
    free(crowd.is_wall);
    free(crowd.moves);
    return times;
}

static double time_with_cells_of(const Map *map, const Contest *contest, int cell_size)
{
    Crowd crowd = crowd_open(map, contest, cell_size);
    const double seconds = best_time(contest->ours, &crowd) / MOVES;
    free(crowd.moves);
    return seconds;
}

void bench_motion(const Maps *maps)
{
    static const TyleMover light = {.barriers = TYLE_OPAQUE};
    static const Contest contests[] = {
        {"Slides of up to half a cell", slide_ours, slide_plainly, .reach = 8},
        {"Slides of up to 8 cells", slide_ours, slide_plainly, .reach = 8 * 16},
        {"Slides along a floor", slide_ours, slide_plainly, .reach = 8, .has_gravity = true,
         .options = {.platforms = TYLE_GAME_FLAG(0)}},
        {"Rays of up to 32 cells", cast_ours, cast_plainly, .reach = 32 * 16,
         .options = {.mover = &light}},
    };
    static const char *const peers[] = {"a plain loop over tyle_grid_flags",
                                        "a plain loop over the game's own array"};
    const Contest *end = contests + sizeof contests / sizeof *contests;
    for (const Contest *contest = contests; contest < end; contest++) {
        for (int peer = 0; peer < 2; peer++) {
            Score score = score_open(contest->title, peers[peer]);
            for (const Map *map = maps->items; map < maps->items + maps->count; map++) {
                score_case(&score, map->name, race_moves(map, contest, peer == 1));
            }
            score_close(&score, maps->are_generated ? 0.33 : 0.5, 0);
        }
    }
    print_title("Moves with cells of 32,768 units, beside the same with cells of 16");
    for (const Contest *contest = contests; contest < end; contest++) {
        print_slowdown(contest->title, time_with_cells_of(maps->items, contest, LARGE_CELL),
                       time_with_cells_of(maps->items, contest, SMALL_CELL), 3);
    }
}
