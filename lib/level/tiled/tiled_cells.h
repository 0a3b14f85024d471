/* A map's layers of tiles. An infinite map's size is known only once all of them are read, so they
 * are first decoded as chunks, and then laid out. A plain layer is one chunk. */
#ifndef TYLE_LIB_LEVEL_TILED_CELLS_H
#define TYLE_LIB_LEVEL_TILED_CELLS_H

#include "cell_data.h"
#include "tiled_layers.h"

typedef struct Chunk {
    TyleRect rect; /* in the file's cells */
    const uint32_t *gids;
    bool lasts; /* as long as the project */
} Chunk;

typedef struct ChunkReader {
    CellDecoder decoder;
    Arena scratch;
    ARRAY(Chunk) chunks;
} ChunkReader;

ChunkReader tyle_chunk_reader(Loader *loader);
void tyle_chunk_reader_release(ChunkReader *reader);

void tyle_read_chunks(ChunkReader *reader, TiledLayer *layer, TylePoint map_size, bool is_infinite);

/* Gives an infinite level the size and origin of the rectangle round all tiles. */
void tyle_fit_level_to_chunks(const ChunkReader *reader, TyleLevel *level);

/* The scene has its layout and gids. */
GidLayer tyle_lay_out_chunks(const ChunkReader *reader, const TiledLayer *layer,
                             const TyleLevel *level, const Scene *scene);

#endif
