/* The labeller's lower level: the parts of a block, found by flooding its 64 words. */
#include "parts.h"

/* A flood within one block. */
typedef struct BlockFlood {
    const uint64_t *open; /* the block's first row, followed by a closed one where the map ends */
    ptrdiff_t stride;
    int x, y; /* the block's top left cell */
    uint64_t cells[BLOCK_SIDE];
    uint64_t rows;    /* those that have cells */
    uint64_t pending; /* those whose latest cells have yet to spread */
} BlockFlood;

static int within_block(int coordinate)
{
    return coordinate & (BLOCK_SIDE - 1);
}

static void start_block_flood(BlockFlood *flood, const Labeller *labeller, TylePoint seed)
{
    const int row = within_block(seed.y);
    *flood = (BlockFlood){.open = plane_row(&labeller->open, seed.y - row) + word_of(seed.x),
                          .stride = labeller->open.stride,
                          .x = seed.x - within_block(seed.x),
                          .y = seed.y - row,
                          .pending = bit_at(row)};
    flood->cells[row] = bit_at(seed.x);
}

static bool block_floods_overlap(const BlockFlood *a, const BlockFlood *b, uint64_t rows)
{
    uint64_t shared = 0;
    for (rows &= b->rows | b->pending; rows != 0; rows = without_lowest_bit(rows)) {
        shared |= a->cells[lowest_bit(rows)] & b->cells[lowest_bit(rows)];
    }
    return shared != 0;
}

/* Offers cells to a row, and returns that row's bit if it gains any. */
static uint64_t seed_block_row(BlockFlood *flood, int row, uint64_t offered)
{
    const uint64_t gained = offered & flood->open[row * flood->stride] & ~flood->cells[row];
    flood->cells[row] |= gained;
    return (uint64_t)(gained != 0) << row;
}

/* Spreads each pending row along itself and into the rows on either side. */
static void grow_block_flood(BlockFlood *flood, bool diagonals)
{
    uint64_t pending = 0;
    for (uint64_t rows = flood->pending; rows != 0; rows = without_lowest_bit(rows)) {
        const int row = lowest_bit(rows);
        uint64_t cells = spread_along_row(flood->cells[row], flood->open[row * flood->stride]);
        flood->cells[row] = cells;
        if (diagonals) {
            cells |= cells << 1 | cells >> 1;
        }
        pending |= row > 0 ? seed_block_row(flood, row - 1, cells) : 0;
        pending |= row < BLOCK_SIDE - 1 ? seed_block_row(flood, row + 1, cells) : 0;
    }
    flood->rows |= flood->pending;
    flood->pending = pending;
}

static void finish_block_flood(BlockFlood *flood, bool diagonals)
{
    while (flood->pending != 0) {
        grow_block_flood(flood, diagonals);
    }
}

/* Labels the cells of a finished flood as a part's, and adds them to its counts and edges. */
static void label_block_flood(Labeller *labeller, const BlockFlood *flood, uint32_t id)
{
    const uint64_t first_of_each_pair = UINT64_C(0x5555555555555555);
    Part part = labeller->parts.items[id];
    for (uint64_t rows = flood->rows; rows != 0; rows = without_lowest_bit(rows)) {
        const int row = lowest_bit(rows);
        const uint64_t cells = flood->cells[row];
        const uint64_t leaks = cells & leaky_word_at(labeller, flood->x, flood->y + row);
        part.area = (uint16_t)(part.area + count_bits(cells));
        part.leaks = (uint16_t)(part.leaks + (leaks != 0 ? count_bits(leaks) : 0));
        toggle_block_edges(&part.edges, row, cells);

        uint32_t *labels = labeller_label(labeller, flood->x, flood->y + row);
        for (uint64_t pairs = (cells | cells >> 1) & first_of_each_pair; pairs != 0;
             pairs = without_lowest_bit(pairs)) {
            labels[lowest_bit(pairs) / 2] = id;
        }
    }
    labeller->parts.items[id] = part;
}

static void toggle_all_block_edges(BlockEdges *edges, const BlockEdges *other)
{
    for (int side = 0; side < BLOCK_EDGE_COUNT; side++) {
        edges->sides[side] ^= other->sides[side];
    }
}

bool tyle_labeller_reserve_parts(Labeller *labeller, size_t more)
{
    /* Each region has a part, but for the two that a search borrows. */
    const size_t needed = labeller->parts.count - labeller->free_part_count + more;
    return ARRAY_RESERVE(&labeller->allocator, &labeller->parts, needed) &&
           ARRAY_RESERVE(&labeller->allocator, &labeller->regions, needed + 2);
}

uint32_t tyle_labeller_add_part(Labeller *labeller, int x, int y, uint32_t region)
{
    uint32_t id = labeller->free_part;
    if (id != 0) {
        labeller->free_part = labeller->parts.items[id].next;
        labeller->free_part_count--;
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
    labeller->parts.items[id].next = labeller->free_part;
    labeller->free_part = id;
    labeller->free_part_count++;
}

void tyle_labeller_absorb_part(Labeller *labeller, uint32_t into, TylePoint cell)
{
    BlockFlood flood;
    start_block_flood(&flood, labeller, cell);
    finish_block_flood(&flood, labeller->diagonals);
    tyle_labeller_remove_part(labeller, *labeller_label(labeller, cell.x, cell.y));
    label_block_flood(labeller, &flood, into);
}

static void split_off_part(Labeller *labeller, const BlockFlood *flood, Part *from)
{
    const uint32_t id = tyle_labeller_add_part(labeller, flood->x, flood->y, from->region);
    label_block_flood(labeller, flood, id);
    const Part *part = &labeller->parts.items[id];
    from->area = (uint16_t)(from->area - part->area);
    from->leaks = (uint16_t)(from->leaks - part->leaks);
    toggle_all_block_edges(&from->edges, &part->edges);
}

/* Floods from each cell in turn, so that the cost follows the way round or the smaller side. */
void tyle_labeller_divide_part(Labeller *labeller, TylePoint a, TylePoint b)
{
    BlockFlood floods[2];
    start_block_flood(&floods[0], labeller, a);
    start_block_flood(&floods[1], labeller, b);
    for (int turn = 0;; turn ^= 1) {
        const uint64_t growing = floods[turn].pending;
        grow_block_flood(&floods[turn], labeller->diagonals);
        if (block_floods_overlap(&floods[turn], &floods[turn ^ 1], growing)) {
            return;
        }
        if (floods[turn].pending == 0) {
            split_off_part(labeller, &floods[turn], labeller_part(labeller, a.x, a.y));
            return;
        }
    }
}

static void remove_block_parts(Labeller *labeller, int x, int y, int height)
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
    *block_edges_at(labeller, x, y) = (BlockEdges){{0}};
}

/* Opens, as a new part, the cells of `waiting` that are connected to `seed`, and removes them. */
static void open_part(Labeller *labeller, uint64_t *waiting, TylePoint seed)
{
    BlockFlood flood;
    start_block_flood(&flood, labeller, seed);
    flood.open = waiting;
    flood.stride = 1;
    finish_block_flood(&flood, labeller->diagonals);

    const uint32_t id = tyle_labeller_add_part(labeller, seed.x, seed.y, 0);
    label_block_flood(labeller, &flood, id);
    toggle_all_block_edges(block_edges_at(labeller, seed.x, seed.y),
                           &labeller->parts.items[id].edges);
    for (uint64_t rows = flood.rows; rows != 0; rows = without_lowest_bit(rows)) {
        const int row = lowest_bit(rows);
        plane_row(&labeller->open, flood.y + row)[word_of(flood.x)] |= flood.cells[row];
        waiting[row] &= ~flood.cells[row];
    }
}

bool tyle_labeller_relabel_block(Labeller *labeller, int x, int y, const uint64_t *rows)
{
    const int height = block_height(labeller, y);
    remove_block_parts(labeller, x, y, height);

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
