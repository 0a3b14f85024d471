#include "memory.h"

#include "../base/compare.h"
#include "../base/error.h"

static bool make_room_for_map(TyleCells *cells, const TileGrid *grid)
{
    tyle_cells_init(cells, &grid->allocator, grid_bounds(grid));
    return tyle_cells_reserve(cells, (size_t)words_for(grid->width) * (size_t)grid->height);
}

TyleMemory *tyle_memory_create(const TileGrid *grid, TyleTile unseen, TyleError *error)
{
    if (!grid) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "a memory needs a grid");
        return NULL;
    }
    if (!grid_defines(grid, unseen)) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT,
                  "tile %d, which stands for unseen cells, is not defined", unseen);
        return NULL;
    }
    TyleMemory *memory = tyle_allocate(&grid->allocator, 1, sizeof *memory);
    if (!memory) {
        tyle_fail_memory(error);
        return NULL;
    }
    memory->allocator = grid->allocator;
    memory->source = grid;
    memory->unseen = unseen;
    const TyleGridOptions options = {
        .fill = unseen, .tileset = grid->tileset, .allocator = &grid->allocator};
    memory->known = tyle_grid_create(grid->width, grid->height, &options, NULL);
    if (!memory->known || !make_room_for_map(&memory->visible, grid) ||
        !make_room_for_map(&memory->revealed, grid)) {
        tyle_memory_destroy(memory);
        tyle_fail_memory(error);
        return NULL;
    }
    tyle_succeed(error);
    return memory;
}

void tyle_memory_destroy(TyleMemory *memory)
{
    if (memory) {
        tyle_grid_destroy(memory->known);
        tyle_cells_release(&memory->visible);
        tyle_cells_release(&memory->revealed);
        tyle_release(&memory->allocator, memory, 1, sizeof *memory);
    }
}

/* Writes a cell that has changed in what is known of it. If it only became revealed or unseen, with
 * the tile that stands for unseen cells, the feed hears of it all the same. */
static void change_known_cell(TyleMemory *memory, int x, int y, TyleTile tile, int damage)
{
    if (!tyle_grid_edit(memory->known, x, y, tile, damage, 0)) {
        feed_record(&memory->known->feed, x, y);
    }
}

/* Those of a word's members whose damage is not as it is remembered. */
static uint64_t misremembered_damage(const TyleMemory *memory, const WordWalk *at)
{
    const Layers *real = &memory->source->layers;
    const Layers *known = &memory->known->layers;
    if (!layer_block(real, DAMAGE_LAYER, at->x, at->y) &&
        !layer_block(known, DAMAGE_LAYER, at->x, at->y)) {
        return 0;
    }
    return bits_where_different(layer_row(real, DAMAGE_LAYER, at->x, at->y),
                                layer_row(known, DAMAGE_LAYER, at->x, at->y), at->members);
}

/* Makes room for the damage that `cells` show, in the block of the layers whose top left is (x, y).
 */
static bool reserve_damage_block(TyleMemory *memory, const TyleCells *cells, TyleRect rect, int x,
                                 int y)
{
    const TyleRect block = rect_clip((TyleRect){x, y, WORD_BITS, LAYER_BLOCK_ROWS}, rect);
    for (WordWalk at = cells_words(cells, block); words_step(&at);) {
        if (misremembered_damage(memory, &at) != 0) {
            return tyle_grid_reserve(memory->known, at.x, at.y, 1, 0);
        }
    }
    return true;
}

static bool reserve_for_damage(TyleMemory *memory, const TyleCells *cells, TyleRect rect)
{
    memory->known->is_reserving = true; /* the blocks that it has already must stay too */
    for (int y = rect.y; cells_find_row(cells, &y, rect_bottom(rect)); y += LAYER_BLOCK_ROWS) {
        y -= y % LAYER_BLOCK_ROWS;
        for (int x = word_of(rect.x) * WORD_BITS; x < rect_right(rect); x += WORD_BITS) {
            if (layer_block(&memory->source->layers, DAMAGE_LAYER, x, y) &&
                !layer_block(&memory->known->layers, DAMAGE_LAYER, x, y) &&
                !reserve_damage_block(memory, cells, rect, x, y)) {
                return false;
            }
        }
    }
    return true;
}

/* Records those of a word's members that are not yet revealed, or not as they are remembered. */
static void record_word(TyleMemory *memory, const WordWalk *at)
{
    const TileGrid *source = memory->source;
    const size_t first = grid_index(source, at->x, at->y);
    uint64_t *revealed = cells_use_word(&memory->revealed, at->x, at->y);
    uint64_t news =
        (at->members & ~*revealed) |
        bits_where_different(&source->tiles[first], &memory->known->tiles[first], at->members) |
        misremembered_damage(memory, at);
    *revealed |= at->members;
    for (; news != 0; news = without_lowest_bit(news)) {
        const int x = at->x + lowest_bit(news);
        change_known_cell(memory, x, at->y, grid_tile(source, x, at->y),
                          grid_damage(source, x, at->y));
    }
}

static TyleStatus record_cells(TyleMemory *memory, const TyleCells *cells, bool as_view)
{
    if (!memory || !cells) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect rect = rect_clip(cells_bounds(cells), grid_bounds(memory->source));
    if (!reserve_for_damage(memory, cells, rect)) {
        tyle_grid_settle(memory->known);
        return TYLE_ERROR_MEMORY;
    }
    const bool replaces_view = as_view && cells != &memory->visible;
    if (replaces_view) {
        tyle_cells_clear(&memory->visible);
        tyle_cells_cover(&memory->visible, rect);
    }
    tyle_cells_cover(&memory->revealed, rect);
    for (WordWalk at = cells_words(cells, rect); words_step(&at);) {
        record_word(memory, &at);
        if (replaces_view) {
            *cells_use_word(&memory->visible, at.x, at.y) = at.members;
        }
    }
    tyle_grid_settle(memory->known);
    return TYLE_OK;
}

TyleStatus tyle_memory_update(TyleMemory *memory, const TyleCells *view)
{
    return record_cells(memory, view, true);
}

TyleStatus tyle_memory_reveal(TyleMemory *memory, const TyleCells *cells)
{
    return record_cells(memory, cells, false);
}

TyleStatus tyle_memory_forget(TyleMemory *memory, const TyleCells *cells)
{
    if (!memory) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleRect known_part = rect_clip(memory->revealed.frame, grid_bounds(memory->known));
    for (CellWalk at = cells_walk(cells ? cells : &memory->revealed, known_part);
         cells_step(&at);) {
        if (tyle_memory_state(memory, at.x, at.y) == TYLE_REMEMBERED) {
            change_known_cell(memory, at.x, at.y, memory->unseen, 0);
            tyle_cells_remove(&memory->revealed, at.x, at.y);
        }
    }
    if (!cells) { /* the same members in a smaller frame, so that the next call is quick */
        tyle_cells_copy(&memory->revealed, &memory->visible);
    }
    return TYLE_OK;
}

TyleVisibility tyle_memory_state(const TyleMemory *memory, int x, int y)
{
    if (!memory || !cells_has(&memory->revealed, x, y)) {
        return TYLE_UNSEEN;
    }
    return cells_has(&memory->visible, x, y) ? TYLE_VISIBLE : TYLE_REMEMBERED;
}

const TyleCells *tyle_memory_visible(const TyleMemory *memory)
{
    return memory ? &memory->visible : NULL;
}

const TyleCells *tyle_memory_revealed(const TyleMemory *memory)
{
    return memory ? &memory->revealed : NULL;
}

const TileGrid *tyle_memory_grid(const TyleMemory *memory)
{
    return memory ? memory->known : NULL;
}
