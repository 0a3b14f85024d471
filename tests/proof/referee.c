#include "proof/referee.h"

#include "oracle/samples.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void require(const Referee *referee, bool condition, const char *complaint)
{
    if (!condition) {
        fprintf(stderr, "%s: call %zu, %s (status: %s)\n", complaint, referee->call_count,
                referee->call, tyle_status_text(referee->status));
        abort();
    }
}

/* The hash so far is part of the state, so a failed call must not have run its callbacks. */
static uint64_t state_of_world(const Referee *referee)
{
    return referee->hash ^ referee->hash_world(referee->context);
}

void begin_call(Referee *referee, const char *call)
{
    referee->call = call;
    referee->call_count++;
    if (referee->journal && !referee->journal->is_written) {
        require(referee, referee->call_count < MOST_CALLS, "the journal is full");
        referee->journal->states[referee->call_count] = state_of_world(referee);
    }
}

bool must_retry(Referee *referee, TyleStatus status)
{
    referee->status = status;
    if (status >= TYLE_OK) {
        hash_number(&referee->hash, status);
        return false;
    }
    require(referee, status == TYLE_ERROR_MEMORY && referee->journal && !referee->has_retried,
            "failed");
    require(referee, state_of_world(referee) == referee->journal->states[referee->call_count],
            "ran out of memory and changed something");
    referee->has_retried = true;
    return true;
}

void hash_number(uint64_t *hash, int64_t number)
{
    const uint64_t mixed = (*hash + (uint64_t)number + 1) * UINT64_C(0x9E3779B97F4A7C15);
    *hash = mixed ^ (mixed >> 29);
}

void hash_real(uint64_t *hash, double real)
{
    int64_t bits;
    memcpy(&bits, &real, sizeof bits);
    hash_number(hash, bits);
}

void hash_point(uint64_t *hash, TylePoint point)
{
    hash_number(hash, point.x);
    hash_number(hash, point.y);
}

void hash_bytes(uint64_t *hash, const void *bytes, size_t size)
{
    hash_number(hash, (int64_t)size);
    for (size_t i = 0; i < size; i++) {
        hash_number(hash, ((const uint8_t *)bytes)[i]);
    }
}

void hash_text(uint64_t *hash, const char *text)
{
    hash_bytes(hash, text, strlen(text));
}

void hash_cells(uint64_t *hash, const TyleCells *cells)
{
    hash_number(hash, (int64_t)tyle_cells_count(cells));
    for (TylePoint at = {-1, -1}; tyle_cells_next(cells, &at);) {
        hash_point(hash, at);
    }
}

void hash_path(uint64_t *hash, const TylePath *path)
{
    hash_real(hash, tyle_path_cost(path));
    for (size_t i = 0; i < tyle_path_length(path); i++) {
        hash_point(hash, tyle_path_points(path)[i]);
    }
}

void hash_grid(uint64_t *hash, const TileGrid *grid)
{
    const int width = tyle_grid_width(grid);
    const int height = tyle_grid_height(grid);
    hash_point(hash, (TylePoint){width, height});
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            hash_number(hash, tyle_grid_get(grid, x, y));
            hash_number(hash, tyle_grid_damage(grid, x, y));
            hash_number(hash, tyle_grid_beneath(grid, x, y));
        }
    }
    hash_cells(hash, tyle_grid_occupied(grid));
}

void hash_memory(uint64_t *hash, const TyleMemory *memory)
{
    hash_grid(hash, tyle_memory_grid(memory));
    hash_cells(hash, tyle_memory_visible(memory));
    hash_cells(hash, tyle_memory_revealed(memory));
}

void hash_inventory(uint64_t *hash, const TyleInventory *inventory)
{
    for (size_t i = 0; i < SAMPLE_TILE_COUNT; i++) {
        hash_number(hash, tyle_inventory_count(inventory, SAMPLE_TILES[i]));
    }
}

void hash_save(uint64_t *hash, const TyleSave *save)
{
    size_t size = 0;
    const void *bytes = tyle_save_bytes(save, &size);
    hash_bytes(hash, bytes, size);
}
