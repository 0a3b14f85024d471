/* Patches, as a peer that is not trusted might send them. Chance would never get past a checksum,
 * so each input is tried as it is, and after a right header. Whatever decodes must encode to the
 * very same bytes, and be applied and undone whole, or refused with nothing changed. */
#include "fuzz.h"

#include "oracle/ledger.h"
#include "oracle/patch.h"
#include "oracle/samples.h"
#include "oracle/save.h"

#include <string.h>

enum {
    MAX_CELLS = 2000,
    MEMORY_CAP = 16 * MAX_CELLS + 1000 /* no input may need more to be decoded */
};

static void apply_and_undo(TylePatch *patch, uint64_t seed)
{
    TyleRandom random = {seed};
    TileGrid *grid = sample_grid(9, 10, NULL);
    build_at_random(grid, &random, 20);
    TileGrid *before = tyle_grid_clone(grid);
    TylePatch *undo = tyle_patch_create(NULL);
    const TylePlacement placement = random_placement(&random, grid);
    const TyleStatus status = tyle_patch_apply(grid, patch, seed % 4 ? &placement : NULL, undo);
    require(status == TYLE_OK ||
            (status == TYLE_ERROR_ARGUMENT && tyle_grid_hash(grid) == tyle_grid_hash(before)));

    /* A save checks every cell: its tiles are defined, and its damage fits. */
    TyleSave *save = tyle_save_create(NULL, NULL);
    require(tyle_save_put_grid(save, "it", grid) == TYLE_OK);
    TileGrid *saved = tyle_save_get_grid(save, "it", NULL);
    require(saved && tyle_grid_hash(saved) == tyle_grid_hash(grid));

    require(tyle_patch_apply(grid, undo, NULL, NULL) == TYLE_OK && same_grids(grid, before));
    tyle_save_destroy(save);
    tyle_patch_destroy(undo);
    tyle_grid_destroy(saved);
    tyle_grid_destroy(before);
    tyle_grid_destroy(grid);
}

static void try_bytes(const uint8_t *bytes, size_t size)
{
    Ledger ledger;
    TylePatch *patch = tyle_patch_create(ledger_open(&ledger));
    ledger.cap = MEMORY_CAP;
    TyleError error;
    const TyleStatus status = tyle_patch_decode(bytes, size, MAX_CELLS, patch, &error);
    require(status == error.status && status != TYLE_ERROR_MEMORY);
    if (status == TYLE_OK) {
        size_t written_size;
        uint8_t *written = bytes_of_patch(patch, &written_size);
        require(written_size == size && memcmp(written, bytes, size) == 0);
        free(written);
        apply_and_undo(patch, bytes[12]); /* a byte of the checksum */
    } else {
        require(status < TYLE_OK && error.message[0] && ledger.requests == 1);
    }
    tyle_patch_destroy(patch);
    require(ledger.bytes == 0);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    try_bytes(data, size);
    uint8_t *sealed = malloc(PATCH_HEADER_SIZE + size);
    require(sealed);
    memcpy(sealed + PATCH_HEADER_SIZE, data, size);
    seal_patch(sealed, PATCH_HEADER_SIZE + size);
    try_bytes(sealed, PATCH_HEADER_SIZE + size);
    free(sealed);
    return 0;
}
