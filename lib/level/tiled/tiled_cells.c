#include "tiled_cells.h"

#include "../../base/geometry.h"
#include "tiled_tileset.h"

ChunkReader tyle_chunk_reader(Loader *loader)
{
    return (ChunkReader){.decoder = {.loader = loader},
                         .scratch = {.allocator = *loader->allocator}};
}

void tyle_chunk_reader_release(ChunkReader *reader)
{
    tyle_cell_decoder_release(&reader->decoder);
    ARRAY_RELEASE(&reader->scratch.allocator, &reader->chunks);
    tyle_arena_release(&reader->scratch);
}

/* `record` is the layer's own, or one of its chunks. */
static void read_chunk(ChunkReader *reader, const json_t *layer, const json_t *record,
                       TylePoint size)
{
    Loader *loader = reader->decoder.loader;
    Chunk chunk = {.lasts = record == layer};
    chunk.rect.x = tyle_field_int(loader, record, "x", 0);
    chunk.rect.y = tyle_field_int(loader, record, "y", 0);
    chunk.rect.width = tyle_field_int(loader, record, "width", size.x);
    chunk.rect.height = tyle_field_int(loader, record, "height", size.y);
    if (tyle_load_check_size(loader, chunk.lasts ? "layer" : "chunk", chunk.rect.width,
                             chunk.rect.height) &&
        tyle_load_count_cells(loader, rect_area(chunk.rect))) {
        chunk.gids = tyle_decode_cells(&reader->decoder, layer, field_of(record, "data"),
                                       rect_area(chunk.rect),
                                       chunk.lasts ? &loader->project->arena : &reader->scratch);
    }
    if (chunk.gids) {
        load_has_memory(loader, ARRAY_PUSH(loader->allocator, &reader->chunks, chunk));
    }
}

void tyle_read_chunks(ChunkReader *reader, TiledLayer *layer, TylePoint map_size, bool is_infinite)
{
    Loader *loader = reader->decoder.loader;
    const json_t *record = layer->record;
    const json_t *chunks = tyle_field_records(loader, record, "chunks");
    const json_t *data = field_of(record, "data");
    const bool has_data = json_array_size(data) + json_string_length(data) > 0;
    layer->first_chunk = reader->chunks.count;
    if (!chunks && (has_data || (!is_infinite && (data || field_of(record, "encoding"))))) {
        read_chunk(reader, record, record, map_size);
    }
    FOR_EACH_ITEM(loader, i, chunks)
    {
        read_chunk(reader, record, json_array_get(chunks, i), (TylePoint){16, 16});
    }
    layer->chunk_count = reader->chunks.count - layer->first_chunk;
}

/* The rectangle round the tiles of some chunks. Coordinates are within a billion of 0, so its sides
 * fit an int. */
static TyleRect rect_round_tiles(const ChunkReader *reader, size_t first, size_t count)
{
    TyleRect round = {0, 0, 0, 0};
    for (size_t i = first; i < first + count; i++) {
        const TyleRect rect = reader->chunks.items[i].rect;
        const uint32_t *row = reader->chunks.items[i].gids;
        for (int y = 0; y < rect.height; y++, row += rect.width) {
            int left = 0;
            int right = rect.width;
            while (left < right && (row[left] & GID_NUMBER) == 0) {
                left++;
            }
            while (left < right && (row[right - 1] & GID_NUMBER) == 0) {
                right--;
            }
            if (left < right) {
                round = rect_round(round, (TyleRect){rect.x + left, rect.y + y, right - left, 1});
            }
        }
    }
    return round;
}

void tyle_fit_level_to_chunks(const ChunkReader *reader, TyleLevel *level)
{
    const TyleRect rect = rect_round_tiles(reader, 0, reader->chunks.count);
    level->origin = (TylePoint){rect.x, rect.y};
    level->width = max_int(rect.width, 1);
    level->height = max_int(rect.height, 1);
    tyle_load_check_size(reader->decoder.loader, "rectangle round the map's chunks", level->width,
                         level->height);
}

/* `rect` is in the file's cells. Where chunks overlap, the later one's tiles count. */
static const uint32_t *merge_chunks(const ChunkReader *reader, const TiledLayer *layer,
                                    TyleRect rect)
{
    uint32_t *gids = tyle_load_take(reader->decoder.loader, rect_area(rect), sizeof *gids);
    if (!gids) {
        return NULL;
    }
    memset(gids, 0, rect_area(rect) * sizeof *gids);
    for (size_t i = 0; i < layer->chunk_count; i++) {
        const Chunk *chunk = &reader->chunks.items[layer->first_chunk + i];
        const TyleRect part = rect_clip(chunk->rect, rect);
        for (int y = part.y; !rect_is_empty(part) && y < rect_bottom(part); y++) {
            memcpy(&gids[rect_index(rect, part.x, y)],
                   &chunk->gids[rect_index(chunk->rect, part.x, y)],
                   (size_t)part.width * sizeof *gids);
        }
    }
    return gids;
}

/* It takes in every tileset from that of the lowest gid to that of the highest. */
static Bounds reach_of_gids(Loader *loader, const Scene *scene, const uint32_t *gids, size_t count)
{
    uint32_t below_lowest = UINT32_MAX;
    uint32_t highest = 0;
    for (size_t i = 0; i < count; i++) {
        const uint32_t number = gids[i] & GID_NUMBER;
        below_lowest = number - 1 < below_lowest ? number - 1 : below_lowest;
        highest = number > highest ? number : highest;
    }
    Bounds reach = {{0, 0}, {0, 0}};
    if (highest == 0 || tyle_look_up_gid(loader, &scene->gids, below_lowest + 1).atlas < 0) {
        return reach;
    }
    const size_t end = tyle_gid_ranges_reached(&scene->gids, highest);
    const size_t first = tyle_gid_ranges_reached(&scene->gids, below_lowest + 1) - 1;
    tyle_load_count_repeated(loader, end - first);
    for (size_t i = first; i < end; i++) {
        const Atlas *atlas = &scene->project->atlases.items[scene->gids.ranges[i].atlas];
        const Bounds own = tyle_atlas_reach(atlas, scene->layout.cell_size);
        reach = bounds_with(bounds_with(reach, own.low), own.high);
    }
    return reach;
}

GidLayer tyle_lay_out_chunks(const ChunkReader *reader, const TiledLayer *layer,
                             const TyleLevel *level, const Scene *scene)
{
    Loader *loader = reader->decoder.loader;
    uint64_t counted = 0;
    for (size_t i = 0; i < layer->chunk_count; i++) {
        counted += rect_area(reader->chunks.items[layer->first_chunk + i].rect);
    }
    const uint64_t area = (uint64_t)level->width * (uint64_t)level->height;
    GidLayer cells = {0};
    if (!tyle_load_count_cells(loader, area > counted ? area - counted : 0) || counted == 0) {
        return cells;
    }
    const Chunk *first = &reader->chunks.items[layer->first_chunk];
    const TyleRect whole = {level->origin.x, level->origin.y, level->width, level->height};
    if (first->lasts && rect_holds(whole, first->rect)) {
        cells = (GidLayer){.rect = first->rect, .gids = first->gids};
    } else {
        cells.rect =
            rect_clip(rect_round_tiles(reader, layer->first_chunk, layer->chunk_count), whole);
        cells.gids = merge_chunks(reader, layer, cells.rect);
    }
    if (cells.gids) {
        cells.reach = reach_of_gids(loader, scene, cells.gids, rect_area(cells.rect));
    }
    cells.rect.x -= level->origin.x;
    cells.rect.y -= level->origin.y;
    return cells;
}
