/* The world that fuzz_calls.c plays in: the library's objects, beside a plain model of them. */
#ifndef TYLE_TESTS_FUZZ_CALLS_WORLD_H
#define TYLE_TESTS_FUZZ_CALLS_WORLD_H

#include "fuzz/fuzz.h"
#include "oracle/ledger.h"
#include "oracle/rooms.h"
#include "oracle/samples.h"

enum { LONGEST_SIDE = 70, MOST_COVERED = 4, LARGEST_PIECE = 5 };

typedef struct Cell {
    TyleTile tile;
    int damage;
    TyleTile covered[MOST_COVERED]; /* the top one first, and void for none */
    bool occupied;
    bool changed; /* since the feed was last read */
    TyleVisibility state;
    TyleTile seen_tile;
    int seen_damage;
} Cell;

/* What follows one grid through its changes. */
typedef struct Watcher {
    const TileGrid *grid;
    TyleFloodOptions rules;
    TyleRegions *regions;
    TyleFloodOptions room_rules;
    TyleRooms *rooms; /* NULL until they are first asked for */
    RoomsRecord room_record;
    TyleMover mover;
    TylePathfinder *pathfinder;
    TyleFlow *flow;
} Watcher;

typedef struct World {
    Ledger ledger;
    TileGrid *grid;
    TyleInventory *inventory;
    TyleMemory *memory;
    Watcher watchers[2]; /* of the grid, and of the memory's */
    TyleCells *out;      /* these three are reused from call to call, as in a game */
    TylePath *path;
    TyleDistances *distances;
    TyleCells *spare[2]; /* for arguments and the oracles' answers; they never fail to grow */

    int width, height;
    Cell *cells;
    uint32_t stock[SAMPLE_TILE_COUNT];
    TyleTile unseen;
    uint64_t feed_revision;
    size_t feed_changes;

    /* The call in hand. */
    TylePoint at;      /* on the map, or one step off it */
    TyleRandom random; /* for its other arguments */
    Watcher *watcher;
    size_t failing_request; /* counting from 1; 0 for none */
    uint64_t revision_before;
    TyleStatus status;
} World;

/* Makes a call, with one allocation failing if the input says so. Such a failure must change
 * nothing, so the call is then made again. */
#define ATTEMPT(world, call)                                                                       \
    (begin_attempt(world), end_attempt(world, call) ? (world)->status : (call))
void begin_attempt(World *world);
bool end_attempt(World *world, TyleStatus status);

void require_no_fault(const char *fault);

/* The model of a cell, or NULL off the map. */
Cell *cell_at(const World *world, int x, int y);

TylePoint nearby_cell(World *world);
TyleRect nearby_rect(World *world);
const TyleCells *some_cells(World *world, TyleCells *cells);

/* Fills `piece`, which has room for LARGEST_PIECE offsets, and returns their count. */
size_t some_piece(World *world, TylePoint *piece);

/* edits.c: each changes the library's objects and the model alike. */
void set_tile(World *world);
void toggle_wall(World *world);
void swap_tile(World *world);
void fill_rect(World *world);
void paint_cells(World *world);
void write_rect(World *world);
void toggle_occupied(World *world);
void place_piece(World *world);
void hit_tile(World *world);
void move_actor(World *world);
void enter_or_leave(World *world);
void remember(World *world);
void forget(World *world);
void read_feed(World *world);
void compare_with_model(const World *world);

/* Changes a cell of the model alone, and notes what the feed must say. */
void change_cell(World *world, Cell *cell, TyleTile tile, int damage, const TyleTile *covered);

/* patches.c: more edits. */
void repair_tile(World *world);
void paste_patch(World *world);
void copy_grid(World *world);

/* ally.c: the same. */
void learn_from_ally(World *world);

/* queries.c: each compares an answer on the watcher's grid with an oracle's. */
void renew_watcher(World *world);
void ask_sight(World *world);
void ask_line(World *world);
void ask_flood(World *world);
void ask_leak(World *world);
void ask_plan(World *world);
void ask_regions(World *world);
void ask_preview(World *world);

/* routes.c: the same. */
void ask_path(World *world);
void ask_path_to_any(World *world);
void ask_flow(World *world);
void ask_distances(World *world);
void ask_routes(World *world);

/* sets.c */
void ask_sets(World *world);

/* rooms.c */
void ask_rooms(World *world);
void close_rooms(Watcher *watcher);

/* light.c: the same. */
void ask_bolt(World *world);
void ask_light(World *world);

/* motion.c: the same. */
void ask_motion(World *world);
void ask_legs(World *world);
void ask_waypoints(World *world);

#endif
