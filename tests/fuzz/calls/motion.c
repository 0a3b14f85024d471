/* Slides and rays, beside their oracle. */
#include "oracle/motion.h"
#include "world.h"

void ask_motion(World *world)
{
    require_no_fault(random_motion_fault(&world->random, world->watcher->grid, world->at));
}
