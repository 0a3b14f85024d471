#include "field.h"

#include <string.h>

void tyle_field_init(Field *field, const TyleAllocator *allocator)
{
    *field = (Field){.allocator = *allocator};
}

void tyle_field_release(Field *field)
{
    for (size_t i = 0; i < field->pages.count; i++) {
        tyle_release(&field->allocator, field->pages.items[i], 1, sizeof(Page));
    }
    ARRAY_RELEASE(&field->allocator, &field->pages);
    ARRAY_RELEASE(&field->allocator, &field->directory);
}

/* When the stamps run out and start again, old ones must not pass for new. */
static void take_next_stamp(Field *field)
{
    if (field->stamp == UINT16_MAX) {
        for (size_t i = 0; i < field->pages.count; i++) {
            memset(field->pages.items[i], 0, sizeof(Page));
        }
        field->stamp = 0;
    }
    field->stamp++;
}

static size_t pages_along(int side)
{
    return (size_t)(side + PAGE_SIDE - 1) / PAGE_SIDE;
}

bool tyle_field_start(Field *field, TyleRect window)
{
    while (field->pages_used > 0) {
        field->directory.items[field->pages.items[--field->pages_used]->slot] = NULL;
    }
    take_next_stamp(field);

    const size_t slots = pages_along(window.width) * pages_along(window.height);
    if (!ARRAY_RESERVE(&field->allocator, &field->directory, slots)) {
        return false;
    }
    while (field->directory.count < slots) {
        field->directory.items[field->directory.count++] = NULL;
    }
    field->window = window;
    field->pages_across = pages_along(window.width);
    return true;
}

Page *tyle_field_add_page(Field *field, size_t slot)
{
    if (field->pages_used == field->pages.count) {
        Page *fresh = tyle_allocate(&field->allocator, 1, sizeof *fresh);
        if (!fresh || !ARRAY_PUSH(&field->allocator, &field->pages, fresh)) {
            tyle_release(&field->allocator, fresh, 1, sizeof *fresh);
            return NULL;
        }
    }
    Page *page = field->pages.items[field->pages_used++];
    page->slot = slot;
    field->directory.items[slot] = page;
    return page;
}
