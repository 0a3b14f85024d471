/* The rooms of a watcher's grid. */
#include "world.h"

static TyleStatus start_rooms(Watcher *watcher)
{
    TyleError error;
    watcher->rooms = tyle_rooms_create(watcher->grid, &watcher->room_rules, &error);
    return error.status;
}

static TyleStatus update_rooms(const Watcher *watcher)
{
    require_no_fault(unchanged_rooms_fault(&watcher->room_record, watcher->rooms));
    return tyle_rooms_update(watcher->rooms);
}

void close_rooms(Watcher *watcher)
{
    tyle_rooms_destroy(watcher->rooms);
    watcher->rooms = NULL;
    rooms_record_release(&watcher->room_record);
}

/* Now and then the rooms are made anew, under the watcher's present rules. */
void ask_rooms(World *world)
{
    Watcher *watcher = world->watcher;
    if (!watcher->rooms || random_chance(&world->random, 5)) {
        close_rooms(watcher);
        watcher->room_rules = watcher->rules;
        require(ATTEMPT(world, start_rooms(watcher)) == TYLE_OK);
    } else {
        require(ATTEMPT(world, update_rooms(watcher)) == TYLE_OK);
    }
    require_no_fault(
        rooms_fault(&watcher->room_record, watcher->rooms, watcher->grid, &watcher->room_rules));
}
