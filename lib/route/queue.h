/* The positions that a search has still to expand, lowest key first and, of equal keys, the latest
 * first.
 *
 * A search's keys only rise, so they need no comparing. A key is read as digits of six bits, and
 * filed under the highest digit in which it differs from `now`, as a diary files by year, month or
 * day. When the days run out, the next month is sorted into days. */
#ifndef TYLE_LIB_ROUTE_QUEUE_H
#define TYLE_LIB_ROUTE_QUEUE_H

#include "../base/alloc.h"
#include "../base/bits.h"

enum { DIGIT_BITS = 6, QUEUE_LEVELS = (WORD_BITS + DIGIT_BITS - 1) / DIGIT_BITS };

#define NO_ENTRY UINT32_MAX

typedef struct QueueEntry {
    uint64_t key;
    uint32_t next; /* in its bucket, or among the spare entries */
    uint16_t x, y;
} QueueEntry;

typedef struct Queue {
    TyleAllocator allocator;
    ARRAY(QueueEntry) entries;
    uint32_t spare;
    uint64_t now;                  /* no key is lower; after a pop, it is that entry's key */
    uint64_t filled[QUEUE_LEVELS]; /* a bit for each bucket that has entries */
    uint32_t buckets[QUEUE_LEVELS][WORD_BITS];
} Queue;

/* Starts an empty queue. It allocates nothing. */
void tyle_queue_init(Queue *queue, const TyleAllocator *allocator);
void tyle_queue_release(Queue *queue);
void tyle_queue_clear(Queue *queue);

/* Adds a spare entry. False if there is no memory. */
bool tyle_queue_grow(Queue *queue);

/* Sorts the earliest entries down to the lowest level, which is empty. False if there are none. */
bool tyle_queue_advance(Queue *queue);

static inline void queue_file(Queue *queue, uint32_t index, uint64_t key)
{
    const unsigned level = (unsigned)highest_bit((key ^ queue->now) | 1) / DIGIT_BITS;
    const int digit = (int)(key >> level * DIGIT_BITS & (WORD_BITS - 1));
    queue->entries.items[index].next = queue->buckets[level][digit];
    queue->buckets[level][digit] = index;
    queue->filled[level] |= bit_at(digit);
}

/* A key below `now` counts as `now`. False if there is no memory. */
static inline bool queue_push(Queue *queue, uint64_t key, int x, int y)
{
    if (queue->spare == NO_ENTRY && !tyle_queue_grow(queue)) {
        return false;
    }
    const uint32_t index = queue->spare;
    QueueEntry *entry = &queue->entries.items[index];
    queue->spare = entry->next;
    entry->key = key > queue->now ? key : queue->now;
    entry->x = (uint16_t)x;
    entry->y = (uint16_t)y;
    queue_file(queue, index, entry->key);
    return true;
}

/* False if the queue is empty. */
static inline bool queue_pop(Queue *queue, int *x, int *y)
{
    if (queue->filled[0] == 0 && !tyle_queue_advance(queue)) {
        return false;
    }
    const int digit = lowest_bit(queue->filled[0]);
    const uint32_t index = queue->buckets[0][digit];
    QueueEntry *entry = &queue->entries.items[index];
    queue->buckets[0][digit] = entry->next;
    queue->filled[0] ^= (uint64_t)(entry->next == NO_ENTRY) << digit;
    queue->now = entry->key;
    *x = entry->x;
    *y = entry->y;
    entry->next = queue->spare;
    queue->spare = index;
    return true;
}

#endif
