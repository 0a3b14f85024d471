/* Changing a memory: recording cells from the real grid or from another memory, and forgetting.
 *
 * Cells are compared with what is remembered 64 at a time, and only those that differ are written.
 */
#include "memory.h"

#include "../base/compare.h"

/* Cells for a memory to record, as `source` has them. */
typedef struct Recording {
    TyleMemory *memory;
    const TileGrid *source; /* of the memory's size */
    const TyleCells *cells;
    TyleRect rect;           /* on the map, and round those of `cells` that are */
    const TyleCells *within; /* if not NULL, only the cells that it has too */
    const TyleCells *except; /* if not NULL, only the cells that it lacks */
} Recording;

static Recording recording_of(TyleMemory *memory, const TileGrid *source, const TyleCells *cells)
{
    return (Recording){memory, source, cells,
                       .rect = rect_clip(cells_bounds(cells), grid_bounds(source))};
}

/* Steps a walk over its `cells` to the next word that has any to record. */
static inline bool recording_step(const Recording *recording, WordWalk *at)
{
    while (words_step(at)) {
        if (recording->within) {
            at->members &= cells_bits(recording->within, at->x, at->y);
        }
        if (recording->except) {
            at->members &= ~cells_bits(recording->except, at->x, at->y);
        }
        if (at->members != 0) {
            return true;
        }
    }
    return false;
}

/* Those of a word's members whose tile is not as it is remembered. */
static inline uint64_t misremembered_tiles(const Recording *recording, const WordWalk *at)
{
    const size_t first = grid_index(recording->source, at->x, at->y);
    return bits_where_different(&recording->source->tiles[first],
                                &recording->memory->known->tiles[first], at->members);
}

/* The same for their damage. */
static inline uint64_t misremembered_damage(const Recording *recording, const WordWalk *at)
{
    const Layers *real = &recording->source->layers;
    const Layers *known = &recording->memory->known->layers;
    if (!layer_block(real, DAMAGE_LAYER, at->x, at->y) &&
        !layer_block(known, DAMAGE_LAYER, at->x, at->y)) {
        return 0;
    }
    return bits_where_different(layer_row(real, DAMAGE_LAYER, at->x, at->y),
                                layer_row(known, DAMAGE_LAYER, at->x, at->y), at->members);
}

/* Makes room for the damage in the block of the layers whose top left is (x, y). */
static bool reserve_damage_block(const Recording *recording, int x, int y)
{
    const TyleRect block =
        rect_clip((TyleRect){x, y, WORD_BITS, LAYER_BLOCK_ROWS}, recording->rect);
    for (WordWalk at = cells_words(recording->cells, block); recording_step(recording, &at);) {
        if (misremembered_damage(recording, &at) != 0) {
            return tyle_grid_reserve(recording->memory->known, at.x, at.y, 1, 0);
        }
    }
    return true;
}

/* If this succeeds, tyle_grid_settle must follow the recording. */
static bool reserve_for_damage(const Recording *recording)
{
    const TyleRect rect = recording->rect;
    TileGrid *known = recording->memory->known;
    known->is_reserving = true; /* the blocks that it has already must stay too */
    for (int y = rect.y; cells_find_row(recording->cells, &y, rect_bottom(rect));
         y += LAYER_BLOCK_ROWS) {
        y -= y % LAYER_BLOCK_ROWS;
        for (int x = word_of(rect.x) * WORD_BITS; x < rect_right(rect); x += WORD_BITS) {
            if (layer_block(&recording->source->layers, DAMAGE_LAYER, x, y) &&
                !layer_block(&known->layers, DAMAGE_LAYER, x, y) &&
                !reserve_damage_block(recording, x, y)) {
                tyle_grid_settle(known);
                return false;
            }
        }
    }
    return true;
}

/* Writes what is known of a cell. The feed hears of one that becomes revealed or unseen, even if it
 * holds the tile that stands for unseen cells. */
static void change_known_cell(TileGrid *known, int x, int y, TyleTile tile, int damage,
                              bool changes_state)
{
    if (!tyle_grid_edit(known, x, y, tile, damage, 0) && changes_state) {
        feed_record(&known->feed, x, y);
    }
}

/* Records those of a word's members that are not yet revealed, or not as they are remembered. A
 * source with another tileset may have more damage than the tile can take here. */
static inline void record_word(const Recording *recording, const WordWalk *at)
{
    TileGrid *known = recording->memory->known;
    uint64_t *revealed = cells_use_word(&recording->memory->revealed, at->x, at->y);
    const uint64_t unseen = at->members & ~*revealed;
    uint64_t news =
        unseen | misremembered_tiles(recording, at) | misremembered_damage(recording, at);
    *revealed |= at->members;
    for (; news != 0; news = without_lowest_bit(news)) {
        const int x = at->x + lowest_bit(news);
        const TyleTile tile = grid_tile(recording->source, x, at->y);
        int damage = grid_damage(recording->source, x, at->y);
        if (damage > 0) {
            damage = min_int(damage, kind_hardness(tileset_kind(known->tileset, tile)) - 1);
        }
        change_known_cell(known, x, at->y, tile, damage, (unseen & bit_at(x)) != 0);
    }
}

static TyleStatus record_cells(const Recording *recording, bool as_view)
{
    TyleMemory *memory = recording->memory;
    if (!reserve_for_damage(recording)) {
        return TYLE_ERROR_MEMORY;
    }
    const bool replaces_view = as_view && recording->cells != &memory->visible;
    if (replaces_view) {
        tyle_cells_clear(&memory->visible);
        tyle_cells_cover(&memory->visible, recording->rect);
    }
    tyle_cells_cover(&memory->revealed, recording->rect);
    for (WordWalk at = cells_words(recording->cells, recording->rect);
         recording_step(recording, &at);) {
        record_word(recording, &at);
        if (replaces_view) {
            *cells_use_word(&memory->visible, at.x, at.y) = at.members;
        }
    }
    tyle_grid_settle(memory->known);
    return TYLE_OK;
}

static TyleStatus record_real_cells(TyleMemory *memory, const TyleCells *cells, bool as_view)
{
    if (!memory || !cells) {
        return TYLE_ERROR_ARGUMENT;
    }
    const Recording recording = recording_of(memory, memory->source, cells);
    return record_cells(&recording, as_view);
}

TyleStatus tyle_memory_update(TyleMemory *memory, const TyleCells *view)
{
    return record_real_cells(memory, view, true);
}

TyleStatus tyle_memory_reveal(TyleMemory *memory, const TyleCells *cells)
{
    return record_real_cells(memory, cells, false);
}

TyleStatus tyle_memory_share(TyleMemory *memory, const TyleMemory *from, const TyleCells *cells)
{
    if (!memory || !from || memory->source != from->source) {
        return TYLE_ERROR_ARGUMENT;
    }
    Recording recording = recording_of(memory, from->known, cells ? cells : &from->revealed);
    recording.within = &from->revealed;
    recording.except = cells ? &memory->visible : &memory->revealed;
    return record_cells(&recording, false);
}

/* Forgets those of `cells` that are revealed and not in `kept`. */
static void forget_cells(TyleMemory *memory, const TyleCells *cells, const TyleCells *kept)
{
    const TyleRect known_part = rect_clip(memory->revealed.frame, grid_bounds(memory->known));
    for (WordWalk at = cells_words(cells, known_part); words_step(&at);) {
        uint64_t lost =
            at.members & cells_bits(&memory->revealed, at.x, at.y) & ~cells_bits(kept, at.x, at.y);
        for (; lost != 0; lost = without_lowest_bit(lost)) {
            const int x = at.x + lowest_bit(lost);
            change_known_cell(memory->known, x, at.y, memory->unseen, 0, true);
            tyle_cells_remove(&memory->revealed, x, at.y);
        }
    }
}

TyleStatus tyle_memory_forget(TyleMemory *memory, const TyleCells *cells)
{
    if (!memory) {
        return TYLE_ERROR_ARGUMENT;
    }
    forget_cells(memory, cells ? cells : &memory->revealed, &memory->visible);
    if (!cells) { /* the same members in a smaller frame, so that the next call is quick */
        tyle_cells_copy(&memory->revealed, &memory->visible);
    }
    return TYLE_OK;
}

static bool recorded_tiles_are_defined(const Recording *recording)
{
    for (WordWalk at = cells_words(recording->cells, recording->rect);
         recording_step(recording, &at);) {
        for (uint64_t left = misremembered_tiles(recording, &at); left != 0;
             left = without_lowest_bit(left)) {
            const TyleTile tile = grid_tile(recording->source, at.x + lowest_bit(left), at.y);
            if (!grid_defines(recording->memory->known, tile)) {
                return false;
            }
        }
    }
    return true;
}

/* Cells that neither has seen are equal already, so time follows the cells that are revealed. */
TyleStatus tyle_memory_copy(TyleMemory *to, const TyleMemory *from)
{
    if (!to || !from || to->known->width != from->known->width ||
        to->known->height != from->known->height || to->unseen != from->unseen) {
        return TYLE_ERROR_ARGUMENT;
    }
    const Recording recording = recording_of(to, from->known, &from->revealed);
    if (!recorded_tiles_are_defined(&recording)) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TyleStatus status = record_cells(&recording, false);
    if (status == TYLE_OK) {
        forget_cells(to, &to->revealed, &from->revealed);
        tyle_cells_copy(&to->visible, &from->visible);
    }
    return status;
}
