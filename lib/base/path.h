/* A path from inside. Whoever fills one reserves `points`, writes them, and sets the cost. */
#ifndef TYLE_LIB_BASE_PATH_H
#define TYLE_LIB_BASE_PATH_H

#include "alloc.h"

#include <tyle/path.h>

struct TylePath {
    TyleAllocator allocator;
    ARRAY(TylePoint) points;
    double cost;
    ARRAY(size_t) scratch; /* working memory for the calls that fill it */
};

/* Gives a path `count` points, to be written. False if there is no memory. */
static inline bool path_resize(TylePath *path, size_t count)
{
    if (!ARRAY_RESERVE(&path->allocator, &path->points, count)) {
        return false;
    }
    path->points.count = count;
    return true;
}

/* How a public call returns a status that empties `out`, which may be NULL. */
static inline TyleStatus path_refuse(TylePath *out, TyleStatus status)
{
    if (out) {
        out->points.count = 0;
        out->cost = 0;
    }
    return status;
}

#endif
