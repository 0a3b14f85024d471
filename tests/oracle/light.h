/* Light, straight from its definition: one light and one cell at a time. */
#ifndef TYLE_TESTS_ORACLE_LIGHT_H
#define TYLE_TESTS_ORACLE_LIGHT_H

#include <tyle/tyle.h>

/* What tyle_cast_lights should give for valid arguments, none of them NULL. `lit` is no input. */
void oracle_cast_lights(const TileGrid *grid, TyleRect rect, const TyleLight *lights, size_t count,
                        const TyleLightOptions *options, uint8_t *pixels, TyleCells *lit);

/* A light of up to `most_radius`, on the map or just off it. Some are cones, and some carried. */
TyleLight random_light(TyleRandom *random, const TileGrid *grid, int most_radius);

#endif
