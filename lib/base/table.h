/* The one hash table, as for the stock of each tile.
 * Every key has a value, and only those other than 0 take room. All zero is an empty table. */
#ifndef TYLE_LIB_BASE_TABLE_H
#define TYLE_LIB_BASE_TABLE_H

#include <tyle/base.h>

typedef struct TableSlot {
    uint64_t key, value; /* a value of 0 marks a free slot */
} TableSlot;

typedef struct Table {
    TableSlot *slots;
    size_t count;
    size_t capacity; /* 0, or a power of two that is at least twice `count` */
} Table;

uint64_t tyle_table_find(const Table *table, uint64_t key);

static inline uint64_t table_get(const Table *table, uint64_t key)
{
    return table->count > 0 ? tyle_table_find(table, key) : 0;
}

/* Makes room for `more` keys beyond those that it has. False if there is no memory. */
bool tyle_table_reserve(Table *table, const TyleAllocator *allocator, size_t more);

/* Sets a key's value. Room must have been reserved if that turns it from 0 to something else. */
void tyle_table_put(Table *table, uint64_t key, uint64_t value);

/* Makes `copy`, an empty table, equal to `table`. False if there is no memory. */
bool tyle_table_copy(Table *copy, const TyleAllocator *allocator, const Table *table);

void tyle_table_release(Table *table, const TyleAllocator *allocator);

#endif
