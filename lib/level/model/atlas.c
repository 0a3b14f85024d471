#include "atlas.h"

#include "../../base/geometry.h"

#include <stdlib.h>

static int compare_tiles(const void *left, const void *right)
{
    const AtlasTile *a = left;
    const AtlasTile *b = right;
    return (a->id > b->id) - (a->id < b->id);
}

void tyle_atlas_set_tiles(Atlas *atlas, AtlasTile *tiles, size_t count)
{
    qsort(tiles, count, sizeof *tiles, compare_tiles);
    atlas->tiles = tiles;
    atlas->tile_count = count;
}

static void note_picture_size(Atlas *atlas, int32_t width, int32_t height)
{
    atlas->shortest_side = min_int(atlas->shortest_side, max_int(min_int(width, height), 1));
    atlas->longest_side = max_int(atlas->longest_side, max_int(width, height));
}

void tyle_atlas_measure(Atlas *atlas)
{
    atlas->shortest_side = INT32_MAX;
    if (atlas->sheet != NO_SHEET) {
        note_picture_size(atlas, atlas->size.x, atlas->size.y);
    }
    for (size_t i = 0; i < atlas->tile_count; i++) {
        if (atlas->tiles[i].sheet != NO_SHEET) {
            note_picture_size(atlas, atlas->tiles[i].source.width, atlas->tiles[i].source.height);
        }
    }
}

Bounds tyle_atlas_reach(const Atlas *atlas, Vec cell_size)
{
    const double cell_side = fmax(cell_size.x, cell_size.y);
    const double side = atlas->fills_cell ? cell_side : fmax(cell_side, atlas->longest_side);
    const double scale = atlas->fills_cell ? fmax(1, cell_side / atlas->shortest_side) : 1;
    const Vec offset = {atlas->offset.x * scale, atlas->offset.y * scale};
    return (Bounds){{fmin(offset.x, 0), fmin(offset.y, 0) - side},
                    {fmax(offset.x, 0) + side, fmax(offset.y, 0)}};
}

const AtlasTile *tyle_atlas_tile(const Atlas *atlas, int32_t id)
{
    static const AtlasTile unnoted = {.sheet = NO_SHEET, .class_name = ""};
    const AtlasTile *found = NULL;
    if (atlas->tile_count > 0) {
        const AtlasTile key = {.id = id};
        found = bsearch(&key, atlas->tiles, atlas->tile_count, sizeof key, compare_tiles);
    }
    return found ? found : &unnoted;
}

TyleRect tyle_atlas_source(const Atlas *atlas, int32_t id)
{
    if (atlas->columns <= 0) {
        return (TyleRect){0, 0, 0, 0};
    }
    const int64_t x =
        atlas->margin + id % atlas->columns * ((int64_t)atlas->size.x + atlas->spacing);
    const int64_t y =
        atlas->margin + id / atlas->columns * ((int64_t)atlas->size.y + atlas->spacing);
    return (TyleRect){(int32_t)(x < INT32_MAX ? x : INT32_MAX),
                      (int32_t)(y < INT32_MAX ? y : INT32_MAX), atlas->size.x, atlas->size.y};
}

static void show_picture(const Atlas *atlas, const AtlasTile *tile, int32_t id, TyleSprite *sprite)
{
    const bool is_collection = atlas->sheet == NO_SHEET;
    sprite->sheet = is_collection ? tile->sheet : atlas->sheet;
    sprite->source = is_collection ? tile->source : tyle_atlas_source(atlas, id);
}

const AtlasTile *tyle_atlas_show(const Atlas *atlas, int32_t id, TyleSprite *sprite)
{
    const AtlasTile *tile = tyle_atlas_tile(atlas, id);
    sprite->tile = id;
    sprite->class_name = tile->class_name;
    sprite->properties = tile->properties;
    show_picture(atlas, tile, id, sprite);
    return tile;
}

void tyle_atlas_animate(const Atlas *atlas, const AtlasTile *tile, uint64_t time_ms,
                        TyleSprite *sprite)
{
    if (tile->frame_count == 0) {
        return;
    }
    const uint64_t loop_ms = tile->frames[tile->frame_count - 1].end_ms;
    uint32_t first = 0;
    for (uint32_t last = tile->frame_count - 1; loop_ms > 0 && first < last;) {
        const uint32_t middle = first + (last - first) / 2;
        if (tile->frames[middle].end_ms > time_ms % loop_ms) {
            last = middle;
        } else {
            first = middle + 1;
        }
    }
    const int32_t id = tile->frames[first].tile;
    show_picture(atlas, tyle_atlas_tile(atlas, id), id, sprite);
}

TyleBox tyle_atlas_place(const Atlas *atlas, const TyleSprite *sprite, Vec foot, Vec size)
{
    const bool is_swapped = sprite->flags & TYLE_SPRITE_SWAP_XY;
    const Vec room = is_swapped ? (Vec){size.y, size.x} : size;
    Vec middle = {foot.x + room.x / 2, foot.y - room.y / 2};
    Vec scale = {1, 1};
    if (sprite->source.width > 0 && sprite->source.height > 0) {
        const Vec natural = {sprite->source.width, sprite->source.height};
        scale = vec_divide(size, natural);
        if (atlas->keeps_shape) {
            scale.x = scale.y = fmin(scale.x, scale.y);
            size = vec_multiply(natural, scale);
        }
    }
    if (sprite->sheet != NO_SHEET) {
        middle = vec_add(middle, vec_multiply(atlas->offset, scale));
    }
    const Vec drawn = is_swapped ? (Vec){size.y, size.x} : size;
    return box_at((Vec){middle.x - drawn.x / 2, middle.y - drawn.y / 2}, drawn);
}
