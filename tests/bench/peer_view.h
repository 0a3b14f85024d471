/* Sight and light as a careful game does them with libtcod. A look on a large map would clear all
 * of it, so the cells in range are copied to a small one, and the fastest algorithm looks on that.
 */
#ifndef TYLE_TESTS_BENCH_PEER_VIEW_H
#define TYLE_TESTS_BENCH_PEER_VIEW_H

#include "tcod.h"

typedef struct PeerView {
    const bool *is_clear; /* the game's map, row by row */
    int width, height, radius;
    TCOD_Map *window;
    TCOD_fov_algorithm_t algorithm;
    uint16_t *weights; /* of a light, for each cell of the window */
    TylePoint corner;  /* of the window, on the map */
    TyleRect inside;   /* the part of the window that is on the map */
} PeerView;

/* The caller frees the array. */
bool *clear_cells_of(const TileGrid *grid);

PeerView peer_view_open(const bool *is_clear, int width, int height, int radius);
void peer_view_close(PeerView *view);

void peer_look(PeerView *view, int x, int y);

static inline bool peer_sees(const PeerView *view, int x, int y)
{
    return TCOD_map_is_in_fov(view->window, x - view->corner.x, y - view->corner.y);
}

/* Sets the cells that the last look saw, in an array for the map. */
void peer_add_view(const PeerView *view, bool *visible);

/* Copies the visible tiles. */
void peer_remember(const bool *visible, const TyleTile *tiles, TyleTile *known, size_t count);

/* Lights the whole map. It finds no set of lit cells, and lights walls from behind. */
void peer_cast_lights(PeerView *view, const TyleLight *lights, size_t count, uint8_t *pixels);

#endif
