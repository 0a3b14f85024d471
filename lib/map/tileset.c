#include "tileset.h"

#include "../base/error.h"

#include <string.h>

static const TyleTileInfo STOCK_FLOOR = {.flags = TYLE_BUILDABLE, .glyph = '.', .name = "floor"};

static const TyleTileInfo STOCK_WALL = {
    .flags = TYLE_SOLID | TYLE_OPAQUE | TYLE_SEALS | TYLE_BREAKABLE,
    .glyph = '#',
    .join_group = 1,
    .name = "wall",
};

TyleTileset *tyle_tileset_create(const TyleAllocator *allocator)
{
    TyleAllocator resolved;
    if (!tyle_allocator_resolve(allocator, &resolved)) {
        return NULL;
    }
    TyleTileset *tileset = tyle_allocate(&resolved, 1, sizeof *tileset);
    if (!tileset) {
        return NULL;
    }
    tileset->allocator = resolved;
    if (tyle_tileset_define(tileset, TYLE_TILE_FLOOR, &STOCK_FLOOR) != TYLE_OK ||
        tyle_tileset_define(tileset, TYLE_TILE_WALL, &STOCK_WALL) != TYLE_OK) {
        tyle_tileset_destroy(tileset);
        return NULL;
    }
    tileset->kinds.items[TYLE_TILE_FLOOR].is_stock = true;
    tileset->kinds.items[TYLE_TILE_WALL].is_stock = true;
    return tileset;
}

TyleTileset *tyle_tileset_copy(const TyleTileset *tileset, const TyleAllocator *allocator)
{
    TyleTileset *copy = tyle_tileset_create(allocator);
    for (size_t i = 0; copy && i < tileset->kinds.count; i++) {
        const TileKind *kind = &tileset->kinds.items[i];
        if (!kind->is_stock && tyle_tileset_define(copy, kind->tile, &kind->info) != TYLE_OK) {
            tyle_tileset_destroy(copy);
            return NULL;
        }
    }
    return copy;
}

void tyle_tileset_destroy(TyleTileset *tileset)
{
    if (tileset) {
        ARRAY_RELEASE(&tileset->allocator, &tileset->kinds);
        tyle_table_release(&tileset->places, &tileset->allocator);
        tyle_release(&tileset->allocator, tileset, 1, sizeof *tileset);
    }
}

static bool is_valid_tile_info(const TyleTileInfo *info)
{
    return are_tile_flags(info->flags | info->placed_on) && is_character(info->glyph) &&
           memchr(info->name, '\0', sizeof info->name) && RESERVED_IS_ZERO(info->reserved);
}

/* Field by field, so that padding and what follows the name's end are zero, whatever the caller
 * left there. */
static void fill_kind(TileKind *kind, TyleTile tile, const TyleTileInfo *info)
{
    memset(kind, 0, sizeof *kind);
    kind->tile = tile;
    kind->info.flags = info->flags;
    kind->info.glyph = info->glyph;
    kind->info.join_group = info->join_group;
    kind->info.cost = info->cost;
    kind->info.hardness = info->hardness;
    kind->info.breaks_to = info->breaks_to;
    kind->info.placed_on = info->placed_on;
    kind->info.drops = info->drops;
    kind->info.drop_count = info->drop_count;
    memcpy(kind->info.name, info->name, strlen(info->name) + 1);
    tyle_utf8_encode(printable_character(info->glyph), kind->glyph);
}

TyleStatus tyle_tileset_define(TyleTileset *tileset, TyleTile tile, const TyleTileInfo *info)
{
    static const TyleTileInfo defaults;
    info = info ? info : &defaults;
    if (!tileset || tile == TYLE_TILE_VOID || !is_valid_tile_info(info)) {
        return TYLE_ERROR_ARGUMENT;
    }
    size_t place = (size_t)table_get(&tileset->places, tile);
    if (place == 0) {
        if (!ARRAY_RESERVE(&tileset->allocator, &tileset->kinds, tileset->kinds.count + 1) ||
            !tyle_table_reserve(&tileset->places, &tileset->allocator, 1)) {
            return TYLE_ERROR_MEMORY;
        }
        place = ++tileset->kinds.count;
        tyle_table_put(&tileset->places, tile, place);
    }
    fill_kind(&tileset->kinds.items[place - 1], tile, info);
    return TYLE_OK;
}

TyleStatus tyle_tileset_get(const TyleTileset *tileset, TyleTile tile, TyleTileInfo *out)
{
    if (!tileset || !out) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TileKind *kind = tileset_find(tileset, tile);
    if (!kind) {
        return TYLE_ERROR_NOT_FOUND;
    }
    memcpy(out, &kind->info, sizeof *out);
    return TYLE_OK;
}
