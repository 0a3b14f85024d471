/* Lists what a Tiled map, an LDtk project or a PNG picture holds, or prints its walls as a text
 * map. */
#include "terminal/terminal.h"

#include <getopt.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tyle/level.h>

const char program_name[] = "tyle-level";

#define USAGE "tyle-level FILE [--level NAME] [--walls LAYER|MARK|COLOUR [--player NAME]]"

static int compare_values(const void *a, const void *b)
{
    return (*(const int32_t *)a > *(const int32_t *)b) -
           (*(const int32_t *)a < *(const int32_t *)b);
}

/* A picture's values are colours, whose top bit is set. Returns whether there were any. */
static bool list_values(const TyleLayer *layer)
{
    const size_t count = (size_t)layer->width * (size_t)layer->height;
    int32_t *values =
        memcpy(allocated(calloc(count, sizeof *values)), layer->values, count * sizeof *values);
    qsort(values, count, sizeof *values, compare_values);
    for (size_t first = 0, end = 1; first < count; end++) {
        if (end == count || values[end] != values[first]) {
            if (values[first] != 0) {
                print_line(values[first] < 0 ? "    colour #%06x in %zu cells"
                                             : "    value %u in %zu cells",
                           (unsigned)values[first] & (values[first] < 0 ? 0xFFFFFFU : ~0U),
                           end - first);
            }
            first = end;
        }
    }
    const bool has_colours = values[0] < 0;
    free(values);
    return has_colours;
}

/* A rule that matches nothing is refused with a list of the marks in its layer. */
static void list_marks(const TyleLevel *level, const TyleLayer *layer)
{
    TyleError error;
    tyle_grid_destroy(
        tyle_level_grid(level, &(TyleLevelRule){layer->name, .mark = "\n"}, 1, NULL, &error));
    const char *marks = strstr(error.message, "that layer's marks: \"");
    if (marks) {
        print_line("    %s", strstr(marks, "marks"));
    }
}

static void list_level(const TyleLevel *level)
{
    print_line("level \"%s\": %d x %d cells", level->name, level->width, level->height);
    for (const TyleLayer *layer = level->layers; layer < level->layers + level->layer_count;
         layer++) {
        print_line("  layer \"%s\"%s", layer->name,
                   layer->flags & TYLE_LEVEL_HIDDEN ? ", hidden" : "");
        if (!layer->values || !list_values(layer)) {
            list_marks(level, layer);
        }
        for (int i = 0; i < layer->object_count; i++) {
            const TyleObject *object = &level->objects[layer->first_object + i];
            print_line("    object \"%s\" of class \"%s\", id \"%s\", at %d, %d", object->name,
                       object->class_name, object->id, object->cell.x, object->cell.y);
        }
    }
}

/* The cells of the layer with this name, or else of the mark or colour, are walls. */
static TileGrid *grid_of(const TyleLevel *level, const char *name)
{
    TyleLevelRule rules[] = {
        {.flags = TYLE_RULE_OPTIONAL, .tile = TYLE_TILE_FLOOR}, /* any other colour */
        {.layer = name, .tile = TYLE_TILE_WALL}};
    TyleError error;
    TileGrid *grid = tyle_level_grid(level, rules, 2, NULL, &error);
    if (error.status == TYLE_ERROR_NOT_FOUND) {
        rules[1] = (TyleLevelRule){.mark = name, .tile = TYLE_TILE_WALL};
        grid = tyle_level_grid(level, rules, 2, NULL, &error);
    }
    if (error.status == TYLE_ERROR_NOT_FOUND) {
        fail(EXIT_FAILURE, "nothing is called \"%s\"%s", name, strchr(error.message, ';'));
    } else if (!grid) {
        fail(EXIT_FAILURE, "%s", error.message);
    }
    return grid;
}

/* The object with this name, or else the first cell of the layer, mark or colour. */
static TylePoint find_player(const TyleLevel *level, const char *name)
{
    const TyleObject *object = tyle_level_object(level, name, NULL);
    TylePoint at = object ? object->cell : (TylePoint){-1, -1};
    if (!object) {
        TileGrid *grid = grid_of(level, name);
        TyleCells *cells = allocated(tyle_cells_create(NULL));
        checked(tyle_grid_find_tile(grid, TYLE_TILE_WALL, cells));
        tyle_cells_next(cells, &at);
        tyle_cells_destroy(cells);
        tyle_grid_destroy(grid);
    }
    if (at.x < 0 || at.y < 0 || at.x >= level->width || at.y >= level->height) {
        fail(EXIT_FAILURE, "\"%s\" lies outside the level", name);
    }
    return at;
}

static void print_map(const TyleLevel *level, const char *walls, const char *player)
{
    const TylePoint start = player ? find_player(level, player) : (TylePoint){-1, -1};
    TileGrid *grid = grid_of(level, walls);
    for (int y = 0; y < level->height; y++) {
        for (int x = 0; x < level->width; x++) {
            fputs(x == start.x && y == start.y ? "@" : tyle_grid_glyph(grid, x, y), stdout);
        }
        putchar('\n');
    }
    tyle_grid_destroy(grid);
}

int main(int argc, char **argv)
{
    enum { LEVEL, WALLS, PLAYER, HELP = 'h' };
    static const struct option options[] = {{"level", required_argument, NULL, LEVEL},
                                            {"walls", required_argument, NULL, WALLS},
                                            {"player", required_argument, NULL, PLAYER},
                                            {"help", no_argument, NULL, HELP},
                                            {0}};
    const char *names[PLAYER + 1] = {NULL};
    argv = system_start(argv);
    for (int found; (found = getopt_long(argc, argv, ":h", options, NULL)) != -1;) {
        if (found == HELP) {
            return puts("Usage: " USAGE) < 0;
        }
        if (found > PLAYER) {
            fail(EXIT_BAD_OPTION, "'%s' is unknown or needs a name; usage: " USAGE,
                 argv[optind - 1]);
        }
        names[found] = optarg;
    }
    if (optind != argc - 1 || (names[PLAYER] && !names[WALLS])) {
        fail(EXIT_BAD_OPTION, "usage: " USAGE);
    }

    TyleError error;
    TyleProject *project = tyle_project_load(argv[optind], NULL, &error);
    const TyleLevel *level = tyle_project_level(project, names[LEVEL]);
    if (!project) {
        fail(EXIT_FAILURE, "%s", error.message);
    } else if (!level) {
        fail(EXIT_FAILURE, "%s has no level \"%s\"", argv[optind],
             names[LEVEL] ? names[LEVEL] : "");
    }
    size_t count = 1;
    level = names[LEVEL] || names[WALLS] ? level : tyle_project_levels(project, &count);
    for (size_t i = 0; i < count; i++) {
        names[WALLS] ? print_map(level, names[WALLS], names[PLAYER]) : list_level(&level[i]);
    }
    tyle_project_destroy(project);
    return fflush(stdout) == 0 ? EXIT_SUCCESS : EXIT_FAILURE;
}
