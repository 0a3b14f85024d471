#include "avoid.h"

bool tyle_avoid_exempts(const Avoid *avoid, TylePoint cell)
{
    if (!avoid->goals) {
        return rect_has(mover_body(&avoid->terrain->mover, avoid->goal.x, avoid->goal.y), cell.x,
                        cell.y);
    }
    const TyleRect over = terrain_positions_over(avoid->terrain, rect_of_point(cell));
    for (CellWalk goal = cells_walk(avoid->goals, over); cells_step(&goal);) {
        if (!avoid->goal_places || plane_has(avoid->goal_places, goal.x, goal.y)) {
            return true;
        }
    }
    return false;
}

bool tyle_avoid_is_entered(const Avoid *avoid, TylePoint from, TylePoint to)
{
    const TyleRect before = mover_body(&avoid->terrain->mover, from.x, from.y);
    for (int y = to.y; y < to.y + before.height; y++) {
        uint64_t avoided = cells_bits(avoid->cells, to.x, y) & bits_through(before.width - 1);
        for (; avoided != 0; avoided = without_lowest_bit(avoided)) {
            const TylePoint cell = {to.x + lowest_bit(avoided), y};
            if (!rect_has(before, cell.x, cell.y) && !tyle_avoid_exempts(avoid, cell)) {
                return true;
            }
        }
    }
    return false;
}

DirectionSet tyle_avoid_steps(const Avoid *avoid, TylePoint at, DirectionSet steps, bool backwards)
{
    DirectionSet entering = 0;
    for (; steps != 0; steps &= steps - 1) {
        const TyleDirection direction = lowest_bit(steps);
        const TylePoint next = point_towards(at, direction, 1);
        entering |=
            (DirectionSet)tyle_avoid_is_entered(avoid, backwards ? next : at, backwards ? at : next)
            << direction;
    }
    return entering;
}
