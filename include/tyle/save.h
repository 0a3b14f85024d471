/** @file
 * Saved games: named sections of grids, memories, inventories and the game's own data.
 *
 * The bytes depend only on what the sections hold, not on the platform or the order of the puts.
 * A later release opens every save of an earlier one. docs/save-format.md has the format. */
#ifndef TYLE_SAVE_H
#define TYLE_SAVE_H

#include "inventory.h"
#include "memory.h"

#ifdef __cplusplus
extern "C" {
#endif

/** A saved game in memory. It holds its own copy of all that is put in it, and keeps sections of
 * kinds that only a later release knows. It takes about twice the size of its file. */
typedef struct TyleSave TyleSave;

/** How a save is opened. */
typedef struct TyleSaveOptions {
    uint32_t max_cells; /**< Of one grid that tyle_save_get_grid() will make; 0 means 1 << 26. */
    /** The game's tiles as they are now, for a save from an older version of it; copied, and may
     * be NULL. In each grid that is got from the save, the tiles that the game has defined here
     * replace or join the saved ones. So do floor and wall, only if it has defined them. Damage
     * that would now break a tile is cut to one less than its hardness. */
    const TyleTileset *tileset;
    const TyleAllocator *allocator; /**< For the save, and its grids and inventories. */
    uint64_t reserved[4];           /**< Zero. */
} TyleSaveOptions;

/** Makes a save with no sections, or returns NULL and fills `error`. */
TYLE_API TyleSave *tyle_save_create(const TyleSaveOptions *options, TyleError *error);

/** Opens a copy of a save's bytes, or returns NULL and fills `error`.
 *
 * Any truncation or changed byte is an error, never a different game: TYLE_ERROR_FORMAT, or
 * TYLE_ERROR_VERSION for a format newer than this release's. More than 1 GiB is TYLE_ERROR_LIMIT.
 * The fields inside a section are checked by the call that gets it. */
TYLE_API TyleSave *tyle_save_parse(const void *bytes, size_t size, const TyleSaveOptions *options,
                                   TyleError *error);

/** Opens a file, whose name is UTF-8, as tyle_save_parse() does. One that cannot be read is
 * TYLE_ERROR_IO, and `errno` then holds the cause. Only ENOENT means that there is no save yet. */
TYLE_API TyleSave *tyle_save_load(const char *file, const TyleSaveOptions *options,
                                  TyleError *error);

/** Frees a save. Grids, memories and inventories that were got from it live on. The pointers from
 * tyle_save_bytes() and tyle_save_get_data() become invalid. */
TYLE_API void tyle_save_destroy(TyleSave *save);

/** The save as a file would hold it, valid until the next put. `size` may be NULL.
 *
 * It never allocates, and returns NULL only for a NULL save. The first call after a put lays the
 * bytes out, and other threads that want them wait for that. */
TYLE_API const void *tyle_save_bytes(const TyleSave *save, size_t *size);

/** Writes the save to a file, atomically: after a crash or a full disk, the file is the old save
 * or the new one. It takes nothing from the allocator.
 *
 * Failure is TYLE_ERROR_IO, with the cause in `errno`. A file that the user may not write is
 * refused, and left as it is. */
TYLE_API TyleStatus tyle_save_store(const TyleSave *save, const char *file, TyleError *error);

/** Puts in a grid with its tileset, damage, covered tiles and occupied cells.
 *
 * For every put: a name is any string, and a section that has it already is replaced, whatever its
 * kind. A save that would pass 1 GiB is TYLE_ERROR_LIMIT. After an error the save, and pointers
 * into it, are as they were. */
TYLE_API TyleStatus tyle_save_put_grid(TyleSave *save, const char *name, const TileGrid *grid);

/** Puts in a memory with its visible cells and `unseen` tile. The real grid needs a put of its own.
 */
TYLE_API TyleStatus tyle_save_put_memory(TyleSave *save, const char *name,
                                         const TyleMemory *memory);

/** Puts in an inventory. NULL, which elsewhere means endless stock, is TYLE_ERROR_ARGUMENT. */
TYLE_API TyleStatus tyle_save_put_inventory(TyleSave *save, const char *name,
                                            const TyleInventory *inventory);

/** Puts in the game's own bytes as they are, so their byte order is the game's concern. `data` may
 * point into the save itself, and may be NULL if `size` is 0. */
TYLE_API TyleStatus tyle_save_put_data(TyleSave *save, const char *name, const void *data,
                                       size_t size);

/** Makes a new grid from a section, or returns NULL and fills `error`.
 *
 * For every get: a name that is missing, or of another kind, is TYLE_ERROR_NOT_FOUND, and a section
 * with a bad field is TYLE_ERROR_FORMAT. A grid past `max_cells` is TYLE_ERROR_LIMIT. Both are
 * found before the map is allocated.
 *
 * Two faults in the option `tileset` are TYLE_ERROR_ARGUMENT. One is a saved tile's name that has
 * moved to another id, as when a tile is inserted into an enum; a tile may still be renamed. The
 * other is a tile that breaks to one which neither that tileset nor the save defines. */
TYLE_API TileGrid *tyle_save_get_grid(const TyleSave *save, const char *name, TyleError *error);

/** Makes a new memory of `grid`, with that grid's allocator, or returns NULL and fills `error`.
 *
 * A grid of another size, or one that lacks a tile which the memory holds, is TYLE_ERROR_ARGUMENT.
 * Remembered damage that would break the grid's tile is cut to one less than its hardness. */
TYLE_API TyleMemory *tyle_save_get_memory(const TyleSave *save, const char *name,
                                          const TileGrid *grid, TyleError *error);

/** Makes a new inventory from a section, or returns NULL and fills `error`. Check for that: other
 * calls take NULL as endless. */
TYLE_API TyleInventory *tyle_save_get_inventory(const TyleSave *save, const char *name,
                                                TyleError *error);

/** The game's own bytes, aligned to 8 and valid until the next put. `size` may be NULL.
 *
 * A name that is missing, or of another kind, gives NULL and a size of 0. Data that is empty is
 * not NULL. */
TYLE_API const void *tyle_save_get_data(const TyleSave *save, const char *name, size_t *size);

#ifdef __cplusplus
}
#endif

#endif
