/* Numbered things in sets that only ever merge: a union-find forest. */
#ifndef TYLE_LIB_GENERATE_DISJOINT_SETS_H
#define TYLE_LIB_GENERATE_DISJOINT_SETS_H

#include "../base/alloc.h"

typedef struct DisjointSets {
    int32_t *parents; /* a root's is minus its set's size */
    size_t count;
} DisjointSets;

/* Puts each of `count` things in a set of its own. False if there is no memory. */
static inline bool sets_init(DisjointSets *sets, const TyleAllocator *allocator, size_t count)
{
    *sets = (DisjointSets){tyle_allocate(allocator, count, sizeof *sets->parents), count};
    for (size_t i = 0; sets->parents && i < count; i++) {
        sets->parents[i] = -1;
    }
    return sets->parents != NULL;
}

static inline void sets_release(DisjointSets *sets, const TyleAllocator *allocator)
{
    tyle_release(allocator, sets->parents, sets->count, sizeof *sets->parents);
}

static inline int sets_find(DisjointSets *sets, int member)
{
    int32_t *parents = sets->parents;
    while (parents[member] >= 0) {
        const int next = parents[member];
        if (parents[next] >= 0) {
            parents[member] = parents[next];
        }
        member = next;
    }
    return member;
}

static inline int sets_size(DisjointSets *sets, int member)
{
    return -sets->parents[sets_find(sets, member)];
}

/* False if the two were in one set already. */
static inline bool sets_unite(DisjointSets *sets, int one, int other)
{
    one = sets_find(sets, one);
    other = sets_find(sets, other);
    if (one == other) {
        return false;
    }
    const int larger = sets->parents[one] <= sets->parents[other] ? one : other;
    const int smaller = larger == one ? other : one;
    sets->parents[larger] += sets->parents[smaller];
    sets->parents[smaller] = larger;
    return true;
}

#endif
