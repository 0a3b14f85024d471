/* A light map: the colours of a rectangle of cells, to which lights are added one at a time. */
#ifndef TYLE_LIB_SIGHT_LIGHTMAP_H
#define TYLE_LIB_SIGHT_LIGHTMAP_H

#include "see.h"

#include <tyle/light.h>

enum { PIXEL_BYTES = 4 };

typedef struct Lightmap {
    TyleRect rect;     /* on the map, and not empty */
    uint8_t *pixels;   /* that of its top left cell; NULL if the colours are not wanted */
    size_t pitch;      /* from one row of pixels to the next, in bytes */
    TyleCells reached; /* the cells that any light gave to: a frame from that cell on, and words */
} Lightmap;

/* The bytes of a pixel, as the word that they make in memory. */
static inline uint32_t pixel_of(uint32_t color, uint8_t alpha)
{
    const uint8_t bytes[PIXEL_BYTES] = {(uint8_t)(color >> 16), (uint8_t)(color >> 8),
                                        (uint8_t)color, alpha};
    uint32_t pixel;
    memcpy(&pixel, bytes, sizeof pixel);
    return pixel;
}

static inline uint8_t *lightmap_at(const Lightmap *map, int x, int y)
{
    return map->pixels + (size_t)(y - map->rect.y) * map->pitch +
           (size_t)(x - map->rect.x) * PIXEL_BYTES;
}

/* Adds a light whose view has been cast, at least as far as the cells round the rectangle. If
 * `player_view` is not NULL, it gives only to those occluders that it lights from the player's
 * side. */
void tyle_lightmap_add(Lightmap *map, const TyleLight *light, ViewCast *cast,
                       const TyleCells *player_view);

#endif
