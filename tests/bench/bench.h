/* What the benchmark's rows share: maps, a timer and a table.
 *
 * A row is one file with one function, declared here and listed in main.c. It checks its answers,
 * races each case against a peer, and prints the ratios:
 *
 *     Score score = score_open("Flood", "cv::floodFill");
 *     score_case(&score, map->name, race(flood_ours, flood_peer, &context));
 *     score_close(&score, 3, 1.5); */
#ifndef TYLE_TESTS_BENCH_BENCH_H
#define TYLE_TESTS_BENCH_BENCH_H

#include <tyle/tyle.h>

typedef struct Scenario {
    TylePoint from, to;
    double length; /* as published, for TYLE_8_WAY; below 0 where none was */
} Scenario;

/* A map of floor and wall. A row that edits it works on a clone. */
typedef struct Map {
    char name[64];
    TileGrid *grid;
    int width, height;
    TyleCells *area;     /* its largest 4-way area, never empty */
    Scenario *scenarios; /* from its .scen file, or else random pairs within `area`; at least one */
    size_t scenario_count;
} Map;

typedef struct Maps {
    Map *items;
    size_t count;
    bool are_generated;
    uint64_t seed; /* for generated ones */
} Maps;

/* ---------------------------------------------------------------- the rows */

void bench_sight(const Maps *maps);
void bench_light(const Maps *maps);
void bench_flood(const Maps *maps);
void bench_walls(const Maps *maps);
void bench_regions(const Maps *maps);
void bench_rooms(const Maps *maps);
void bench_patches(const Maps *maps);
void bench_slow_enclosure(const Maps *maps);
void bench_paths(const Maps *maps);
void bench_movers(const Maps *maps);
void bench_distances(const Maps *maps);
void bench_motion(const Maps *maps);
void bench_waypoints(const Maps *maps);
void bench_flows(const Maps *maps);
void bench_cold_routes(const Maps *maps);
void bench_slow_routes(const Maps *maps);
void bench_frame(const Maps *maps);
void bench_colony(const Maps *maps);
void bench_roguelike(const Maps *maps);
void bench_growth(const Maps *maps);
void bench_levels(const Maps *maps);
void bench_files(const Maps *maps);
void bench_slow_grid(const Maps *maps);

/* ---------------------------------------------------------------- maps.c */

/* Adds a Moving AI map, or all those in a folder. */
void maps_load(Maps *maps, const char *path);

/* Adds a small and a large map of each layout. */
void maps_generate(Maps *maps);

void maps_release(Maps *maps);

/* The same map on every run. `wall_percent` is for scatter alone. */
Map map_generate(TyleLayout layout, int width, int height, int wall_percent);
Map map_generate_seeded(TyleLayout layout, int width, int height, int wall_percent, uint64_t seed);
void map_release(Map *map);

/* Any cell of the map's largest area. */
TylePoint map_random_cell(const Map *map, TyleRandom *random);

/* ---------------------------------------------------------------- measure.c */

/* Ends the program with a failure and a message, as for printf, unless `holds`. */
#define require(holds, ...) ((holds) ? (void)0 : give_up(__VA_ARGS__))
_Noreturn void give_up(const char *format, ...);

/* Like calloc, but never NULL. */
void *allocate(size_t count, size_t item_size);

/* What is timed. It is called many times, and must leave things so that the next call does the
 * same work. */
typedef void Work(void *context);

typedef struct Times {
    double ours, peer; /* seconds */
} Times;

/* The CPU time of one call, in seconds: the best of several rounds. */
double best_time(Work *work, void *context);

/* The same for two, in alternate rounds, so that a busy spell slows both. */
Times race(Work *ours, Work *peer, void *context);

/* A race in which each side has a context of its own. */
Times race_apart(Work *ours, void *our_context, Work *peer, void *peer_context);

/* A clock in seconds, for timing one call that cannot simply be repeated. */
double seconds_now(void);

/* The times for one item, where each call handled `count`. */
Times per_item(Times times, size_t count);

typedef struct Score {
    int cases;
    double log_sum, worst; /* of the ratios */
} Score;

/* Starts a table of ratios. */
Score score_open(const char *title, const char *peer);

/* Prints both times and how many times faster ours is. */
void score_case(Score *score, const char *name, Times times);

/* Prints the geometric mean and the worst case, each beside its required figure unless that is 0.
 * A miss is marked but is no failure, since a busy machine can cause one. */
void score_close(const Score *score, double required_mean, double required_worst);

/* Prints how many times as long a hard case takes as its easy twin, beside the most that it may. */
void print_slowdown(const char *name, double hard_seconds, double easy_seconds, double at_most);

/* For figures that have no peer: a title, and a line under it. */
void print_title(const char *title);
void print_time(const char *name, double seconds, const char *remark);

#endif
