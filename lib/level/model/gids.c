#include "gids.h"

#include <stdlib.h>

static int compare_ranges(const void *left, const void *right)
{
    const GidRange *a = left;
    const GidRange *b = right;
    return a->first != b->first ? (a->first > b->first) - (a->first < b->first)
                                : (a->atlas > b->atlas) - (a->atlas < b->atlas);
}

GidTable tyle_gid_table(GidRange *ranges, size_t count)
{
    qsort(ranges, count, sizeof *ranges, compare_ranges);
    return (GidTable){ranges, count};
}

size_t tyle_gid_ranges_reached(const GidTable *table, uint32_t number)
{
    size_t reached = 0;
    for (size_t end = table->count; reached < end;) {
        const size_t middle = reached + (end - reached) / 2;
        if (table->ranges[middle].first <= number) {
            reached = middle + 1;
        } else {
            end = middle;
        }
    }
    return reached;
}

GidTile tyle_gid_find(const GidTable *table, uint32_t gid)
{
    const uint32_t number = gid & GID_NUMBER;
    const size_t reached = tyle_gid_ranges_reached(table, number);
    if (number == 0 || reached == 0) {
        return (GidTile){-1, -1, 0};
    }
    const GidRange *range = &table->ranges[reached - 1];
    return (GidTile){range->atlas, (int32_t)(number - range->first), gid & ~GID_NUMBER};
}

static uint32_t sprite_flags_of(uint32_t bits, TyleOrientation orientation)
{
    const uint32_t mirrors = (bits & GID_HORIZONTAL ? TYLE_SPRITE_MIRROR_X : 0) |
                             (bits & GID_VERTICAL ? TYLE_SPRITE_MIRROR_Y : 0);
    if (orientation != TYLE_HEXAGONAL) {
        return mirrors | (bits & GID_DIAGONAL ? TYLE_SPRITE_SWAP_XY : 0);
    }
    return mirrors | (bits & GID_DIAGONAL ? TYLE_SPRITE_TURN_60 : 0) |
           (bits & GID_TURN_120 ? TYLE_SPRITE_TURN_120 : 0);
}

Vec tyle_gid_show(const Atlas *atlases, const Layout *layout, GidTile tile, TyleSprite *sprite,
                  const AtlasTile **noted)
{
    const Atlas *atlas = &atlases[tile.atlas];
    *sprite = blank_sprite();
    sprite->tileset = tile.atlas;
    sprite->flags = sprite_flags_of(tile.bits, layout->orientation);
    *noted = tyle_atlas_show(atlas, tile.id, sprite);
    if (sprite->sheet == NO_SHEET) {
        return layout->cell_size;
    }
    return atlas->sheet == NO_SHEET ? (Vec){sprite->source.width, sprite->source.height}
                                    : vec_of_cell(atlas->size);
}

void tyle_gid_stand(const Atlas *atlases, const Layout *layout, GidTile tile, Vec foot,
                    uint64_t time_ms, TyleSprite *sprite)
{
    const Atlas *atlas = &atlases[tile.atlas];
    const AtlasTile *noted;
    const Vec size = tyle_gid_show(atlases, layout, tile, sprite, &noted);
    sprite->box =
        tyle_atlas_place(atlas, sprite, foot, atlas->fills_cell ? layout->cell_size : size);
    tyle_atlas_animate(atlas, noted, time_ms, sprite);
}
