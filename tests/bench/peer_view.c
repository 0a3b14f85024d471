#include "peer_view.h"

#include <stdlib.h>
#include <string.h>

bool *clear_cells_of(const TileGrid *grid)
{
    const int width = tyle_grid_width(grid);
    const int area = width * tyle_grid_height(grid);
    bool *is_clear = allocate((size_t)area, sizeof *is_clear);
    for (int i = 0; i < area; i++) {
        is_clear[i] = (tyle_grid_flags(grid, i % width, i / width) & TYLE_OPAQUE) == 0;
    }
    return is_clear;
}

static int clamp(int value, int most)
{
    return value < 0 ? 0 : value < most ? value : most;
}

/* The cell must lie in `inside`. */
static int peer_window_index(const PeerView *view, int x, int y)
{
    return (y - view->corner.y) * view->window->width + x - view->corner.x;
}

void peer_look(PeerView *view, int x, int y)
{
    const int radius = view->radius;
    const int left = clamp(x - radius, view->width);
    const int top = clamp(y - radius, view->height);
    const int width = clamp(x + radius + 1, view->width) - left;
    const int height = clamp(y + radius + 1, view->height) - top;
    view->corner = (TylePoint){x - radius, y - radius};
    view->inside = (TyleRect){left, top, width, height};
    if (width * height < view->window->nbcells) {
        TCOD_map_clear(view->window, false, false);
    }
    for (int row = top; row < top + height; row++) {
        struct TCOD_MapCell *cells = &view->window->cells[peer_window_index(view, left, row)];
        const bool *is_clear = &view->is_clear[row * view->width + left];
        for (int i = 0; i < width; i++) {
            cells[i].transparent = is_clear[i];
        }
    }
    TCOD_map_compute_fov(view->window, radius, radius, radius, true, view->algorithm);
}

void peer_add_view(const PeerView *view, bool *visible)
{
    const TyleRect inside = view->inside;
    for (int y = inside.y; y < inside.y + inside.height; y++) {
        const struct TCOD_MapCell *cells =
            &view->window->cells[peer_window_index(view, inside.x, y)];
        bool *row = &visible[y * view->width + inside.x];
        for (int i = 0; i < inside.width; i++) {
            row[i] |= cells[i].fov;
        }
    }
}

/* With no branch, and reading the flags as bytes, so that the compiler makes vectors of it. */
void peer_remember(const bool *visible, const TyleTile *tiles, TyleTile *known, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const TyleTile mask = (TyleTile) - ((const uint8_t *)visible)[i];
        known[i] = (TyleTile)((tiles[i] & mask) | (known[i] & ~mask));
    }
}

static void look_from_sample_cells(void *context)
{
    PeerView *view = context;
    TyleRandom random = {1};
    for (int looks = 0; looks < 100;) {
        const int cell = (int)tyle_random_below(&random, (uint32_t)(view->width * view->height));
        if (view->is_clear[cell]) {
            peer_look(view, cell % view->width, cell / view->width);
            looks++;
        }
    }
}

PeerView peer_view_open(const bool *is_clear, int width, int height, int radius)
{
    const int side = 2 * radius + 1;
    PeerView view = {is_clear, width, height, radius, .window = TCOD_map_new(side, side)};
    require(view.window, "out of memory");
    view.weights = allocate((size_t)view.window->nbcells, sizeof *view.weights);
    const int limit = radius * radius + radius + 1;
    for (int i = 0; i < side * side; i++) {
        const int dx = i % side - radius;
        const int dy = i / side - radius;
        view.weights[i] = (uint16_t)clamp(256 - 256 * (dx * dx + dy * dy) / limit, 256);
    }
    tcod_pick_fastest(&view.algorithm, look_from_sample_cells, &view);
    return view;
}

void peer_view_close(PeerView *view)
{
    TCOD_map_delete(view->window);
    free(view->weights);
}

static uint8_t add_channel(uint8_t channel, uint32_t color, uint32_t weight)
{
    const uint32_t sum = channel + ((color & 0xFF) * weight + 255) / 256;
    return (uint8_t)(sum < 255 ? sum : 255);
}

static void add_light(const PeerView view, uint32_t color, uint8_t *pixels)
{
    for (int y = view.inside.y; y < view.inside.y + view.inside.height; y++) {
        const int first = peer_window_index(&view, view.inside.x, y);
        const struct TCOD_MapCell *cells = &view.window->cells[first];
        uint8_t *pixel = pixels + 4 * (size_t)(y * view.width + view.inside.x);
        for (int i = 0; i < view.inside.width; i++, pixel += 4) {
            if (cells[i].fov) {
                const uint32_t weight = view.weights[first + i];
                pixel[0] = add_channel(pixel[0], color >> 16, weight);
                pixel[1] = add_channel(pixel[1], color >> 8, weight);
                pixel[2] = add_channel(pixel[2], color, weight);
            }
        }
    }
}

void peer_cast_lights(PeerView *view, const TyleLight *lights, size_t count, uint8_t *pixels)
{
    memset(pixels, 0, 4 * (size_t)view->width * (size_t)view->height);
    for (size_t i = 0; i < count; i++) {
        peer_look(view, lights[i].x, lights[i].y);
        add_light(*view, lights[i].color, pixels);
    }
}
