/* The benchmark: libtyle beside its peers, in one run on one thread. */
#include "bench.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static const struct {
    const char *name;
    void (*run)(const Maps *maps);
} ROWS[] = {
    {"sight", bench_sight},
    {"light", bench_light},
    {"flood", bench_flood},
    {"walls", bench_walls},
    {"regions", bench_regions},
    {"rooms", bench_rooms},
    {"paths", bench_paths},
    {"movers", bench_movers},
    {"distances", bench_distances},
    {"flows", bench_flows},
    {"cold-routes", bench_cold_routes},
    {"waypoints", bench_waypoints},
    {"motion", bench_motion},
    {"patches", bench_patches},
    {"frame", bench_frame},
    {"colony", bench_colony},
    {"roguelike", bench_roguelike},
    {"growth", bench_growth},
    {"files", bench_files},
    {"levels", bench_levels},
    {"slow-grid", bench_slow_grid},
    {"slow-enclosure", bench_slow_enclosure},
    {"slow-routes", bench_slow_routes},
};

enum { ROW_COUNT = sizeof ROWS / sizeof *ROWS };

static void print_usage(FILE *to)
{
    fputs("Usage: tests/bench/run [--only ROW] [--seed NUMBER] [FILE.map | FOLDER]...\n"
          "Takes Moving AI maps, each with its FILE.map.scen if it has one.\n"
          "Given no maps, it generates some from the seed.\n"
          "Rows:",
          to);
    for (int i = 0; i < ROW_COUNT; i++) {
        fprintf(to, " %s", ROWS[i].name);
    }
    fputs("\n", to);
}

static int row_named(const char *name)
{
    for (int i = 0; i < ROW_COUNT; i++) {
        if (strcmp(ROWS[i].name, name) == 0) {
            return i;
        }
    }
    print_usage(stderr);
    give_up("there is no row \"%s\"", name);
}

static uint64_t seed_from(const char *text)
{
    require(text[0] && !text[strspn(text, "0123456789")], "the seed \"%s\" is not a number", text);
    return strtoull(text, NULL, 10);
}

int main(int argc, char **argv)
{
    Maps maps = {.seed = 1};
    bool chosen[ROW_COUNT] = {false};
    bool runs_all = true;
    for (int i = 1; i < argc; i++) {
        if (strcmp(argv[i], "--help") == 0) {
            print_usage(stdout);
            maps_release(&maps);
            return EXIT_SUCCESS;
        }
        if (strcmp(argv[i], "--only") == 0) {
            require(++i < argc, "--only needs the name of a row; see --help");
            chosen[row_named(argv[i])] = true;
            runs_all = false;
        } else if (strcmp(argv[i], "--seed") == 0) {
            require(++i < argc, "--seed needs a number; see --help");
            maps.seed = seed_from(argv[i]);
        } else {
            require(argv[i][0] != '-', "there is no option %s; see --help", argv[i]);
            maps_load(&maps, argv[i]);
        }
    }
    if (maps.count == 0) {
        maps_generate(&maps);
    }
    setvbuf(stdout, NULL, _IOLBF, BUFSIZ);
    printf("libtyle %s on %zu maps. CPU time, best of several rounds.\n", tyle_version(),
           maps.count);
    for (int i = 0; i < ROW_COUNT; i++) {
        if (runs_all || chosen[i]) {
            ROWS[i].run(&maps);
        }
    }
    maps_release(&maps);
    return EXIT_SUCCESS;
}
