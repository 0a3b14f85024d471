/* The labeller's lower layer: the parts of a block, found by flooding its 64 words. */
#include "layers.h"

/* A flood within one block. */
typedef struct Patch {
    const uint64_t *open; /* the block's first row, followed by a closed one where the map ends */
    ptrdiff_t stride;
    int x, y; /* the block's top left cell */
    uint64_t cells[BLOCK_SIDE];
    uint64_t rows;    /* those that have cells */
    uint64_t pending; /* those whose latest cells have yet to spread */
} Patch;

static int within_block(int coordinate)
{
    return coordinate & (BLOCK_SIDE - 1);
}

static void start_patch(Patch *patch, const Labeller *labeller, TylePoint seed)
{
    const int row = within_block(seed.y);
    *patch = (Patch){.open = plane_row(&labeller->open, seed.y - row) + word_of(seed.x),
                     .stride = labeller->open.stride,
                     .x = seed.x - within_block(seed.x),
                     .y = seed.y - row,
                     .pending = bit_at(row)};
    patch->cells[row] = bit_at(seed.x);
}

static bool patches_overlap(const Patch *a, const Patch *b, uint64_t rows)
{
    uint64_t shared = 0;
    for (rows &= b->rows | b->pending; rows != 0; rows = without_lowest_bit(rows)) {
        shared |= a->cells[lowest_bit(rows)] & b->cells[lowest_bit(rows)];
    }
    return shared != 0;
}

/* Offers cells to a row, and returns that row's bit if it gains any. */
static uint64_t seed_row(Patch *patch, int row, uint64_t offered)
{
    const uint64_t gained = offered & patch->open[row * patch->stride] & ~patch->cells[row];
    patch->cells[row] |= gained;
    return (uint64_t)(gained != 0) << row;
}

/* Spreads each pending row along itself and into the rows on either side. */
static void grow_patch(Patch *patch, bool diagonals)
{
    uint64_t pending = 0;
    for (uint64_t rows = patch->pending; rows != 0; rows = without_lowest_bit(rows)) {
        const int row = lowest_bit(rows);
        uint64_t cells = spread_along_row(patch->cells[row], patch->open[row * patch->stride]);
        patch->cells[row] = cells;
        if (diagonals) {
            cells |= cells << 1 | cells >> 1;
        }
        pending |= row > 0 ? seed_row(patch, row - 1, cells) : 0;
        pending |= row < BLOCK_SIDE - 1 ? seed_row(patch, row + 1, cells) : 0;
    }
    patch->rows |= patch->pending;
    patch->pending = pending;
}

static void finish_patch(Patch *patch, bool diagonals)
{
    while (patch->pending != 0) {
        grow_patch(patch, diagonals);
    }
}

/* Labels the cells of a finished patch as a part's, and adds them to its counts and rims. */
static void give_patch(Labeller *labeller, const Patch *patch, uint32_t id)
{
    const uint64_t first_of_each_pair = UINT64_C(0x5555555555555555);
    Part part = labeller->parts.items[id];
    for (uint64_t rows = patch->rows; rows != 0; rows = without_lowest_bit(rows)) {
        const int row = lowest_bit(rows);
        const uint64_t cells = patch->cells[row];
        const uint64_t leaks =
            cells & plane_row(&labeller->leaky, patch->y + row)[word_of(patch->x)];
        part.area = (uint16_t)(part.area + count_bits(cells));
        part.leaks = (uint16_t)(part.leaks + (leaks != 0 ? count_bits(leaks) : 0));
        toggle_rims(&part.rims, row, cells);

        uint32_t *labels = labeller_label(labeller, patch->x, patch->y + row);
        for (uint64_t pairs = (cells | cells >> 1) & first_of_each_pair; pairs != 0;
             pairs = without_lowest_bit(pairs)) {
            labels[lowest_bit(pairs) / 2] = id;
        }
    }
    labeller->parts.items[id] = part;
}

static void toggle_all_rims(Rims *rims, const Rims *other)
{
    for (int side = 0; side < RIM_COUNT; side++) {
        rims->sides[side] ^= other->sides[side];
    }
}

bool tyle_labeller_reserve_parts(Labeller *labeller, size_t more)
{
    /* Each region has a part, but for the two that a search borrows. */
    const size_t needed = labeller->parts.count - labeller->spare_part_count + more;
    return ARRAY_RESERVE(&labeller->allocator, &labeller->parts, needed) &&
           ARRAY_RESERVE(&labeller->allocator, &labeller->regions, needed + 2);
}

uint32_t tyle_labeller_add_part(Labeller *labeller, int x, int y, uint32_t region)
{
    uint32_t id = labeller->spare_part;
    if (id != 0) {
        labeller->spare_part = labeller->parts.items[id].next;
        labeller->spare_part_count--;
    } else {
        id = (uint32_t)labeller->parts.count++;
    }
    labeller->parts.items[id] = (Part){.region = region,
                                       .x = (uint16_t)(x - within_block(x)),
                                       .y = (uint16_t)(y - within_block(y))};
    return id;
}

void tyle_labeller_remove_part(Labeller *labeller, uint32_t id)
{
    labeller->parts.items[id].area = 0;
    labeller->parts.items[id].next = labeller->spare_part;
    labeller->spare_part = id;
    labeller->spare_part_count++;
}

void tyle_labeller_absorb_part(Labeller *labeller, uint32_t into, TylePoint cell)
{
    Patch patch;
    start_patch(&patch, labeller, cell);
    finish_patch(&patch, labeller->diagonals);
    tyle_labeller_remove_part(labeller, *labeller_label(labeller, cell.x, cell.y));
    give_patch(labeller, &patch, into);
}

static void split_off(Labeller *labeller, const Patch *patch, Part *from)
{
    const uint32_t id = tyle_labeller_add_part(labeller, patch->x, patch->y, from->region);
    give_patch(labeller, patch, id);
    const Part *part = &labeller->parts.items[id];
    from->area = (uint16_t)(from->area - part->area);
    from->leaks = (uint16_t)(from->leaks - part->leaks);
    toggle_all_rims(&from->rims, &part->rims);
}

/* Floods from each cell in turn, so that the cost follows the way round or the smaller side. */
void tyle_labeller_divide_part(Labeller *labeller, TylePoint a, TylePoint b)
{
    Patch patches[2];
    start_patch(&patches[0], labeller, a);
    start_patch(&patches[1], labeller, b);
    for (int turn = 0;; turn ^= 1) {
        const uint64_t growing = patches[turn].pending;
        grow_patch(&patches[turn], labeller->diagonals);
        if (patches_overlap(&patches[turn], &patches[turn ^ 1], growing)) {
            return;
        }
        if (patches[turn].pending == 0) {
            split_off(labeller, &patches[turn], labeller_part(labeller, a.x, a.y));
            return;
        }
    }
}

static bool block_equals(const Labeller *labeller, int x, int y, int height, const uint64_t *rows)
{
    for (int row = 0; row < height; row++) {
        if (plane_row(&labeller->open, y + row)[word_of(x)] != rows[row]) {
            return false;
        }
    }
    return true;
}

static void close_block(Labeller *labeller, int x, int y, int height)
{
    for (int row = 0; row < height; row++) {
        uint64_t *open = plane_row(&labeller->open, y + row) + word_of(x);
        for (; *open != 0; *open = without_lowest_run(*open)) {
            const uint32_t id = *labeller_label(labeller, x + lowest_bit(*open), y + row);
            if (labeller->parts.items[id].area > 0) {
                tyle_labeller_remove_part(labeller, id);
            }
        }
    }
    *block_rims(labeller, x, y) = (Rims){{0}};
}

/* Opens, as a new part, the cells of `waiting` that are connected to `seed`, and removes them. */
static void open_part(Labeller *labeller, uint64_t *waiting, TylePoint seed)
{
    Patch patch;
    start_patch(&patch, labeller, seed);
    patch.open = waiting;
    patch.stride = 1;
    finish_patch(&patch, labeller->diagonals);

    const uint32_t id = tyle_labeller_add_part(labeller, seed.x, seed.y, 0);
    give_patch(labeller, &patch, id);
    toggle_all_rims(block_rims(labeller, seed.x, seed.y), &labeller->parts.items[id].rims);
    for (uint64_t rows = patch.rows; rows != 0; rows = without_lowest_bit(rows)) {
        const int row = lowest_bit(rows);
        plane_row(&labeller->open, patch.y + row)[word_of(patch.x)] |= patch.cells[row];
        waiting[row] &= ~patch.cells[row];
    }
}

bool tyle_labeller_put_block(Labeller *labeller, int x, int y, const uint64_t *rows)
{
    const int height = min_int(BLOCK_SIDE, labeller->open.height - y);
    if (block_equals(labeller, x, y, height, rows)) {
        return true;
    }
    labeller->stale = true;
    close_block(labeller, x, y, height);

    uint64_t waiting[BLOCK_SIDE] = {0};
    for (int row = 0; row < height; row++) {
        waiting[row] = rows[row];
    }
    for (int row = 0; row < height; row++) {
        while (waiting[row] != 0) {
            if (!tyle_labeller_reserve_parts(labeller, 1)) {
                return false;
            }
            open_part(labeller, waiting, (TylePoint){x + lowest_bit(waiting[row]), y + row});
        }
    }
    return true;
}
