/* Saves. Chance would never get past a checksum, so each input is tried three ways: as it is, with
 * a right header, and as the body of a section of each kind. A state has one encoding, so whatever
 * opens must save back to the very same bytes. */
#include "fuzz.h"

#include "oracle/ledger.h"
#include "oracle/samples.h"
#include "oracle/save.h"

#include <string.h>

enum {
    MAX_CELLS = 4096,
    FRAME_ROOM = 64,      /* for a header and one section's frame */
    MEMORY_CAP = 16 << 20 /* no short input may need more */
};

static bool was_got(bool is_made, const TyleError *error)
{
    require(is_made ? error->status == TYLE_OK : error->status < TYLE_OK && error->message[0]);
    require(error->status != TYLE_ERROR_MEMORY);
    return is_made;
}

static TyleSave *open_file(const uint8_t *file, size_t size, const TyleSaveOptions *options)
{
    TyleError error;
    TyleSave *save = tyle_save_parse(file, size, options, &error);
    return was_got(save, &error) ? save : NULL;
}

static void close_unchanged(TyleSave *save, const uint8_t *file, size_t size)
{
    size_t written_size;
    const void *written = tyle_save_bytes(save, &written_size);
    require(!save || (written_size == size && memcmp(written, file, size) == 0));
    tyle_save_destroy(save);
}

/* A grid with the sample tiles that a memory may fit: a body starts with its two sides. */
static TileGrid *grid_for(const uint8_t *body, size_t size)
{
    const bool is_small = size >= 2 && body[0] > 0 && body[0] < 128 && body[1] > 0 && body[1] < 128;
    return is_small ? sample_grid(body[0], body[1], NULL) : sample_grid(1, 1, NULL);
}

static void rewrite_grid(TyleSave *save)
{
    TyleError error;
    TileGrid *grid = tyle_save_get_grid(save, "it", &error);
    require(!was_got(grid, &error) || tyle_save_put_grid(save, "it", grid) == TYLE_OK);
    tyle_grid_destroy(grid);
}

static void rewrite_inventory(TyleSave *save)
{
    TyleError error;
    TyleInventory *inventory = tyle_save_get_inventory(save, "it", &error);
    require(!was_got(inventory, &error) ||
            tyle_save_put_inventory(save, "it", inventory) == TYLE_OK);
    tyle_inventory_destroy(inventory);
}

/* Remembered damage may be cut to fit the grid, so only a second trip must be exact. */
static void copy_memory(const TyleSave *save, const TileGrid *grid)
{
    TyleError error;
    TyleMemory *memory = tyle_save_get_memory(save, "it", grid, &error);
    if (was_got(memory, &error)) {
        TyleSave *other = tyle_save_create(NULL, NULL);
        require(tyle_save_put_memory(other, "it", memory) == TYLE_OK);
        TyleMemory *again = tyle_save_get_memory(other, "it", grid, NULL);
        require(same_memories(memory, again));
        tyle_memory_destroy(again);
        tyle_save_destroy(other);
    }
    tyle_memory_destroy(memory);
}

/* Whatever newer tiles make of a grid can be saved and opened. */
static void update_grid(const uint8_t *file, size_t size, const TyleSaveOptions *plain)
{
    TyleTileset *newer = sample_tileset(NULL);
    TyleSaveOptions options = *plain;
    options.tileset = newer;
    TyleSave *save = open_file(file, size, &options);
    TileGrid *grid = tyle_save_get_grid(save, "it", NULL);
    if (grid) {
        require(tyle_save_put_grid(save, "it", grid) == TYLE_OK);
        TileGrid *again = tyle_save_get_grid(save, "it", NULL);
        require(same_grids(grid, again));
        tyle_grid_destroy(again);
    }
    tyle_grid_destroy(grid);
    tyle_save_destroy(save);
    tyle_tileset_destroy(newer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Ledger ledger;
    const TyleSaveOptions options = {.max_cells = MAX_CELLS, .allocator = ledger_open(&ledger)};
    ledger.cap = MEMORY_CAP;
    uint8_t *file = malloc(size + FRAME_ROOM);
    require(file);

    close_unchanged(open_file(data, size, &options), data, size);
    if (size >= SAVE_HEADER_SIZE) {
        uint8_t *sealed =
            file + FRAME_ROOM; /* at the block's end, where a read past it is caught */
        memcpy(sealed, data, size);
        seal_save(sealed, size);
        close_unchanged(open_file(sealed, size, &options), sealed, size);
    }
    for (uint32_t kind = SECTION_GRID; kind <= SECTION_BUILDING_GRID; kind++) {
        const size_t length =
            SAVE_HEADER_SIZE + frame_section(file + SAVE_HEADER_SIZE, kind, "it", data, size);
        seal_save(file, length);
        TyleSave *save = open_file(file, length, &options);
        require(save);
        TileGrid *grid = kind == SECTION_MEMORY ? grid_for(data, size) : NULL;
        rewrite_grid(save);
        rewrite_inventory(save);
        copy_memory(save, grid);
        tyle_grid_destroy(grid);
        close_unchanged(save, file, length);
        if (kind == SECTION_GRID || kind == SECTION_BUILDING_GRID) {
            update_grid(file, length, &options);
        }
    }
    free(file);
    require(ledger.bytes == 0);
    return 0;
}
