/* A light is added in blocks that are small enough for a row, with a cell to spare at each end, to
 * be one word. Most lights are one block. A row's pixels are then added a vector at a time.
 *
 * A cell's weight is ceil(256 (R - d) / R), which is 256 - floor(256 (dx^2 + dy^2) / R). So with
 * the quotient and remainder of 256 dx^2 / R for each column, and those of 256 dy^2 / R for each
 * row, a weight takes only sums, and is exact for any radius. */
#include "lightmap.h"

#include "../base/vector.h"

enum { LIGHT_BLOCK_SIDE = WORD_BITS - 2, FULL_WEIGHT = 256, RECIPROCAL_BITS = 40 };

typedef struct Falloff {
    uint32_t divisor;    /* R, which is below 2^31 */
    uint64_t reciprocal; /* 256 / R in fixed point, rounded down */
} Falloff;

typedef struct FalloffTerm {
    uint32_t quotient, remainder;
} FalloffTerm;

static Falloff falloff_of(int radius)
{
    const uint32_t divisor = (uint32_t)(radius * radius + radius + 1);
    return (Falloff){divisor, ((uint64_t)FULL_WEIGHT << RECIPROCAL_BITS) / divisor};
}

/* 256 offset^2 / R. The reciprocal gives the quotient or one less, far sooner than dividing. */
static inline FalloffTerm falloff_term(Falloff falloff, int offset)
{
    const uint64_t square = (uint64_t)((int64_t)offset * offset);
    const uint64_t quotient = square * falloff.reciprocal >> RECIPROCAL_BITS;
    const uint32_t remainder = (uint32_t)(FULL_WEIGHT * square - quotient * falloff.divisor);
    return remainder < falloff.divisor
               ? (FalloffTerm){(uint32_t)quotient, remainder}
               : (FalloffTerm){(uint32_t)quotient + 1, remainder - falloff.divisor};
}

/* The terms of a block's columns, and of a few more so that a vector can start at any of them. */
typedef struct ColumnTerms {
    uint32_t quotients[LIGHT_BLOCK_SIDE + VECTOR_LANES];
    uint32_t remainders[LIGHT_BLOCK_SIDE + VECTOR_LANES];
} ColumnTerms;

/* What a light gives to the cells of a vector that starts at `column`, of those that `cells` has.
 */
static inline Vector light_gains(Vector color, const ColumnTerms *columns, int column,
                                 FalloffTerm row, uint32_t divisor, uint64_t cells)
{
    const Vector no_carry =
        (vector_load(&columns->remainders[column]) + (row.remainder - divisor)) >> 31;
    const Vector weights =
        (FULL_WEIGHT - 1 - row.quotient) - vector_load(&columns->quotients[column]) + no_carry;
    return scale_bytes(color, weights & lanes_of_bits(cells >> column));
}

/* Bit i of cells[j] says whether the light gives to the cell (block.x + i, block.y + j). */
static void add_colors(const Lightmap *map, const TyleLight *light, TyleRect block,
                       const uint64_t *cells)
{
    const Falloff falloff = falloff_of(light->radius);
    ColumnTerms columns;
    for (int i = 0; i < block.width + VECTOR_LANES - 1; i++) {
        const FalloffTerm term = falloff_term(falloff, block.x + i - light->x);
        columns.quotients[i] = term.quotient;
        columns.remainders[i] = term.remainder;
    }
    const Vector color = (Vector){0} | pixel_of(light->color, 0);
    const int columns_left = rect_right(map->rect) - block.x;
    for (int j = 0; j < block.height; j++) {
        const uint64_t row_cells = cells[j];
        if (row_cells == 0) {
            continue;
        }
        const FalloffTerm row = falloff_term(falloff, block.y + j - light->y);
        uint8_t *pixels = lightmap_at(map, block.x, block.y + j);
        const int last = highest_bit(row_cells);
        int i = lowest_bit(row_cells);
        for (; i <= min_int(last, columns_left - VECTOR_LANES); i += VECTOR_LANES) {
            uint8_t *at = pixels + (size_t)i * PIXEL_BYTES;
            const Vector gains = light_gains(color, &columns, i, row, falloff.divisor, row_cells);
            const Vector sums = add_bytes_saturating(vector_load(at), gains);
            memcpy(at, &sums, sizeof sums);
        }
        if (i <= last) { /* a whole vector would reach past the end of the row */
            uint8_t *at = pixels + (size_t)i * PIXEL_BYTES;
            const size_t size = (size_t)(columns_left - i) * PIXEL_BYTES;
            const Vector gains = light_gains(color, &columns, i, row, falloff.divisor, row_cells);
            Vector sums = {0};
            memcpy(&sums, at, size);
            sums = add_bytes_saturating(sums, gains);
            memcpy(at, &sums, size);
        }
    }
}

static uint64_t beside_in_row(uint64_t cells)
{
    return cells << 1 | cells >> 1;
}

/* Drops the occluders that have no front: no open cell beside them that is both reached and seen.
 * `reached` has a word for each row of `window`, whose outermost cells serve only as fronts.
 *
 *     # #      A diagonal neighbour is a front only between two occluders,
 *     # f      or else the corner of a room would always be dark. */
static void drop_backlit_walls(Occluders *occluders, const TyleCells *player_view, TylePoint light,
                               TyleRect window, uint64_t *reached)
{
    uint64_t open[WORD_BITS];
    uint64_t fronts[WORD_BITS];
    tyle_occluders_read_rows(occluders, window, open);
    for (int j = 0; j < window.height; j++) {
        fronts[j] = reached[j] & open[j] & cells_bits(player_view, window.x, window.y + j);
    }
    for (int j = 1; j < window.height - 1; j++) {
        uint64_t kept = open[j] | beside_in_row(fronts[j]);
        for (int other = j - 1; other <= j + 1; other += 2) {
            kept |= fronts[other] | (~open[other] & beside_in_row(fronts[other] & ~open[j]));
        }
        if (rect_has((TyleRect){window.x, window.y + j, window.width, 1}, light.x, light.y)) {
            kept |= bit_at(light.x - window.x);
        }
        reached[j] &= kept;
    }
}

/* Adds a row of a block, which starts at (x, y), to the cells that are reached. */
static void mark_reached(TyleCells *reached, int x, int y, uint64_t cells)
{
    const int column = x - reached->frame.x;
    uint64_t *words = cells_row(reached, y) + word_of(column);
    const uint64_t overflow = bits_across(cells, 0, WORD_BITS - 1 - column % WORD_BITS) >> 1;
    words[0] |= cells << column % WORD_BITS;
    if (overflow != 0) {
        words[1] |= overflow;
    }
}

static void add_light_block(Lightmap *map, const TyleLight *light, ViewCast *cast,
                            const TyleCells *player_view, TyleRect block)
{
    const TyleRect window = rect_widen(block, 1, 1);
    uint64_t rows[WORD_BITS];
    uint64_t any = 0;
    for (int j = 0; j < window.height; j++) {
        rows[j] = cells_bits(&cast->view, window.x, window.y + j);
        any |= rows[j];
    }
    if (any == 0) {
        return;
    }
    if (player_view) {
        drop_backlit_walls(&cast->occluders, player_view, (TylePoint){light->x, light->y}, window,
                           rows);
    }
    for (int j = 0; j < block.height; j++) {
        rows[j] = rows[j + 1] >> 1 & bits_through(block.width - 1);
        mark_reached(&map->reached, block.x, block.y + j, rows[j]);
    }
    if (map->pixels) {
        add_colors(map, light, block, rows);
    }
}

void tyle_lightmap_add(Lightmap *map, const TyleLight *light, ViewCast *cast,
                       const TyleCells *player_view)
{
    const TyleRect area = rect_clip(cast->rect, map->rect);
    for (int y = area.y; y < rect_bottom(area); y += LIGHT_BLOCK_SIDE) {
        for (int x = area.x; x < rect_right(area); x += LIGHT_BLOCK_SIDE) {
            const TyleRect block = {x, y, LIGHT_BLOCK_SIDE, LIGHT_BLOCK_SIDE};
            add_light_block(map, light, cast, player_view, rect_clip(block, area));
        }
    }
}
