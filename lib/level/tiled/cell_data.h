/* The gids of one layer or chunk, in any of Tiled's encodings. */
#ifndef TYLE_LIB_LEVEL_TILED_CELL_DATA_H
#define TYLE_LIB_LEVEL_TILED_CELL_DATA_H

#include "../input/fields.h"

#include <zstd.h>

/* What is kept from one chunk to the next. It starts as all zero but for the loader. */
typedef struct CellDecoder {
    Loader *loader;
    Bytes bytes;
    ZSTD_DCtx *zstd;
} CellDecoder;

void tyle_cell_decoder_release(CellDecoder *decoder);

/* Decodes exactly `count` gids into `arena`. `layer` names the encoding. NULL after a fault. */
uint32_t *tyle_decode_cells(CellDecoder *decoder, const json_t *layer, const json_t *data,
                            size_t count, Arena *arena);

/* An object's gid; 0 if it has none. */
uint32_t tyle_field_gid(Loader *loader, const json_t *record);

#endif
