/* Break a wall, look through the gap, and find the way to the end of the tunnel. */
#include <stdio.h>
#include <tyle/tyle.h>

int main(void)
{
    char map[] = "#####################\n"
                 "#....#.......####...#\n"
                 "#....#..........#.#.#\n"
                 "#....#.......##...#.#\n"
                 "#####################\n";
    TileGrid *grid = tyle_text_parse(map, sizeof map - 1, NULL, NULL);
    TylePathfinder *pathfinder = tyle_pathfinder_create(grid, NULL, NULL);
    TyleCells *view = tyle_cells_create(NULL);
    TylePath *path = tyle_path_create(NULL);
    const TylePoint hero = {2, 2};

    tyle_break_at(grid, 5, 2, 1, NULL);
    tyle_see(grid, hero.x, hero.y, 20, NULL, view);
    tyle_find_path(pathfinder, hero.x, hero.y, 19, 3, NULL, path);

    const int row = tyle_grid_width(grid) + 1;
    for (int i = 0; map[i]; i++) {
        if (map[i] == '.' && !tyle_cells_has(view, i % row, i / row)) {
            map[i] = '?';
        }
    }
    for (size_t i = 0; i < tyle_path_length(path); i++) {
        map[tyle_path_points(path)[i].y * row + tyle_path_points(path)[i].x] = '*';
    }
    map[hero.y * row + hero.x] = '@';
    fputs(map, stdout);

    tyle_path_destroy(path);
    tyle_cells_destroy(view);
    tyle_pathfinder_destroy(pathfinder);
    tyle_grid_destroy(grid);
}
