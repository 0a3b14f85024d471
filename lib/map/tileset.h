/* A tileset from inside. */
#ifndef TYLE_LIB_MAP_TILESET_H
#define TYLE_LIB_MAP_TILESET_H

#include "../base/alloc.h"
#include "../base/table.h"
#include "../base/utf8.h"

#include <tyle/tileset.h>

typedef struct TileKind {
    TyleTileInfo info;
    TyleTile tile;
    char glyph[UTF8_SIZE]; /* "?" for none, and for a control */
    bool is_stock;         /* a floor or wall that the game has not defined itself */
} TileKind;

struct TyleTileset {
    TyleAllocator allocator;
    ARRAY(TileKind) kinds; /* every tile but void, in the order of their first definition */
    Table places;          /* a tile's index in `kinds`, plus one */
};

/* A copy that uses a resolved allocator, or NULL if there is no memory. */
TyleTileset *tyle_tileset_copy(const TyleTileset *tileset, const TyleAllocator *allocator);

static inline const TileKind *void_kind(void)
{
    static const TileKind kind = {
        .info = {.flags = TYLE_SOLID | TYLE_OPAQUE, .glyph = ' ', .name = "void"},
        .tile = TYLE_TILE_VOID,
        .glyph = " ",
    };
    return &kind;
}

/* A tile's kind, or NULL if it is undefined. Most games number their tiles in order, and those
 * need no look-up. */
static inline const TileKind *tileset_find(const TyleTileset *tileset, TyleTile tile)
{
    if (tile < tileset->kinds.count && tileset->kinds.items[tile].tile == tile) {
        return &tileset->kinds.items[tile];
    }
    if (tile == TYLE_TILE_VOID) {
        return void_kind();
    }
    const uint64_t place = table_get(&tileset->places, tile);
    return place > 0 ? &tileset->kinds.items[place - 1] : NULL;
}

/* The kind of a tile that is known to be defined, as any on a grid is. */
static inline const TileKind *tileset_kind(const TyleTileset *tileset, TyleTile tile)
{
    const TileKind *kind = tileset_find(tileset, tile);
    return kind ? kind : void_kind();
}

static inline bool are_tile_flags(uint32_t flags)
{
    const uint32_t game_flags = ~(TYLE_GAME_FLAG(0) - 1);
    return (flags & ~(TYLE_SOLID | TYLE_OPAQUE | TYLE_SEALS | TYLE_BREAKABLE | TYLE_BUILDABLE |
                      game_flags)) == 0;
}

/* Whether a tile stops what `barriers` stop. Void stops everything. */
static inline bool kind_is_barrier(const TileKind *kind, uint32_t barriers)
{
    return (kind->info.flags & barriers) != 0 || kind->tile == TYLE_TILE_VOID;
}

/* Whether one tile may be placed on another. Void has flags, but cannot be covered. */
static inline bool kind_goes_on(const TileKind *placed, const TileKind *ground)
{
    const uint32_t wanted = placed->info.placed_on != 0 ? placed->info.placed_on : TYLE_BUILDABLE;
    return (ground->info.flags & wanted) != 0 && ground->tile != TYLE_TILE_VOID;
}

static inline int kind_cost(const TileKind *kind)
{
    return kind->info.cost > 0 ? kind->info.cost : 1;
}

static inline int kind_hardness(const TileKind *kind)
{
    return kind->info.hardness > 0 ? kind->info.hardness : 1;
}

#endif
