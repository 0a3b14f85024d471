#include "path.h"

TylePath *tyle_path_create(const TyleAllocator *allocator)
{
    TyleAllocator resolved;
    if (!tyle_allocator_resolve(allocator, &resolved)) {
        return NULL;
    }
    TylePath *path = tyle_allocate(&resolved, 1, sizeof *path);
    if (path) {
        path->allocator = resolved;
    }
    return path;
}

void tyle_path_destroy(TylePath *path)
{
    if (path) {
        ARRAY_RELEASE(&path->allocator, &path->points);
        ARRAY_RELEASE(&path->allocator, &path->scratch);
        tyle_release(&path->allocator, path, 1, sizeof *path);
    }
}

size_t tyle_path_length(const TylePath *path)
{
    return path ? path->points.count : 0;
}

const TylePoint *tyle_path_points(const TylePath *path)
{
    return path ? path->points.items : NULL;
}

double tyle_path_cost(const TylePath *path)
{
    return path ? path->cost : 0;
}
