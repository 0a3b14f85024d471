/* A set as an array of bytes, and back. */
#include "cells.h"

#include <string.h>

TyleStatus tyle_cells_read(const TyleCells *cells, const TyleRect *rect, uint8_t *out)
{
    if (!cells || !rect || !out || !rect_is_valid(*rect)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect wanted = *rect;
    memset(out, 0, rect_area(wanted));
    for (CellWalk at = cells_walk(cells, wanted); cells_step(&at);) {
        out[rect_index(wanted, at.x, at.y)] = 1;
    }
    return TYLE_OK;
}

/* The smallest rectangle round those cells of `inside` whose byte, in the array for `rect`, is not
 * 0. */
static TyleRect bounds_of_bytes(TyleRect inside, TyleRect rect, const uint8_t *bytes)
{
    TyleRect bounds = {0, 0, 0, 0};
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        const uint8_t *row = &bytes[rect_index(rect, inside.x, y)];
        int first = 0;
        int end = inside.width;
        while (first < end && row[first] == 0) {
            first++;
        }
        while (first < end && row[end - 1] == 0) {
            end--;
        }
        if (first < end) {
            bounds = rect_round(bounds, (TyleRect){inside.x + first, y, end - first, 1});
        }
    }
    return bounds;
}

TyleStatus tyle_cells_write(TyleCells *cells, const TyleRect *rect, const uint8_t *bytes)
{
    if (!cells || !rect || !bytes || !rect_is_valid(*rect)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect given = *rect;
    if (!tyle_cells_cover(cells, bounds_of_bytes(rect_clip(given, cells->range), given, bytes))) {
        return TYLE_ERROR_MEMORY;
    }
    const TyleRect inside = rect_clip(rect_clip(given, cells->range), cells->frame);
    for (int y = inside.y; y < rect_bottom(inside); y++) {
        const uint8_t *byte = &bytes[rect_index(given, inside.x, y)];
        uint64_t *row = cells_use_row(cells, y);
        const int first = inside.x - cells->frame.x;
        for (int column = first; column < first + inside.width; column++) {
            uint64_t *word = &row[word_of(column)];
            *word = (*word & ~bit_at(column)) | (*byte++ != 0 ? bit_at(column) : 0);
        }
        cells_note_if_empty(cells, y);
    }
    return TYLE_OK;
}
