/* Numbered things in groups that only ever merge: a union-find forest. */
#ifndef TYLE_LIB_GENERATE_GROUPS_H
#define TYLE_LIB_GENERATE_GROUPS_H

#include "../base/alloc.h"

typedef struct Groups {
    int32_t *links; /* to a member nearer the leader; the leader's is minus the group's size */
    size_t count;
} Groups;

/* Puts each of `count` things in a group of its own. False if there is no memory. */
static inline bool groups_init(Groups *groups, const TyleAllocator *allocator, size_t count)
{
    *groups = (Groups){tyle_allocate(allocator, count, sizeof *groups->links), count};
    for (size_t i = 0; groups->links && i < count; i++) {
        groups->links[i] = -1;
    }
    return groups->links != NULL;
}

static inline void groups_release(Groups *groups, const TyleAllocator *allocator)
{
    tyle_release(allocator, groups->links, groups->count, sizeof *groups->links);
}

static inline int groups_leader(Groups *groups, int member)
{
    int32_t *links = groups->links;
    while (links[member] >= 0) {
        const int next = links[member];
        if (links[next] >= 0) {
            links[member] = links[next];
        }
        member = next;
    }
    return member;
}

static inline int groups_size(Groups *groups, int member)
{
    return -groups->links[groups_leader(groups, member)];
}

/* False if the two were in one group already. */
static inline bool groups_merge(Groups *groups, int one, int other)
{
    one = groups_leader(groups, one);
    other = groups_leader(groups, other);
    if (one == other) {
        return false;
    }
    const int larger = groups->links[one] <= groups->links[other] ? one : other;
    const int smaller = larger == one ? other : one;
    groups->links[larger] += groups->links[smaller];
    groups->links[smaller] = larger;
    return true;
}

#endif
