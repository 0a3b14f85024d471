/* Walk through rooms with coloured torches, and print what the player sees at the end. */
#include <stdio.h>
#include <stdlib.h>
#include <tyle/tyle.h>

enum { WIDTH = 40, HEIGHT = 22, MOST_LIGHTS = WIDTH * HEIGHT };

static TyleLight lights[MOST_LIGHTS] = {
    {.radius = 2, .color = 0x505050, .flags = TYLE_LIGHT_CARRIED}};
static size_t light_count = 1; /* the first is the player's candle */
static uint8_t pixels[HEIGHT][WIDTH][4];

/* A torch goes on the floor beside a wall. One in the wall would shine on both sides of it. */
static void hang_torches(void *context, const TyleRect *room)
{
    static const uint32_t colors[] = {0xFF8020, 0x2060FF, 0x20D060, 0xD030C0, 0xFFD040};
    (void)context;
    for (int east = 0; east <= 1; east++, light_count++) {
        lights[light_count] =
            (TyleLight){room->x + east * (room->width - 1), room->y + room->height / 2, .radius = 6,
                        .color = colors[light_count % 5]};
    }
}

static void draw_cell(const TyleMemory *memory, int x, int y)
{
    const char *glyph = tyle_grid_glyph(tyle_memory_grid(memory), x, y);
    if (tyle_memory_state(memory, x, y) != TYLE_VISIBLE) {
        printf("\033[0;90m%s ", glyph);
        return;
    }
    for (size_t i = light_count; i-- > 0;) {
        if (lights[i].x == x && lights[i].y == y) {
            glyph = i == 0 ? "@" : "*";
        }
    }
    const uint8_t *rgb = pixels[y][x];
    const int shade = *glyph == '#' ? 1 : 2;
    printf("\033[97;48;2;%d;%d;%dm%s ", rgb[0] / shade, rgb[1] / shade, rgb[2] / shade, glyph);
}

int main(int argc, char **argv)
{
    char *end = "";
    TyleRandom random = {argc > 1 ? strtoull(argv[1], &end, 10) : 6};
    if (argc > 2 || *end != '\0') {
        fputs("Usage: torches [SEED], where SEED is a whole number that picks the level\n", stderr);
        return 2;
    }
    TileGrid *grid = tyle_grid_create(WIDTH, HEIGHT, NULL, NULL);
    const TyleGenerateOptions rooms = {.layout = TYLE_ROOMS, .on_room = hang_torches};
    tyle_generate(grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &random, &rooms);
    TyleMemory *memory = tyle_memory_create(grid, TYLE_TILE_VOID, NULL);
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    TylePath *walk = tyle_path_create(NULL);
    TyleCells *view = tyle_cells_create(NULL);
    TyleCells *lit = tyle_cells_create(NULL);

    const TyleLight *last = &lights[light_count - 2]; /* the walk ends between the last two */
    tyle_find_path(pathfinder, lights[1].x, lights[1].y, (last[0].x + last[1].x) / 2, last->y, NULL,
                   walk);
    for (size_t step = 0; step < tyle_path_length(walk); step++) {
        lights[0].x = tyle_path_points(walk)[step].x;
        lights[0].y = tyle_path_points(walk)[step].y;
        tyle_see(grid, lights[0].x, lights[0].y, WIDTH, NULL, view);
        const TyleLightOptions options = {.view = view};
        tyle_cast_lights(grid, NULL, lights, light_count, &options, (uint8_t *)pixels, lit);
        tyle_cells_intersect(view, lit); /* what is dark is not seen */
        tyle_memory_update(memory, view);
    }
    for (int y = 0; y < HEIGHT; y++) {
        for (int x = 0; x < WIDTH; x++) {
            draw_cell(memory, x, y);
        }
        puts("\033[0m");
    }

    tyle_cells_destroy(lit);
    tyle_cells_destroy(view);
    tyle_path_destroy(walk);
    tyle_pathfinder_destroy(pathfinder);
    tyle_memory_destroy(memory);
    tyle_grid_destroy(grid);
}
