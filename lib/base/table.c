/* Open addressing with linear probing. Removal closes the gap, so there are no tombstones. */
#include "table.h"

#include "alloc.h"

#include <string.h>

enum { SMALLEST_CAPACITY = 8 };

/* Keys come in strides, as the cells of a wall do, so they are mixed well. */
static size_t home_of(const Table *table, uint64_t key)
{
    const uint64_t golden_ratio = UINT64_C(0x9E3779B97F4A7C15);
    key *= golden_ratio;
    key = (key ^ key >> 32) * golden_ratio;
    return (size_t)(key >> 32) & (table->capacity - 1);
}

/* The slot that holds `key`, or the free one where it would go. */
static size_t slot_of(const Table *table, uint64_t key)
{
    size_t at = home_of(table, key);
    while (table->slots[at].value != 0 && table->slots[at].key != key) {
        at = (at + 1) & (table->capacity - 1);
    }
    return at;
}

/* Frees a slot, and moves back each later entry that would otherwise be cut off from its home. */
static void vacate(Table *table, size_t gap)
{
    const size_t mask = table->capacity - 1;
    for (size_t at = (gap + 1) & mask; table->slots[at].value != 0; at = (at + 1) & mask) {
        const size_t from_home = (at - home_of(table, table->slots[at].key)) & mask;
        if (from_home >= ((at - gap) & mask)) {
            table->slots[gap] = table->slots[at];
            gap = at;
        }
    }
    table->slots[gap].value = 0;
    table->count--;
}

uint64_t tyle_table_find(const Table *table, uint64_t key)
{
    return table->slots[slot_of(table, key)].value;
}

bool tyle_table_reserve(Table *table, const TyleAllocator *allocator, size_t more)
{
    if (more <= table->capacity / 2 - table->count) {
        return true;
    }
    if (more > SIZE_MAX / 4 - table->count) {
        return false;
    }
    Table grown = {.capacity = SMALLEST_CAPACITY};
    while (grown.capacity / 2 < table->count + more) {
        grown.capacity *= 2;
    }
    grown.slots = tyle_allocate(allocator, grown.capacity, sizeof *grown.slots);
    if (!grown.slots) {
        return false;
    }
    for (size_t i = 0; i < table->capacity; i++) {
        if (table->slots[i].value != 0) {
            tyle_table_put(&grown, table->slots[i].key, table->slots[i].value);
        }
    }
    tyle_table_release(table, allocator);
    *table = grown;
    return true;
}

void tyle_table_put(Table *table, uint64_t key, uint64_t value)
{
    if (value == 0 && table->count == 0) {
        return;
    }
    const size_t at = slot_of(table, key);
    const bool is_new = table->slots[at].value == 0;
    if (value != 0) {
        table->slots[at] = (TableSlot){key, value};
        table->count += is_new;
    } else if (!is_new) {
        vacate(table, at);
    }
}

bool tyle_table_copy(Table *copy, const TyleAllocator *allocator, const Table *table)
{
    if (table->count == 0) {
        return true;
    }
    TableSlot *slots = tyle_allocate(allocator, table->capacity, sizeof *slots);
    if (!slots) {
        return false;
    }
    memcpy(slots, table->slots, table->capacity * sizeof *slots);
    *copy = (Table){slots, table->count, table->capacity};
    return true;
}

void tyle_table_release(Table *table, const TyleAllocator *allocator)
{
    tyle_release(allocator, table->slots, table->capacity, sizeof *table->slots);
}
