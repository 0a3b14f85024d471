/* Memory from a caller's allocator, and the one growing array. Each object keeps its own copy of
 * the allocator, so that objects may be destroyed in any order. */
#ifndef TYLE_LIB_BASE_ALLOC_H
#define TYLE_LIB_BASE_ALLOC_H

#include <tyle/base.h>

/* Copies a caller's allocator, or libc's for NULL. False if it has no `resize`. */
bool tyle_allocator_resolve(const TyleAllocator *given, TyleAllocator *out);

/* `count` items, at least one, with every byte zero. NULL if there is no memory or their size
 * overflows. */
void *tyle_allocate(const TyleAllocator *allocator, size_t count, size_t item_size);

/* Resizes a block, or allocates for NULL, leaving new bytes unset. On NULL the old block stands. */
void *tyle_reallocate(const TyleAllocator *allocator, void *block, size_t old_count,
                      size_t new_count, size_t item_size);

/* Frees a block, which may be NULL and may hold `allocator` itself. errno stays as it was, so the
 * cause of a TYLE_ERROR_IO outlasts any cleaning up. */
void tyle_release(const TyleAllocator *allocator, void *block, size_t count, size_t item_size);

/* A growing array. All zero is empty. */
#define ARRAY(Item)                                                                                \
    struct {                                                                                       \
        Item *items; /* NOLINT(bugprone-macro-parentheses): a type */                              \
        size_t count, capacity;                                                                    \
    }

/* Makes room for `needed` items in all, keeping those that it has. False if there is no memory. */
#define ARRAY_RESERVE(allocator, array, needed)                                                    \
    array_reserve((allocator), &(array)->items, &(array)->capacity, (needed),                      \
                  sizeof *(array)->items)

/* Appends one item. False if there is no memory. */
#define ARRAY_PUSH(allocator, array, ...)                                                          \
    (ARRAY_RESERVE((allocator), (array), (array)->count + 1) &&                                    \
     ((array)->items[(array)->count++] = (__VA_ARGS__), true))

#define ARRAY_RELEASE(allocator, array)                                                            \
    tyle_release((allocator), (array)->items, (array)->capacity, sizeof *(array)->items)

/* What the macros call. `items` is the address of the array's pointer, taken as raw bytes. */
bool tyle_array_grow(const TyleAllocator *allocator, void *items, size_t *capacity, size_t needed,
                     size_t item_size);

static inline bool array_reserve(const TyleAllocator *allocator, void *items, size_t *capacity,
                                 size_t needed, size_t item_size)
{
    return needed <= *capacity || tyle_array_grow(allocator, items, capacity, needed, item_size);
}

#endif
