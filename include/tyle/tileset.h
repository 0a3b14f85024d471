/** @file
 * Tilesets: what each kind of tile stops, costs and looks like. */
#ifndef TYLE_TILESET_H
#define TYLE_TILESET_H

#include "base.h"

#ifdef __cplusplus
extern "C" {
#endif

/** The id of a kind of tile. A game picks its own. */
typedef uint16_t TyleTile;
/** The tiles that every tileset starts with. */
enum {
    TYLE_TILE_FLOOR = 0,    /**< `.`, buildable. */
    TYLE_TILE_WALL = 1,     /**< `#`, solid, opaque, seals, breakable, join group 1. */
    TYLE_TILE_VOID = 0xFFFF /**< A space, solid and opaque: off the map, or nothing there. */
};

#define TYLE_SOLID 1u      /**< Stops movement. */
#define TYLE_OPAQUE 2u     /**< Stops sight. */
#define TYLE_SEALS 4u      /**< Is part of an enclosure: a door is, a lake is not. */
#define TYLE_BREAKABLE 8u  /**< Can be broken. */
#define TYLE_BUILDABLE 16u /**< Takes any tile that has no `placed_on` of its own. */
/** The game's own flags, for `n` from 0 to 15, usable wherever the others are. */
#define TYLE_GAME_FLAG(n) (0x10000u << (n))

/** Starts a field where a uint64_t would start. That keeps it out of the padding before it, where a
 * program that was built with an older release may have left anything. A game never names it. */
#ifdef __cplusplus
#define TYLE_ALIGN_AS_WORD alignas(uint64_t)
#else
#define TYLE_ALIGN_AS_WORD _Alignas(uint64_t)
#endif

/** One kind of tile. As in an options struct, zero is each field's default. */
typedef struct TyleTileInfo {
    uint32_t flags;      /**< TYLE_SOLID and the rest. */
    uint32_t glyph;      /**< A Unicode code point; 0 is none. Tiles may share one. */
    uint32_t join_group; /**< Tiles of one group join when auto-tiled; 0 joins nothing. */
    uint16_t cost;       /**< Of stepping onto it; 0 means 1. */
    uint16_t hardness;   /**< The damage that breaks it; 0 means 1. */
    TyleTile breaks_to;  /**< What breaking it leaves, such as rubble, if it covers nothing. */
    char name[32];       /**< For the game's use; it must end within the array. */
    /** The flags of the tiles that it may be placed on, any of which will do; 0 means
     * TYLE_BUILDABLE. So a bridge can go on water, which takes no walls. Nothing goes on void. */
    TYLE_ALIGN_AS_WORD uint32_t placed_on;
    /** What breaking it puts in the inventory: ore from a vein, or a shut door from an open one. 0
     * means the tile itself, and TYLE_TILE_VOID nothing. It need not be a defined tile, so it can
     * be the id of an item. */
    TyleTile drops;
    uint16_t drop_count;  /**< How many of those; 0 means 1. */
    uint64_t reserved[3]; /**< Zero. */
} TyleTileInfo;

#undef TYLE_ALIGN_AS_WORD

/** The kinds of tile that a grid may hold. A grid copies its tileset, so define tiles first. */
typedef struct TyleTileset TyleTileset;

/** Makes a tileset of floor, wall and void, or returns NULL when there is no memory. */
TYLE_API TyleTileset *tyle_tileset_create(const TyleAllocator *allocator);

/** Frees a tileset. Grids that were made with it keep their copies. */
TYLE_API void tyle_tileset_destroy(TyleTileset *tileset);

/** Defines or redefines a tile. A NULL `info` is a tile with every default.
 *
 * Void may be used as any tile is, but not redefined. That, an unknown flag, a glyph that is a
 * surrogate or past U+10FFFF, and a name with no end are TYLE_ERROR_ARGUMENT. `breaks_to` may be
 * defined later: it is checked when a grid is made. */
TYLE_API TyleStatus tyle_tileset_define(TyleTileset *tileset, TyleTile tile,
                                        const TyleTileInfo *info);

/** Overwrites all of `out` with a tile as it was defined. An undefined tile is
 * TYLE_ERROR_NOT_FOUND. */
TYLE_API TyleStatus tyle_tileset_get(const TyleTileset *tileset, TyleTile tile, TyleTileInfo *out);

#ifdef __cplusplus
}
#endif

#endif
