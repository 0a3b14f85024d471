/* The positions that a search has still to expand, lowest key first and, of equal keys, the latest
 * first.
 *
 * It is a radix queue, after Ahuja, Mehlhorn, Orlin and Tarjan's radix heap. An exact search's keys
 * only rise, so they need no comparing. A key is read as digits of six bits, and filed in a bucket
 * for the highest digit in which it differs from `now`. When the lowest level is empty, the first
 * bucket of the next is spread over the levels below it.
 *
 * A search with slack has keys that fall too. Those wait in a binary heap. */
#ifndef TYLE_LIB_ROUTE_QUEUE_H
#define TYLE_LIB_ROUTE_QUEUE_H

#include "../base/alloc.h"
#include "../base/bits.h"

enum { QUEUE_DIGIT_BITS = 6, QUEUE_LEVELS = (WORD_BITS + QUEUE_DIGIT_BITS - 1) / QUEUE_DIGIT_BITS };

#define NO_QUEUE_ENTRY UINT32_MAX

typedef struct QueueEntry {
    uint64_t key;
    uint32_t next; /* in its bucket, or among the spare entries */
    uint16_t x, y;
} QueueEntry;

typedef struct RadixQueue {
    TyleAllocator allocator;
    ARRAY(QueueEntry) entries;
    ARRAY(QueueEntry) heap; /* of the keys below `now` */
    uint32_t spare;
    uint64_t now;                  /* no key in a bucket is lower */
    uint64_t filled[QUEUE_LEVELS]; /* a bit for each bucket that has entries */
    uint32_t buckets[QUEUE_LEVELS][WORD_BITS];
} RadixQueue;

/* Starts an empty queue. It allocates nothing. */
void tyle_queue_init(RadixQueue *queue, const TyleAllocator *allocator);
void tyle_queue_release(RadixQueue *queue);
void tyle_queue_clear(RadixQueue *queue);

/* The rare parts of queue_push and queue_pop. */
bool tyle_queue_grow(RadixQueue *queue);
bool tyle_queue_advance(RadixQueue *queue);
bool tyle_queue_push_heap(RadixQueue *queue, QueueEntry entry);
QueueEntry tyle_queue_pop_heap(RadixQueue *queue);

static inline void queue_file(RadixQueue *queue, uint32_t index, uint64_t key)
{
    const unsigned level = (unsigned)highest_bit((key ^ queue->now) | 1) / QUEUE_DIGIT_BITS;
    const int digit = (int)(key >> level * QUEUE_DIGIT_BITS & (WORD_BITS - 1));
    queue->entries.items[index].next = queue->buckets[level][digit];
    queue->buckets[level][digit] = index;
    queue->filled[level] |= bit_at(digit);
}

/* False if there is no memory. */
ALWAYS_INLINE bool queue_push(RadixQueue *queue, uint64_t key, TylePoint at)
{
    const QueueEntry entry = {.key = key, .x = (uint16_t)at.x, .y = (uint16_t)at.y};
    if (key < queue->now) {
        return tyle_queue_push_heap(queue, entry);
    }
    if (RARELY(queue->spare == NO_QUEUE_ENTRY) && !tyle_queue_grow(queue)) {
        return false;
    }
    const uint32_t index = queue->spare;
    queue->spare = queue->entries.items[index].next;
    queue->entries.items[index] = entry;
    queue_file(queue, index, key);
    return true;
}

/* False if the queue is empty. */
ALWAYS_INLINE bool queue_pop(RadixQueue *queue, QueueEntry *out)
{
    if (queue->heap.count > 0) {
        *out = tyle_queue_pop_heap(queue);
        return true;
    }
    if (queue->filled[0] == 0 && !tyle_queue_advance(queue)) {
        return false;
    }
    const int digit = lowest_bit(queue->filled[0]);
    const uint32_t index = queue->buckets[0][digit];
    *out = queue->entries.items[index];
    queue->buckets[0][digit] = out->next;
    queue->filled[0] ^= (uint64_t)(out->next == NO_QUEUE_ENTRY) << digit;
    queue->now = out->key;
    queue->entries.items[index].next = queue->spare;
    queue->spare = index;
    return true;
}

#endif
