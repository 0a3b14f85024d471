/* Rampart's screen. With the built-in shore it fits 80 x 24. */
#include "game.h"

#include <stdio.h>
#include <string.h>

/* A cell is two characters wide. */
typedef struct Mark {
    Ink ink;
    const char *text;
    const char *meaning;
} Mark;

typedef enum MarkName {
    MARK_FORT,
    MARK_ENCLOSED,
    MARK_CANNON,
    MARK_SILENT,
    MARK_RUBBLE,
    MARK_LEAK,
    MARK_HINT,
    MARK_LAND,
    MARK_SEA
} MarkName;

static const Mark marks[] = {
    [MARK_FORT] = {INK_YELLOW, "F ", "your fort"},
    [MARK_ENCLOSED] = {INK_GREEN, ": ", "enclosed ground"},
    [MARK_CANNON] = {INK_CYAN, "C ", "cannon"},
    [MARK_SILENT] = {INK_GREY, "c ", "cannon, not enclosed"},
    [MARK_RUBBLE] = {INK_RED, "x ", "broken wall"},
    [MARK_LEAK] = {INK_MAGENTA, "* ", "the way out"},
    [MARK_HINT] = {INK_CYAN, "o ", "hint: a wall here"},
    [MARK_LAND] = {INK_GREY, ". ", NULL},
    [MARK_SEA] = {INK_BLUE, "~ ", NULL},
};

enum { KEY_LINES = MARK_HINT + 1 };

/* What one frame shows on top of the tiles. */
typedef struct Frame {
    Game *game;
    bool ascii;
    TyleCells *leak, *hint;
} Frame;

static const char *wall_text(const Frame *frame, TylePoint at)
{
    /* In the order of tyle_joins_sides: north 8, east 4, south 2, west 1. */
    static const char *const lines[16] = {"■ ", "═ ", "║ ", "╗ ", "══", "══", "╔═", "╦═",
                                          "║ ", "╝ ", "║ ", "╣ ", "╚═", "╩═", "╠═", "╬═"};
    static const char *const plain[16] = {"# ", "- ", "| ", "+ ", "--", "--", "+-", "+-",
                                          "| ", "+ ", "| ", "+ ", "+-", "+-", "+-", "+-"};
    const int sides = tyle_joins_sides(tyle_joins(frame->game->grid, at.x, at.y, 0));
    return frame->ascii ? plain[sides] : lines[sides];
}

static MarkName mark_at(const Frame *frame, TylePoint at)
{
    Game *game = frame->game;
    const TyleTile tile = tyle_grid_get(game->grid, at.x, at.y);
    if (tile == TILE_FORT) {
        return MARK_FORT;
    }
    if (tile == TILE_CANNON) {
        return is_enclosed(game, at) ? MARK_CANNON : MARK_SILENT;
    }
    if (tyle_cells_has(frame->hint, at.x, at.y)) {
        return MARK_HINT;
    }
    if (tile != TILE_SEA && is_enclosed(game, at)) {
        return MARK_ENCLOSED;
    }
    if (tyle_cells_has(game->rubble, at.x, at.y)) {
        return MARK_RUBBLE;
    }
    if (tyle_cells_has(frame->leak, at.x, at.y)) {
        return MARK_LEAK;
    }
    return tile == TILE_SEA ? MARK_SEA : MARK_LAND;
}

static void draw_ship(const Ship *ship)
{
    paint(INK_RED, (char[]){'S', (char)('0' + ship->hull), '\0'});
}

static void draw_cell(const Frame *frame, TylePoint at)
{
    const Ship *ship = ship_at(frame->game, at);
    if (ship) {
        draw_ship(ship);
    } else if (tyle_grid_get(frame->game->grid, at.x, at.y) == TYLE_TILE_WALL) {
        paint(INK_PLAIN, wall_text(frame, at));
    } else {
        const Mark *mark = &marks[mark_at(frame, at)];
        paint(mark->ink, mark->text);
    }
}

/* Beside the map stands the key, and under that the ships at sea. */
static void draw_panel_line(Game *game, int line)
{
    const int ship_line = line - (KEY_LINES + 2);
    TylePoint at;
    if (line < KEY_LINES) {
        printf("  ");
        paint(marks[line].ink, marks[line].text);
        printf(" %s", marks[line].meaning);
    } else if (ship_line == -1 && game->phase == PHASE_BATTLE) {
        printf("  S3 ship, 3 hits to sink");
    } else if (ship_line >= 0 &&
               tyle_cells_nth(tyle_grid_occupied(game->grid), (size_t)ship_line, &at)) {
        printf("  ");
        draw_ship(ship_at(game, at));
        printf(" at %-3s %3d%% to hit", name_of(at).text, odds_against(game, ship_at(game, at)));
    }
}

static void draw_map(const Frame *frame)
{
    const TileGrid *grid = frame->game->grid;
    const int width = tyle_grid_width(grid);
    const int height = tyle_grid_height(grid);
    const int ships = (int)tyle_cells_count(tyle_grid_occupied(grid));
    const int panel_lines = KEY_LINES + (ships > 0 ? 2 + ships : 0);
    printf("  ");
    for (int x = 0; x < width; x++) {
        printf(" %c", 'a' + x);
    }
    putchar('\n');
    for (int y = 0; y < height || y < panel_lines; y++) {
        if (y < height) {
            printf("%2d ", y + 1);
            for (int x = 0; x < width; x++) {
                draw_cell(frame, (TylePoint){x, y});
            }
        } else {
            printf("%*s", 3 + 2 * width, "");
        }
        draw_panel_line(frame->game, y);
        putchar('\n');
    }
}

static void draw_shore(Game *game, bool ascii)
{
    const Frame frame = {game, ascii, allocated(tyle_cells_create(NULL)),
                         allocated(tyle_cells_create(NULL))};
    if (game->phase != PHASE_BATTLE) {
        checked(
            tyle_find_leak(game->grid, game->fort.x, game->fort.y, ENCLOSURE_RULES, game->path));
        const TylePoint *steps = tyle_path_points(game->path);
        for (size_t i = 0; i < tyle_path_length(game->path); i++) {
            checked(tyle_cells_add(frame.leak, steps[i].x, steps[i].y));
        }
    }
    if (game->show_hint) {
        plan_walls(game->grid, game->fort, frame.hint);
    }
    draw_map(&frame);
    tyle_cells_destroy(frame.hint);
    tyle_cells_destroy(frame.leak);
}

static void draw_heading(Game *game)
{
    printf("Round %d of %d", game->round, ROUNDS);
    if (game->phase == PHASE_BUILD) {
        printf(": build   Walls: %d   Cannons: %d",
               (int)tyle_inventory_count(game->stock, TYLE_TILE_WALL),
               (int)tyle_inventory_count(game->stock, TILE_CANNON));
    } else if (game->phase == PHASE_BATTLE) {
        printf(": battle   Turn %d of %d   Cannons ready: %d", game->turn, TURNS,
               ready_cannons(game));
    }
    printf("   Ships to sink: %d\n", ships_left(game));
}

static void draw_help(void)
{
    printf("\n"
           "Sink all %d ships in %d rounds. Each round you build, and then fight a battle.\n"
           "\n"
           "Build    c3          a wall\n"
           "         c3-h3       a straight run of walls; a line may hold several\n"
           "         cannon f6   a cannon, on enclosed ground\n"
           "         hint        the fewest walls that enclose the fort and every cannon\n"
           "         done        start the battle; you lose if the fort is open\n"
           "Battle   fire r3     aim every cannon that stands on enclosed ground\n"
           "         wait        let a turn pass\n"
           "Always   help, q     this page; quit\n"
           "\n"
           "The sea does not seal, and a missing corner leaks. One hole silences every\n"
           "cannon behind it, so a second wall on the side of the sea pays.\n"
           "\n"
           "Press Enter to see the map.\n",
           FLEET, ROUNDS);
}

/* Breaks the text between words, to fit the screen. */
static void draw_news(const char *text)
{
    while (strlen(text) > SCREEN_WIDTH) {
        int length = SCREEN_WIDTH;
        while (length > 1 && text[length] != ' ') {
            length--;
        }
        printf("%.*s\n", length, text);
        text += length + 1;
    }
    puts(text);
}

static void advise_on_holes(Game *game)
{
    if (!can_follow_hint(game)) {
        printf("Too few walls for the hint. `done` with holes loses.");
        return;
    }
    char run[sizeof " a26-z26"];
    name_runs(game->cells, run, sizeof run);
    printf("Build walls, as in `%s`, or ask for a `hint`.", run);
}

/* What a new player might do next. */
static void draw_advice(Game *game)
{
    TylePoint site;
    if (game->phase == PHASE_BATTLE && ready_cannons(game) > 0) {
        printf("Aim at a ship, as in `fire %s`, or `wait`.",
               name_of(place_of(best_target(game))).text);
    } else if (game->phase == PHASE_BATTLE) {
        printf("No cannon can fire, so `wait` for the next build.");
    } else if (!is_enclosed(game, game->fort)) {
        advise_on_holes(game);
    } else if (find_cannon_site(game, &site)) {
        printf("Place a cannon, as in `cannon %s`. Then `done`.", name_of(site).text);
    } else {
        printf("Add walls if you like. `done` starts the battle.");
    }
    puts(" Also `help` and `q`.");
}

static void draw_verdict(Game *game)
{
    checked(tyle_grid_find_tile(game->grid, TYLE_TILE_WALL, game->cells));
    if (tyle_cells_count(game->cells) == 0) {
        paint(INK_RED, "The fort has no wall.");
    } else if (is_enclosed(game, game->fort)) {
        paint(INK_GREEN, "The fort is enclosed.");
    } else {
        paint(INK_RED, "The wall has holes.");
    }
    putchar('\n');
}

void draw_frame(Game *game, bool ascii)
{
    screen_begin_frame();
    draw_heading(game);
    if (game->show_help) {
        draw_help();
    } else {
        draw_shore(game, ascii);
        putchar('\n');
        draw_news(game->news);
    }
    draw_verdict(game);
    if (is_running(game)) {
        draw_advice(game);
    }
}
