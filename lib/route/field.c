#include "field.h"

#include <string.h>

/* NOLINTBEGIN(bugprone-sizeof-expression): the arrays do hold pointers to pages */

void tyle_field_init(Field *field, const TyleAllocator *allocator, bool for_jumps)
{
    *field = (Field){.allocator = *allocator,
                     .page_size = sizeof(Page) + (for_jumps ? PAGE_AREA * sizeof(Spot) : 0)};
}

void tyle_field_release(Field *field)
{
    for (size_t i = 0; i < field->pages.count; i++) {
        tyle_release(&field->allocator, field->pages.items[i], 1, field->page_size);
    }
    ARRAY_RELEASE(&field->allocator, &field->pages);
    ARRAY_RELEASE(&field->allocator, &field->directory);
}

/* When the stamps run out, a new era starts, and each page is wiped as it is next handed out. A
 * wiped node has the highest stamp, which no search is given. */
static void take_next_stamp(Field *field)
{
    if (field->stamp == 0) {
        field->era++;
        field->stamp = UINT64_MAX << NODE_STAMP_SHIFT;
    }
    field->stamp -= (Node)1 << NODE_STAMP_SHIFT;
}

static size_t pages_along(int first, int count)
{
    return (size_t)(first % PAGE_SIDE + count + PAGE_SIDE - 1) / PAGE_SIDE;
}

bool tyle_field_start(Field *field, TyleRect window)
{
    while (field->pages_used > 0) {
        field->directory.items[field->pages.items[--field->pages_used]->slot] = NULL;
    }
    take_next_stamp(field);

    const size_t slots = pages_along(window.x, window.width) * pages_along(window.y, window.height);
    if (!ARRAY_RESERVE(&field->allocator, &field->directory, slots)) {
        return false;
    }
    while (field->directory.count < slots) {
        field->directory.items[field->directory.count++] = NULL;
    }
    field->window = window;
    field->pages_across = pages_along(window.x, window.width);
    field->first_slot =
        (size_t)window.y / PAGE_SIDE * field->pages_across + (size_t)window.x / PAGE_SIDE;
    return true;
}

Page *tyle_field_add_page(Field *field, size_t slot)
{
    if (field->pages_used == field->pages.count) {
        Page *fresh = tyle_allocate(&field->allocator, 1, field->page_size);
        if (!fresh || !ARRAY_PUSH(&field->allocator, &field->pages, fresh)) {
            tyle_release(&field->allocator, fresh, 1, field->page_size);
            return NULL;
        }
    }
    Page *page = field->pages.items[field->pages_used++];
    if (page->era != field->era) {
        memset(page->nodes, 0xFF, sizeof page->nodes);
        page->era = field->era;
    }
    page->slot = slot;
    field->directory.items[slot] = page;
    return page;
}

/* NOLINTEND(bugprone-sizeof-expression) */
