/* A save from inside. docs/save-format.md has the format, which is frozen. It allows one way to
 * write each state, and readers refuse every other.
 *
 * The sections are the truth, and the image is the file that they make. Were each put to move and
 * checksum the image again, a world of many sections would take quadratic time. So a put only
 * reserves its room, and the first call that wants it lays it out. That call is const, so threads
 * may make it at once, and it takes a lock. */
#ifndef TYLE_LIB_SAVE_SAVE_H
#define TYLE_LIB_SAVE_SAVE_H

#include "save_fields.h"
#include "save_header.h"

#include <tyle/save.h>

enum { SECTION_HEADER_SIZE = 12 };

enum {
    KIND_DATA = 1,
    KIND_GRID = 2,
    KIND_MEMORY = 3,
    KIND_INVENTORY = 4,
    KIND_GRID_WITH_BUILDING_FIELDS = 5 /* a grid whose tiles also have placed_on and drops */
};

/* C11's mutexes are often missing, and so are its atomics from MSVC. Zero is a free lock. */
#if defined(_MSC_VER) && !defined(__clang__)
#include <intrin.h>
typedef volatile long SpinLock;
#define exchange_spin_lock _InterlockedExchange
#else
#include <stdatomic.h>
typedef atomic_int SpinLock;
#define exchange_spin_lock atomic_exchange
#endif

typedef struct SaveSection {
    uint32_t kind;
    Bytes body; /* a block of its own, so it is aligned and never moves; `items` is not NULL */
    size_t name_length;
    char name[];
} SaveSection;

typedef struct SaveImage {
    Bytes bytes;   /* their count is always right */
    SpinLock lock; /* const calls hold it to lay the bytes out */
    bool is_laid_out;
} SaveImage;

struct TyleSave {
    TyleAllocator allocator;
    uint32_t max_cells;
    TyleTileset *newer_tiles;      /* the option `tileset`; NULL for none */
    ARRAY(SaveSection *) sections; /* in the order of their names */
    SaveImage *image;
};

static inline FieldWriter save_writer(const TyleSave *save)
{
    return (FieldWriter){.allocator = &save->allocator};
}

/* Ends a put: makes what was written a section, or frees it and returns what went wrong. The name
 * has `name_length` bytes, none of them zero. */
TyleStatus tyle_save_add(TyleSave *save, uint32_t kind, const char *name, size_t name_length,
                         FieldWriter *writer);

/* Starts a get. The reader has failed already if there is no such section. Either kind of grid will
 * do for KIND_GRID. */
FieldReader tyle_save_reader(const TyleSave *save, uint32_t kind, const char *name,
                             TyleError *error);

#endif
