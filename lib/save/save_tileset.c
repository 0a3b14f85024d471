#include "save_tileset.h"

#include "../base/error.h"
#include "save_tile_ids.h"

#include <string.h>

bool tyle_needs_building_fields(const TyleTileset *tileset)
{
    for (size_t i = 0; i < tileset->kinds.count; i++) {
        const TyleTileInfo *info = &tileset->kinds.items[i].info;
        if (info->placed_on != 0 || info->drops != 0 || info->drop_count != 0) {
            return true;
        }
    }
    return false;
}

static void write_tile_kind(FieldWriter *writer, const TileKind *kind, bool has_building_fields)
{
    const TyleTileInfo *info = &kind->info;
    tyle_write_number(writer, kind->tile);
    tyle_write_number(writer, info->flags);
    tyle_write_number(writer, info->glyph);
    tyle_write_number(writer, info->join_group);
    tyle_write_number(writer, info->cost);
    tyle_write_number(writer, info->hardness);
    tyle_write_number(writer, info->breaks_to);
    tyle_write_number(writer, (uint32_t)strlen(info->name));
    tyle_write_bytes(writer, info->name, strlen(info->name));
    if (has_building_fields) {
        tyle_write_number(writer, info->placed_on);
        tyle_write_number(writer, info->drops);
        tyle_write_number(writer, info->drop_count);
    }
}

void tyle_write_tileset(FieldWriter *writer, const TyleTileset *tileset, bool has_building_fields)
{
    TileIds ids;
    tile_ids_init(&ids, &tileset->places);
    tyle_write_number(writer, (uint32_t)tileset->kinds.count);
    for (TyleTile tile; tile_ids_take(&ids, &tile);) {
        write_tile_kind(writer, tileset_kind(tileset, tile), has_building_fields);
    }
}

static void read_tile_info(FieldReader *reader, TyleTileInfo *info, bool has_building_fields)
{
    memset(info, 0, sizeof *info);
    info->flags = tyle_read_number(reader, "a tile's set of flags", 0, UINT32_MAX);
    tyle_read_require(reader, are_tile_flags(info->flags), "a tile", "has an unknown flag");
    info->glyph = tyle_read_number(reader, "a tile's glyph", 0, UINT32_MAX);
    tyle_read_require(reader, is_character(info->glyph), "a tile's glyph", "is not a character");
    info->join_group = tyle_read_number(reader, "a tile's join group", 0, UINT32_MAX);
    info->cost = (uint16_t)tyle_read_number(reader, "a tile's cost", 0, UINT16_MAX);
    info->hardness = (uint16_t)tyle_read_number(reader, "a tile's hardness", 0, UINT16_MAX);
    info->breaks_to = (TyleTile)tyle_read_number(reader, "what a tile breaks to", 0, UINT16_MAX);
    const size_t length =
        tyle_read_number(reader, "the length of a tile's name", 0, sizeof info->name - 1);
    tyle_read_bytes(reader, "a tile's name", info->name, length);
    tyle_read_require(reader, strlen(info->name) == length, "a tile's name", "holds a zero");
    if (has_building_fields) {
        const char *ground = "what a tile is placed on";
        info->placed_on = tyle_read_number(reader, ground, 0, UINT32_MAX);
        tyle_read_require(reader, are_tile_flags(info->placed_on), ground, "has an unknown flag");
        info->drops = (TyleTile)tyle_read_number(reader, "what a tile drops", 0, UINT16_MAX);
        info->drop_count = (uint16_t)tyle_read_number(reader, "a tile's drop count", 0, UINT16_MAX);
    }
}

/* Both had their padding cleared. */
static bool are_same_tile_info(const TyleTileInfo *a, const TyleTileInfo *b)
{
    return memcmp((const uint8_t *)a, (const uint8_t *)b, sizeof *a) == 0;
}

void tyle_read_tileset(FieldReader *reader, TyleTileset *tileset, bool has_building_fields)
{
    const uint32_t count = tyle_read_number(reader, "the number of tiles", 2, TYLE_TILE_VOID);
    uint32_t least = 0;
    for (uint32_t i = 0; i < count && reader_is_sound(reader); i++) {
        /* Ids ascend, and every tileset has floor and wall. */
        const uint32_t most = i <= TYLE_TILE_WALL ? i : TYLE_TILE_VOID - 1;
        const uint32_t tile = tyle_read_number(reader, "a tile's id", least, most);
        TyleTileInfo info;
        read_tile_info(reader, &info, has_building_fields);
        const TileKind *stock = tileset_find(tileset, (TyleTile)tile);
        if (!stock || !are_same_tile_info(&stock->info, &info)) {
            tyle_read_require_memory(reader, tyle_tileset_define(tileset, (TyleTile)tile, &info) ==
                                                 TYLE_OK);
        }
        least = tile + 1;
    }
    for (size_t i = 0; i < tileset->kinds.count; i++) {
        tyle_read_require(reader, tileset_find(tileset, tileset->kinds.items[i].info.breaks_to),
                          "what a tile breaks to", "is not defined");
    }
    tyle_read_require(reader, has_building_fields == tyle_needs_building_fields(tileset),
                      "the tileset", "does not need its kind of section");
}

/* NULL unless the game itself defined the tile. */
static const TileKind *newer_kind(const TyleTileset *newer, TyleTile tile)
{
    const TileKind *kind = tileset_find(newer, tile);
    return kind && !kind->is_stock ? kind : NULL;
}

static bool have_same_name(const TileKind *a, const TileKind *b)
{
    return a && b && strcmp(a->info.name, b->info.name) == 0;
}

/* FNV-1a. */
static uint64_t hash_of_name(const TileKind *kind)
{
    uint64_t hash = UINT64_C(0xCBF29CE484222325);
    for (const char *at = kind->info.name; *at; at++) {
        hash = (hash ^ (uint8_t)*at) * UINT64_C(0x100000001B3);
    }
    return hash;
}

/* Fills `owners`, by the hash of a name, with one more than the id of a saved tile that may have
 * lost that name: the newer tiles call it something else, or leave it out. Floor and wall cannot
 * move, so leaving them out means nothing. */
static void list_unconfirmed_names(const TyleTileset *saved, const TyleTileset *newer,
                                   Table *owners)
{
    for (size_t i = 0; i < saved->kinds.count; i++) {
        const TileKind *kind = &saved->kinds.items[i];
        const TileKind *now = newer_kind(newer, kind->tile);
        const uint64_t hash = hash_of_name(kind);
        if (kind->info.name[0] && (now ? !have_same_name(kind, now)
                                       : kind->tile > TYLE_TILE_WALL && !table_get(owners, hash))) {
            tyle_table_put(owners, hash, kind->tile + 1U);
        }
    }
}

/* A tile that is put into an enum, or taken out of it, shifts the ids after it, and the saved cells
 * would open as other tiles. It shows as a name that has left one id and come to another. A new id
 * may share the name of a tile that is merely left out. */
static void refuse_moved_names(FieldReader *reader, const TyleTileset *saved,
                               const TyleTileset *newer)
{
    Table owners = {0};
    tyle_read_require_memory(reader,
                             tyle_table_reserve(&owners, &saved->allocator, saved->kinds.count));
    if (reader_is_sound(reader)) {
        list_unconfirmed_names(saved, newer, &owners);
    }
    for (size_t i = 0; i < newer->kinds.count && reader_is_sound(reader); i++) {
        const TileKind *kind = &newer->kinds.items[i];
        const uint64_t found = kind->is_stock ? 0 : table_get(&owners, hash_of_name(kind));
        const TileKind *owner = found ? tileset_find(saved, (TyleTile)(found - 1)) : NULL;
        const TileKind *replaced = tileset_find(saved, kind->tile);
        if (owner && have_same_name(kind, owner) && !have_same_name(kind, replaced) &&
            (replaced || newer_kind(newer, owner->tile))) {
            reader->status = tyle_fail(
                reader->error, TYLE_ERROR_ARGUMENT,
                "the tile \"%s\" has id %d in the save, but id %d in the game's tileset: a saved "
                "tile must keep its id",
                kind->info.name, owner->tile, kind->tile);
        }
    }
    tyle_table_release(&owners, &saved->allocator);
}

void tyle_update_tileset(FieldReader *reader, TyleTileset *saved, const TyleTileset *newer)
{
    refuse_moved_names(reader, saved, newer);
    for (size_t i = 0; i < newer->kinds.count && reader_is_sound(reader); i++) {
        const TileKind *kind = &newer->kinds.items[i];
        tyle_read_require_memory(reader, kind->is_stock ||
                                             tyle_tileset_define(saved, kind->tile, &kind->info) ==
                                                 TYLE_OK);
    }
}
