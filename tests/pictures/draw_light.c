/* Prints the pictures of docs/sight.md as SVG: `draw_light torches` or `draw_light wall`. Each cell
 * has the colour that tyle_cast_lights gave it, at half strength on the floor. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tyle/tyle.h>

enum { CELL = 14, MOST_CELLS = 2048, CAPTION_HEIGHT = 20 };

typedef struct Scene {
    TileGrid *grid;
    TyleLight lights[MOST_CELLS];
    size_t light_count;
} Scene;

static void open_picture(const char *title, int width, int height)
{
    width += 2 * CELL; /* a margin all round */
    height += 2 * CELL;
    printf("<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\""
           " viewBox=\"%d %d %d %d\">\n<title>%s</title>\n"
           "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" fill=\"#000\"/>\n",
           width, height, -CELL, -CELL, width, height, title, -CELL, -CELL, width, height);
}

static void draw_dot(int left, int x, int y, int radius, const char *color)
{
    printf("<circle cx=\"%d\" cy=\"%d\" r=\"%d\" fill=\"%s\"/>\n", left + x * CELL + CELL / 2,
           y * CELL + CELL / 2, radius, color);
}

/* Draws the cells of `shown`, and every torch. */
static void draw_scene(const Scene *scene, const TyleLightOptions *options, const TyleCells *shown,
                       int left)
{
    uint8_t pixels[MOST_CELLS][4];
    TyleCells *lit = tyle_cells_create(NULL);
    if (tyle_cast_lights(scene->grid, NULL, scene->lights, scene->light_count, options,
                         (uint8_t *)pixels, lit) != TYLE_OK) {
        exit(EXIT_FAILURE);
    }
    const int width = tyle_grid_width(scene->grid);
    for (int i = 0; i < width * tyle_grid_height(scene->grid); i++) {
        const int x = i % width;
        const int y = i / width;
        const bool is_wall = tyle_grid_get(scene->grid, x, y) == TYLE_TILE_WALL;
        const int shade = is_wall ? 1 : 2;
        const int side = is_wall ? CELL : CELL - 2;
        const int inset = (CELL - side) / 2;
        if (tyle_cells_has(shown, x, y)) {
            printf("<path d=\"M%d %dh%dv%dh-%dz\" fill=\"#%02x%02x%02x\"/>\n",
                   left + x * CELL + inset, y * CELL + inset, side, side, side,
                   pixels[i][0] / shade, pixels[i][1] / shade, pixels[i][2] / shade);
        }
    }
    for (size_t i = 0; i < scene->light_count; i++) {
        draw_dot(left, scene->lights[i].x, scene->lights[i].y, 3, "#fff4d0");
    }
    tyle_cells_destroy(lit);
}

static void hang_torches(void *context, const TyleRect *room)
{
    static const uint32_t colors[] = {0xFF8020, 0x2060FF, 0x20D060, 0xD030C0, 0xFFD040};
    Scene *scene = context;
    const int x = room->x + room->width / 2;
    const int y = room->y + room->height / 2;
    if (room->width > 6 && room->height > 4) { /* pillars, to cast shadows */
        tyle_grid_set(scene->grid, x - 1, y - 1, TYLE_TILE_WALL);
        tyle_grid_set(scene->grid, x - 1, y + 1, TYLE_TILE_WALL);
    }
    for (int i = 0; i < (room->width > 8 ? 2 : 1); i++, scene->light_count++) {
        scene->lights[scene->light_count] =
            (TyleLight){room->x + 1 + i * (room->width - 2), y, .radius = i == 0 ? 8 : 4,
                        .color = colors[scene->light_count % 5]};
    }
}

static void draw_torches(Scene *scene)
{
    enum { WIDTH = 52, HEIGHT = 24 };
    scene->grid = tyle_grid_create(WIDTH, HEIGHT, NULL, NULL);
    const TyleGenerateOptions rooms = {
        .layout = TYLE_ROOMS, .on_room = hang_torches, .context = scene};
    tyle_generate(scene->grid, TYLE_TILE_FLOOR, TYLE_TILE_WALL, &(TyleRandom){3}, &rooms);
    TyleCells *shown = tyle_cells_create(NULL); /* the floor, and the walls round it */
    tyle_grid_find_tile(scene->grid, TYLE_TILE_FLOOR, shown);
    tyle_cells_grow(shown);
    open_picture("Rooms lit by coloured torches", WIDTH * CELL, HEIGHT * CELL);
    draw_scene(scene, &(TyleLightOptions){.ambient = 0x30303C}, shown, 0);
    tyle_cells_destroy(shown);
}

static void draw_wall(Scene *scene)
{
    static const char map[] = "###############\n"
                              "#......#......#\n"
                              "#......#......#\n"
                              "#......#......#\n"
                              "#......#......#\n"
                              "#......#......#\n"
                              "###############\n";
    static const struct {
        const char *caption;
        int player_x;
        bool gives_view;
    } panels[] = {{"From the torch's side", 2, true},
                  {"From behind, with no view", 11, false},
                  {"From behind, with the view", 11, true}};
    enum { PANEL_WIDTH = 17 * CELL, HEIGHT = 7 * CELL, PLAYER_Y = 4 };
    scene->grid = tyle_text_parse(map, sizeof map - 1, NULL, NULL);
    scene->lights[scene->light_count++] = (TyleLight){5, 3, .radius = 6, .color = 0xFF8020};
    TyleCells *view = tyle_cells_create(NULL);
    open_picture("One wall, seen from both sides", 3 * PANEL_WIDTH - 2 * CELL,
                 HEIGHT + CAPTION_HEIGHT);
    for (int i = 0; i < 3; i++) {
        const int left = i * PANEL_WIDTH;
        tyle_see(scene->grid, panels[i].player_x, PLAYER_Y, 20, NULL, view);
        const TyleLightOptions options = {.ambient = 0x30303C,
                                          .view = panels[i].gives_view ? view : NULL};
        printf("<path d=\"M%d %dh%dv%dh-%dz\" fill=\"none\" stroke=\"#30303c\""
               " stroke-dasharray=\"3\"/>\n",
               left + CELL, CELL, 13 * CELL, 5 * CELL, 13 * CELL); /* the room that is not seen */
        draw_scene(scene, &options, view, left);
        draw_dot(left, panels[i].player_x, PLAYER_Y, 5, "#5df27a");
        printf("<text x=\"%d\" y=\"%d\" fill=\"#e6e9ef\" font-family=\"sans-serif\""
               " font-size=\"14\">%s</text>\n",
               left, HEIGHT + 20, panels[i].caption);
    }
    tyle_cells_destroy(view);
}

int main(int argc, char **argv)
{
    static Scene scene;
    if (argc == 2 && strcmp(argv[1], "torches") == 0) {
        draw_torches(&scene);
    } else if (argc == 2 && strcmp(argv[1], "wall") == 0) {
        draw_wall(&scene);
    } else {
        fputs("Usage: draw_light torches|wall\n", stderr);
        return EXIT_FAILURE;
    }
    puts("</svg>");
    tyle_grid_destroy(scene.grid);
    return EXIT_SUCCESS;
}
