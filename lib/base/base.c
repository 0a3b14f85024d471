/* The small public calls of base.h. */
#include "geometry.h"

const char *tyle_version(void)
{
    return TYLE_VERSION;
}

const char *tyle_status_text(TyleStatus status)
{
    switch (status) {
    case TYLE_OK:
        return "done";
    case TYLE_OUTSIDE:
        return "off the map";
    case TYLE_BLOCKED:
        return "terrain is in the way";
    case TYLE_OCCUPIED:
        return "something stands there";
    case TYLE_UNBREAKABLE:
        return "that cannot be broken";
    case TYLE_UNBUILDABLE:
        return "nothing can be built there";
    case TYLE_OUT_OF_STOCK:
        return "out of stock";
    case TYLE_DAMAGED:
        return "damaged but still standing";
    case TYLE_UNREACHABLE:
        return "there is no way there";
    case TYLE_PARTIAL:
        return "the path ends short of the goal";
    case TYLE_BUDGET_SPENT:
        return "the search spent its budget";
    case TYLE_ERROR_ARGUMENT:
        return "invalid argument";
    case TYLE_ERROR_MEMORY:
        return "out of memory";
    case TYLE_ERROR_IO:
        return "a file could not be read or written";
    case TYLE_ERROR_FORMAT:
        return "damaged or ambiguous input";
    case TYLE_ERROR_LIMIT:
        return "past a limit";
    case TYLE_ERROR_VERSION:
        return "saved by a later release";
    case TYLE_ERROR_NOT_FOUND:
        return "not found";
    default:
        return "unknown status";
    }
}

int tyle_direction_dx(TyleDirection direction)
{
    return is_direction(direction) ? step_towards(direction).x : 0;
}

int tyle_direction_dy(TyleDirection direction)
{
    return is_direction(direction) ? step_towards(direction).y : 0;
}

TyleDirection tyle_direction_of(int dx, int dy)
{
    static const TyleDirection by_signs[3][3] = {
        {TYLE_NORTH_WEST, TYLE_NORTH, TYLE_NORTH_EAST},
        {TYLE_WEST, TYLE_NO_DIRECTION, TYLE_EAST},
        {TYLE_SOUTH_WEST, TYLE_SOUTH, TYLE_SOUTH_EAST},
    };
    return by_signs[sign_of(dy) + 1][sign_of(dx) + 1];
}
