/* The colony's map: grass, mud, rocks, roads and rooms, and what changes on it in each frame. */
#ifndef TYLE_TESTS_BENCH_CITY_H
#define TYLE_TESTS_BENCH_CITY_H

#include "bench.h"

enum { CITY_SIDE = 512, CITY_AREA = CITY_SIDE * CITY_SIDE, CITY_ROOMS = 100 };

/* TYLE_TILE_FLOOR is the road, and the floor of a room. */
enum { CITY_WALL = TYLE_TILE_WALL, CITY_GRASS, CITY_MUD, CITY_ROCK, CITY_DOOR, CITY_TILES };

typedef struct City {
    TileGrid *grid;
    TyleRect rooms[CITY_ROOMS]; /* with their walls */
    TylePoint base;             /* on a road, in the middle */
    TyleRandom random;

    /* The coming frame's edits. */
    int frame;
    TylePoint new_wall, hit_rock, room_wall;
    size_t edited_room;
} City;

/* The same city every time. The caller destroys its grid. */
void city_found(City *city);

/* A random cell with one tile. */
TylePoint city_cell_of(City *city, TyleTile tile);

/* Chooses a frame's edits: a wall is built, a rock is hit, and a room is breached or mended. */
void city_plan_edits(City *city);
void city_edit(const City *city);

#endif
