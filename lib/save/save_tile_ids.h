/* A set of tiles, to list them in ascending order whatever order a table holds them in. */
#ifndef TYLE_LIB_SAVE_TILE_IDS_H
#define TYLE_LIB_SAVE_TILE_IDS_H

#include "../base/bits.h"
#include "../base/table.h"

#include <tyle/tileset.h>

enum { TILE_ID_WORDS = (TYLE_TILE_VOID + 1) / WORD_BITS };

typedef struct TileIds {
    uint64_t words[TILE_ID_WORDS];
    int next_word; /* those before it are empty */
} TileIds;

/* Starts with the keys of a table by tile. */
static inline void tile_ids_init(TileIds *ids, const Table *table)
{
    *ids = (TileIds){0};
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].value != 0) {
            const int tile = (int)table->slots[i].key;
            ids->words[word_of(tile)] |= bit_at(tile);
        }
    }
}

/* Removes the lowest. False if there is none. */
static inline bool tile_ids_take(TileIds *ids, TyleTile *out)
{
    for (; ids->next_word < TILE_ID_WORDS; ids->next_word++) {
        uint64_t *word = &ids->words[ids->next_word];
        if (*word != 0) {
            *out = (TyleTile)(ids->next_word * WORD_BITS + lowest_bit(*word));
            *word = without_lowest_bit(*word);
            return true;
        }
    }
    return false;
}

#endif
