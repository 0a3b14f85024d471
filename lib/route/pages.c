#include "pages.h"

void tyle_pages_init(Pages *pages, const TyleAllocator *allocator, int side_bits, size_t page_size)
{
    *pages = (Pages){.allocator = *allocator, .page_size = page_size, .side_bits = side_bits};
}

void tyle_pages_release(Pages *pages)
{
    for (size_t i = 0; i < pages->all.count; i++) {
        tyle_release(&pages->allocator, pages->all.items[i].bytes, 1, pages->page_size);
    }
    ARRAY_RELEASE(&pages->allocator, &pages->all);
    ARRAY_RELEASE(&pages->allocator, &pages->directory);
}

static size_t pages_along(const Pages *pages, int first, int count)
{
    const int last = (1 << pages->side_bits) - 1;
    return (size_t)((first & last) + count + last) >> pages->side_bits;
}

bool tyle_pages_start(Pages *pages, TyleRect window)
{
    while (pages->used > 0) {
        const TylePoint corner = pages->all.items[--pages->used].corner;
        pages->directory.items[pages_slot(pages, pages->side_bits, pack_point(corner))] = NULL;
    }
    const size_t across = pages_along(pages, window.x, window.width);
    const size_t slots = across * pages_along(pages, window.y, window.height);
    if (!ARRAY_RESERVE(&pages->allocator, &pages->directory, slots)) {
        return false;
    }
    while (pages->directory.count < slots) {
        pages->directory.items[pages->directory.count++] = NULL;
    }
    pages->window = window;
    pages->across = across;
    pages->first_slot =
        ((size_t)window.y >> pages->side_bits) * across + ((size_t)window.x >> pages->side_bits);
    return true;
}

void *tyle_pages_add(Pages *pages, PackedPoint at)
{
    if (pages->used == pages->all.count) {
        void *fresh = tyle_allocate(&pages->allocator, 1, pages->page_size);
        if (!fresh || !ARRAY_PUSH(&pages->allocator, &pages->all, (PageUse){.bytes = fresh})) {
            tyle_release(&pages->allocator, fresh, 1, pages->page_size);
            return NULL;
        }
    }
    const int side = 1 << pages->side_bits;
    PageUse *use = &pages->all.items[pages->used++];
    use->corner = (TylePoint){unpack_point(at).x & -side, unpack_point(at).y & -side};
    pages->directory.items[pages_slot(pages, pages->side_bits, at)] = use->bytes;
    return use->bytes;
}
