#include "field.h"

#include <string.h>

void tyle_field_init(CostField *field, const TyleAllocator *allocator, bool for_paths)
{
    *field = (CostField){0};
    tyle_pages_init(&field->pages, allocator, FIELD_PAGE_BITS,
                    sizeof(FieldPage) + (for_paths ? FIELD_PAGE_AREA * sizeof(uint16_t) : 0));
}

void tyle_field_release(CostField *field)
{
    tyle_pages_release(&field->pages);
}

/* When the stamps run out, a new era starts, and each page is wiped as it is next handed out. */
bool tyle_field_start(CostField *field, TyleRect window)
{
    if (field->stamp == 0) {
        field->era++;
        field->stamp = UNREACHED_NODE << NODE_STAMP_SHIFT;
    }
    field->stamp -= (FieldNode)1 << NODE_STAMP_SHIFT;
    return tyle_pages_start(&field->pages, window);
}

FieldPage *tyle_field_add_page(CostField *field, PackedPoint at)
{
    FieldPage *page = tyle_pages_add(&field->pages, at);
    if (page && page->era != field->era) {
        memset(page->nodes, 0xFF, sizeof page->nodes);
        page->era = field->era;
    }
    return page;
}

Cost tyle_field_dearest(const CostField *field)
{
    Cost dearest = 0;
    for (size_t i = 0; i < field->pages.used; i++) {
        const FieldPage *page = field->pages.all.items[i].bytes;
        for (const FieldNode *node = page->nodes; node < page->nodes + FIELD_PAGE_AREA; node++) {
            if (node_is_reached(field, *node) && node_cost(*node) > dearest) {
                dearest = node_cost(*node);
            }
        }
    }
    return dearest;
}

/* The pages that were handed out last tend to be the nearest, and then rule out most others. */
bool tyle_field_nearest(const CostField *field, TylePoint goal, TylePoint except, TylePoint *out)
{
    int64_t nearest = INT64_MAX;
    Cost cheapest = NO_ROUTE;
    for (size_t i = field->pages.used; i-- > 0;) {
        const FieldPage *page = field->pages.all.items[i].bytes;
        const TylePoint corner = field->pages.all.items[i].corner;
        const TyleRect square = {corner.x, corner.y, FIELD_PAGE_SIDE, FIELD_PAGE_SIDE};
        if (squared_distance(rect_nearest_point(square, goal), goal) > nearest) {
            continue;
        }
        for (int index = 0; index < FIELD_PAGE_AREA; index++) {
            const FieldNode node = page->nodes[index];
            const TylePoint at = {corner.x + index % FIELD_PAGE_SIDE,
                                  corner.y + index / FIELD_PAGE_SIDE};
            if (!node_is_reached(field, node) || same_point(at, except)) {
                continue;
            }
            const int64_t distance = squared_distance(at, goal);
            if (distance < nearest || (distance == nearest && node_cost(node) < cheapest)) {
                nearest = distance;
                cheapest = node_cost(node);
                *out = at;
            }
        }
    }
    return nearest < INT64_MAX;
}
