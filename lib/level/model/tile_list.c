#include "tile_list.h"

#include "../../base/geometry.h"

#include <string.h>

enum {
    BLOCK_CELLS = 16, /* along a side */
    /* A view of more has 262,144 cells, and one file cannot hold many more tiles than that. So
     * visiting them all then costs about what the view does. */
    MOST_MERGED_BLOCKS = 1024
};

static TylePoint block_at(const TileList *list, Vec point)
{
    const int x = floor_to_cell(point.x / list->block_side);
    const int y = floor_to_cell(point.y / list->block_side);
    return (TylePoint){max_int(0, min_int(x, list->blocks.width - 1)),
                       max_int(0, min_int(y, list->blocks.height - 1))};
}

static size_t block_of_tile(const TileList *list, const ListedTile *tile)
{
    const TylePoint block = block_at(list, (Vec){tile->x, tile->y});
    return rect_index(list->blocks, block.x, block.y);
}

/* A counting sort. */
bool tyle_tile_list_index(TileList *list, Arena *arena, TylePoint cells, int32_t cell_side)
{
    list->block_side = (double)BLOCK_CELLS * cell_side;
    list->blocks = (TyleRect){0, 0, cells.x / BLOCK_CELLS + 1, cells.y / BLOCK_CELLS + 1};
    const size_t block_count = rect_area(list->blocks);
    uint32_t *starts = tyle_arena_take(arena, block_count + 1, sizeof *starts);
    uint32_t *by_block = starts ? tyle_arena_take(arena, list->count, sizeof *by_block) : NULL;
    if (!by_block) {
        return false;
    }
    memset(starts, 0, (block_count + 1) * sizeof *starts);
    for (uint32_t i = 0; i < list->count; i++) {
        starts[block_of_tile(list, &list->tiles[i])]++;
    }
    for (size_t block = 1; block <= block_count; block++) {
        starts[block] += starts[block - 1];
    }
    for (uint32_t i = list->count; i-- > 0;) {
        by_block[--starts[block_of_tile(list, &list->tiles[i])]] = i;
    }
    list->starts = starts;
    list->by_block = by_block;
    return true;
}

/* What is left of one block's part of `by_block`. */
typedef struct BlockCursor {
    uint32_t at, end;
} BlockCursor;

/* A binary heap, with the cursor at the earliest tile on top. */
typedef struct BlockMerge {
    const uint32_t *by_block;
    size_t count;
    BlockCursor heap[MOST_MERGED_BLOCKS];
} BlockMerge;

static void sift_down(BlockMerge *merge, size_t at)
{
    const BlockCursor moved = merge->heap[at];
    for (size_t child; (child = 2 * at + 1) < merge->count; at = child) {
        child += child + 1 < merge->count && merge->by_block[merge->heap[child + 1].at] <
                                                 merge->by_block[merge->heap[child].at];
        if (merge->by_block[moved.at] < merge->by_block[merge->heap[child].at]) {
            break;
        }
        merge->heap[at] = merge->heap[child];
    }
    merge->heap[at] = moved;
}

static void start_merge(BlockMerge *merge, const TileList *list, TyleRect blocks)
{
    merge->by_block = list->by_block;
    merge->count = 0;
    for (int y = blocks.y; y < rect_bottom(blocks); y++) {
        for (int x = blocks.x; x < rect_right(blocks); x++) {
            const uint32_t *start = &list->starts[rect_index(list->blocks, x, y)];
            if (start[0] < start[1]) {
                merge->heap[merge->count++] = (BlockCursor){start[0], start[1]};
            }
        }
    }
    for (size_t i = merge->count / 2; i-- > 0;) {
        sift_down(merge, i);
    }
}

void tyle_tile_list_visit(const TileList *list, Bounds corners, VisitTile *visit, void *context)
{
    const TylePoint first = block_at(list, corners.low);
    const TylePoint last = block_at(list, corners.high);
    const TyleRect blocks = {first.x, first.y, last.x - first.x + 1, last.y - first.y + 1};
    if (rect_area(blocks) > MOST_MERGED_BLOCKS || rect_holds(blocks, list->blocks)) {
        for (uint32_t i = 0; i < list->count; i++) {
            visit(context, &list->tiles[i]);
        }
        return;
    }
    BlockMerge merge;
    start_merge(&merge, list, blocks);
    while (merge.count > 0) {
        BlockCursor *top = &merge.heap[0];
        visit(context, &list->tiles[list->by_block[top->at]]);
        if (++top->at == top->end) {
            *top = merge.heap[--merge.count];
        }
        sift_down(&merge, 0);
    }
}
