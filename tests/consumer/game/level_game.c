/* A game that opens a level. */
#include <tyle/level.h>

int main(void)
{
    const char map[] = "<map width='2' height='1'><tileset firstgid='1'/>"
                       "<layer name='Walls'><data encoding='csv'>0,1</data></layer></map>";
    TyleProject *project = tyle_project_parse(map, sizeof map - 1, NULL, NULL);
    const TyleLevelRule walls = {.layer = "Walls", .tile = TYLE_TILE_WALL};
    TileGrid *grid = tyle_level_grid(tyle_project_level(project, NULL), &walls, 1, NULL, NULL);
    const bool is_right = tyle_grid_get(grid, 1, 0) == TYLE_TILE_WALL;
    tyle_grid_destroy(grid);
    tyle_project_destroy(project);
    return is_right ? 0 : 1;
}
