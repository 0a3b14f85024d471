/* A scout's questions about things that move by less than a cell. */
#include "oracle/samples.h"
#include "proof/scout.h"

#include <limits.h>

static void hash_move(Referee *referee, TylePoint end, const TyleHit *hit)
{
    hash_point(&referee->hash, end);
    hash_point(&referee->hash, hit->cell);
    hash_number(&referee->hash, hit->direction);
    hash_number(&referee->hash, hit->sides);
}

static void ask_about_moves(Scout *scout, TylePoint from, TylePoint to)
{
    static const TyleMover swimmer = {.passes = FLAG_WET};
    static const TyleMotionOptions ways[] = {
        {.cell_size = 256},
        {.cell_size = 7, .platforms = TYLE_BREAKABLE},
        {.cell_size = 32768, .flags = TYLE_MOTION_STOP, .mover = &swimmer},
    };
    Referee *referee = scout->referee;
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++) {
        const int size = (int)ways[i].cell_size;
        TyleHit hit;
        TyleRect box = {from.x * size + 1, from.y * size + 2, size - 2, size + 3};
        TRY(referee, tyle_slide(scout->grid, &box, (to.x - from.x) * size, (to.y - from.y) * size,
                                &ways[i], &hit));
        hash_move(referee, (TylePoint){box.x, box.y}, &hit);

        TylePoint point = {to.x * size + 3, to.y * size};
        TRY(referee, tyle_cast_ray(scout->grid, &point, INT_MIN, from.y * 1000003, &ways[i], &hit));
        hash_move(referee, point, &hit);
    }
}

static void ask_about_waypoints(Scout *scout, TylePoint from, TylePoint to)
{
    Referee *referee = scout->referee;
    TylePathfinder *pathfinder = scout->pathfinder;
    TylePath *path = scout->path;
    const TylePoint corners[] = {{from.x + 2, from.y + 1}, {to.x, from.y + 1}, to};
    size_t clear_legs = 0;
    TRY_TO_FILL(referee, tyle_check_path(pathfinder, from.x, from.y, corners, 3, &clear_legs),
                clear_legs)
    hash_number(&referee->hash, (int64_t)clear_legs);

    const TylePathOptions nearest = {.flags = TYLE_PATH_NEAREST};
    TRY(referee, tyle_find_path(pathfinder, from.x, from.y, to.x, to.y, &nearest, path));
    const size_t steps = tyle_path_length(path);
    const TyleCells *crowd = tyle_grid_occupied(scout->grid);
    TRY_TO_FILL(referee, tyle_straighten_path(pathfinder, from.x, from.y, crowd, path),
                steps - tyle_path_length(path))
    hash_path(&referee->hash, path);
}

void scout_motion(Scout *scout, TylePoint from, TylePoint to)
{
    ask_about_moves(scout, from, to);
    ask_about_waypoints(scout, from, to);
}
