/** @file
 * Statuses, errors, directions and allocators, and the conventions that every call follows.
 *
 * Coordinates
 * - x grows east, y grows south, and (0, 0) is the top left. Any int is safe to pass.
 * - An array for a rectangle holds width * height entries, row by row. Entries off the map read as
 *   void or 0, and writing them does nothing. A negative side is TYLE_ERROR_ARGUMENT. For a grid, a
 *   NULL rectangle is the whole map.
 *
 * Options
 * - An options struct may be NULL, and zero is each field's default, so a call names only what
 *   matters: `&(TyleSightOptions){.shape = TYLE_CIRCLE}`. The library copies what it keeps.
 * - Later releases take new fields out of `reserved`, so no struct ever changes size. A reserved
 *   field that is not zero, or an unknown flag or value, is TYLE_ERROR_ARGUMENT.
 *
 * Results and errors
 * - A result goes into a container that the caller owns and reuses, the argument `out`. A set that
 *   is an input may be `out` as well. No struct is passed or returned by value.
 * - A status below zero is an error, and changes nothing. One above zero is an outcome in the game,
 *   and changes only what its call says. Both leave a container `out` empty, even one that was also
 *   an input, unless the call says otherwise or adds to it.
 * - A NULL object, an undefined tile or a value outside its stated range is TYLE_ERROR_ARGUMENT. A
 *   call that returns no status answers as it would for a cell off the map or an empty container.
 * - The library never aborts, prints or recurses.
 *
 * Memory and threads
 * - An object that is made from a grid or a save uses that one's allocator. One made from a grid
 *   may be used while the grid lives. Objects may be destroyed in any order, and every *_destroy
 *   takes NULL.
 * - Sight, line, region, path and distance queries keep their working memory, and allocate only
 *   when it must grow. Other calls may allocate for as long as they run. Any call that allocates
 *   may return TYLE_ERROR_MEMORY, or NULL.
 * - There is no global state. Calls that take an object as const may run on it from many threads
 *   at once, given a thread-safe allocator.
 *
 * The same calls give the same results on every platform. Visible sets and seeded maps also stay
 * the same in every release, but the choice among equally cheap paths may change.
 */
#ifndef TYLE_BASE_H
#define TYLE_BASE_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#ifdef __cplusplus
extern "C" {
#endif

/** Marks what a shared libtyle exports. A game defines nothing, however it links. */
#if !defined(TYLE_BUILDING_SHARED)
#define TYLE_API
#elif defined(_WIN32)
#define TYLE_API __declspec(dllexport)
#else
#define TYLE_API __attribute__((visibility("default")))
#endif

/** Fills a pointer field out to 8 bytes where pointers have 4, so that its struct keeps the size
 * that it had when those bytes were reserved. A game never names the filler. */
#if UINTPTR_MAX > UINT32_MAX
#define TYLE_PAD_POINTER(name)
#else
#define TYLE_PAD_POINTER(name) uint32_t name##_padding;
#endif

#define TYLE_VERSION "0.2.1" /**< The release that these headers belong to. */

#define TYLE_MAX_SIDE 32768      /**< The greatest width or height of a map. */
#define TYLE_MAX_CELLS (1 << 28) /**< The most cells that a map may have. */

/** Zero is success, above zero is an outcome in the game, below zero is an error. */
typedef int32_t TyleStatus;
/** The values of a TyleStatus. */
enum {
    TYLE_OK = 0,              /**< The call did what was asked. */
    TYLE_OUTSIDE = 1,         /**< The cell is off the map. */
    TYLE_BLOCKED = 2,         /**< Terrain is in the way. */
    TYLE_OCCUPIED = 3,        /**< Something stands there. */
    TYLE_UNBREAKABLE = 4,     /**< The tile cannot be broken. */
    TYLE_UNBUILDABLE = 5,     /**< Nothing can be placed on the tile. */
    TYLE_OUT_OF_STOCK = 6,    /**< The inventory holds too few. */
    TYLE_DAMAGED = 7,         /**< The hit counted and the tile still stands. */
    TYLE_UNREACHABLE = 8,     /**< There is no way there. */
    TYLE_PARTIAL = 9,         /**< The path ends as near to the goal as it can. */
    TYLE_BUDGET_SPENT = 10,   /**< The search stopped at its budget. */
    TYLE_ERROR_ARGUMENT = -1, /**< An argument breaks the call's rules. */
    TYLE_ERROR_MEMORY = -2,   /**< The allocator returned NULL. */
    TYLE_ERROR_IO = -3,       /**< A file could not be read or written; see `errno`. */
    TYLE_ERROR_FORMAT = -4,   /**< The input is damaged or ambiguous. */
    TYLE_ERROR_LIMIT = -5,    /**< A size or a cost is past a stated limit. */
    TYLE_ERROR_VERSION = -6,  /**< The bytes come from a later release. */
    TYLE_ERROR_NOT_FOUND = -7 /**< There is no such tile, section or room. */
};

/** Why a call failed. It is optional wherever it is taken, and success sets it to TYLE_OK. */
typedef struct TyleError {
    int32_t status; /**< A TyleStatus. */
    int32_t line;   /**< Counts from 1; 0 is no position. */
    int32_t column; /**< In characters, from 1; 0 is no position. */
    /** The cause, in UTF-8 with no control characters. It is in English, but for the system's own
     * words after TYLE_ERROR_IO, which follow the program's locale. */
    char message[500];
} TyleError;

/** A cell, or an offset from one. */
typedef struct TylePoint {
    int32_t x; /**< Grows east. */
    int32_t y; /**< Grows south. */
} TylePoint;

/** A rectangle of cells. */
typedef struct TyleRect {
    int32_t x;      /**< The leftmost column. */
    int32_t y;      /**< The top row. */
    int32_t width;  /**< In cells; 0 is empty. */
    int32_t height; /**< In cells; 0 is empty. */
} TyleRect;

/** One of a cell's eight neighbours. */
typedef int32_t TyleDirection;
/** The values of a TyleDirection: 0 to 7, clockwise from north. */
enum {
    TYLE_NO_DIRECTION = -1,
    TYLE_NORTH,
    TYLE_NORTH_EAST,
    TYLE_EAST,
    TYLE_SOUTH_EAST,
    TYLE_SOUTH,
    TYLE_SOUTH_WEST,
    TYLE_WEST,
    TYLE_NORTH_WEST
};

/** One diagonal rule for steps, floods, regions and paths. */
typedef int32_t TyleMoves;
/** The values of a TyleMoves. */
enum {
    TYLE_4_WAY,        /**< There are no diagonal steps. */
    TYLE_8_WAY,        /**< A diagonal step needs both side cells open. */
    TYLE_8_WAY_CUT,    /**< A diagonal step needs one side cell open. */
    TYLE_8_WAY_SQUEEZE /**< A diagonal step needs neither. */
};

/** Where an object's memory comes from. A NULL allocator is libc's. */
typedef struct TyleAllocator {
    /** Allocates (`block` NULL), resizes or frees (`new_size` 0), aligned as malloc is. When it
     * returns NULL the old block stands. An allocator without it is refused. */
    void *(*resize)(void *context, void *block, size_t old_size, size_t new_size);
    void *context; /**< Handed to `resize`. */
} TyleAllocator;

/** The release of the library that is linked, in the form of TYLE_VERSION. */
TYLE_API const char *tyle_version(void);

/** A short English phrase for any status. It is never NULL and never freed. */
TYLE_API const char *tyle_status_text(TyleStatus status);

/** How far a step moves east: -1, 0 or 1. It is 0 for what is no direction. */
TYLE_API int tyle_direction_dx(TyleDirection direction);

/** How far a step moves south: -1, 0 or 1. It is 0 for what is no direction. */
TYLE_API int tyle_direction_dy(TyleDirection direction);

/** The direction with the signs of `dx` and `dy`; TYLE_NO_DIRECTION when both are 0. */
TYLE_API TyleDirection tyle_direction_of(int dx, int dy);

#ifdef __cplusplus
}
#endif

#endif
