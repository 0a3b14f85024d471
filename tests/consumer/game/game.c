/* The smallest user of the library: it breaks a wall, and prints the version that it linked. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tyle/tyle.h>

int main(void)
{
    TileGrid *grid = tyle_grid_create(3, 3, &(TyleGridOptions){.fill = TYLE_TILE_WALL}, NULL);
    const bool works = tyle_break_at(grid, 1, 1, 1, NULL) == TYLE_OK &&
                       tyle_grid_get(grid, 1, 1) == TYLE_TILE_FLOOR &&
                       strcmp(tyle_version(), TYLE_VERSION) == 0;
    tyle_grid_destroy(grid);
    puts(tyle_version());
    return works ? EXIT_SUCCESS : EXIT_FAILURE;
}
