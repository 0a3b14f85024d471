/* The positions that a search has still to expand, lowest key first and, of equal keys, the latest
 * first.
 *
 * It is a bucket queue, after Dial, "Algorithm 360: Shortest-Path Forest with Topological
 * Ordering", 1969. Most keys are only a little above the last that was taken, so a ring has a
 * bucket for each of those, and they need no comparing. Any other key waits in a binary heap. */
#ifndef TYLE_LIB_ROUTE_QUEUE_H
#define TYLE_LIB_ROUTE_QUEUE_H

#include "../base/alloc.h"
#include "../base/bits.h"
#include "packed_point.h"

#define NO_QUEUE_LINK UINT32_MAX

typedef struct QueueEntry {
    uint64_t key;
    PackedPoint at;
} QueueEntry;

typedef struct QueueLink {
    PackedPoint at;
    uint32_t next; /* in its bucket, or among the spare links */
} QueueLink;

typedef struct BucketQueue {
    TyleAllocator allocator;
    ARRAY(QueueEntry) heap;
    uint64_t lowest_in_heap; /* UINT64_MAX if it is empty */
    ARRAY(QueueLink) links;
    uint32_t spare;
    uint64_t now;    /* the ring has the keys from this one on */
    uint64_t filled; /* a bit for each bucket that has links */
    uint32_t buckets[WORD_BITS];
} BucketQueue;

/* Starts an empty queue. It allocates nothing. */
void tyle_queue_init(BucketQueue *queue, const TyleAllocator *allocator);
void tyle_queue_release(BucketQueue *queue);
void tyle_queue_clear(BucketQueue *queue);

/* The rare parts of queue_push and queue_pop. */
bool tyle_queue_grow(BucketQueue *queue);
bool tyle_queue_push_heap(BucketQueue *queue, uint64_t key, PackedPoint at);
QueueEntry tyle_queue_pop_heap(BucketQueue *queue);

/* False if there is no memory. */
ALWAYS_INLINE bool queue_push(BucketQueue *queue, uint64_t key, PackedPoint at)
{
    if (RARELY(key - queue->now >= WORD_BITS)) {
        return tyle_queue_push_heap(queue, key, at);
    }
    if (RARELY(queue->spare == NO_QUEUE_LINK) && !tyle_queue_grow(queue)) {
        return false;
    }
    const uint32_t index = queue->spare;
    queue->spare = queue->links.items[index].next;
    queue->links.items[index] = (QueueLink){at, queue->buckets[key % WORD_BITS]};
    queue->buckets[key % WORD_BITS] = index;
    queue->filled |= bit_at((int)(key % WORD_BITS));
    return true;
}

/* False if the queue is empty. */
ALWAYS_INLINE bool queue_pop(BucketQueue *queue, QueueEntry *out)
{
    const uint64_t ahead =
        queue->filled >> queue->now % WORD_BITS | queue->filled << (0 - queue->now) % WORD_BITS;
    const uint64_t key = ahead != 0 ? queue->now + (uint64_t)lowest_bit(ahead) : UINT64_MAX;
    if (RARELY(queue->lowest_in_heap < key)) {
        *out = tyle_queue_pop_heap(queue);
        return true;
    }
    if (ahead == 0) {
        return false;
    }
    const uint32_t index = queue->buckets[key % WORD_BITS];
    const QueueLink link = queue->links.items[index];
    queue->buckets[key % WORD_BITS] = link.next;
    queue->filled ^= (uint64_t)(link.next == NO_QUEUE_LINK) << key % WORD_BITS;
    queue->now = key;
    queue->links.items[index].next = queue->spare;
    queue->spare = index;
    *out = (QueueEntry){key, link.at};
    return true;
}

#endif
