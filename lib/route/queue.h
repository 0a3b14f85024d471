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

/* The ring leaves one word of buckets unused, so that no word has both near keys and far ones. */
enum { RING_WORDS = 16, RING_SIZE = RING_WORDS * WORD_BITS, RING_REACH = RING_SIZE - WORD_BITS };

#define NO_QUEUE_LINK UINT32_MAX
#define NO_QUEUE_KEY UINT64_MAX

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
    uint64_t lowest_in_heap; /* NO_QUEUE_KEY if it is empty */
    ARRAY(QueueLink) links;
    uint32_t spare;
    uint64_t now; /* the ring has the keys from this one on */
    uint32_t in_ring;
    uint64_t filled[RING_WORDS]; /* a bit for each bucket that has links */
    uint32_t buckets[RING_SIZE];
} BucketQueue;

/* Starts an empty queue. It allocates nothing. */
void tyle_queue_init(BucketQueue *queue, const TyleAllocator *allocator);
void tyle_queue_release(BucketQueue *queue);
void tyle_queue_clear(BucketQueue *queue);

/* The rare parts of queue_push and queue_pop. */
bool tyle_queue_grow(BucketQueue *queue);
uint64_t tyle_queue_next_key(const BucketQueue *queue);
bool tyle_queue_push_heap(BucketQueue *queue, uint64_t key, PackedPoint at);
QueueEntry tyle_queue_pop_heap(BucketQueue *queue);

/* False if there is no memory. */
ALWAYS_INLINE bool queue_push(BucketQueue *queue, uint64_t key, PackedPoint at)
{
    if (RARELY(key - queue->now >= RING_REACH)) {
        return tyle_queue_push_heap(queue, key, at);
    }
    if (RARELY(queue->spare == NO_QUEUE_LINK) && !tyle_queue_grow(queue)) {
        return false;
    }
    const uint32_t index = queue->spare;
    queue->spare = queue->links.items[index].next;
    const unsigned bucket = key % RING_SIZE;
    queue->links.items[index] = (QueueLink){at, queue->buckets[bucket]};
    queue->buckets[bucket] = index;
    queue->filled[bucket / WORD_BITS] |= bit_at((int)bucket);
    queue->in_ring++;
    return true;
}

/* False if the queue is empty. */
ALWAYS_INLINE bool queue_pop(BucketQueue *queue, QueueEntry *out)
{
    const uint64_t now = queue->now;
    const uint64_t ahead = queue->filled[now / WORD_BITS % RING_WORDS] >> now % WORD_BITS;
    const uint64_t key =
        RARELY(ahead == 0) ? tyle_queue_next_key(queue) : now + (uint64_t)lowest_bit(ahead);
    if (RARELY(queue->lowest_in_heap < key)) {
        *out = tyle_queue_pop_heap(queue);
        return true;
    }
    if (key == NO_QUEUE_KEY) {
        return false;
    }
    const unsigned bucket = key % RING_SIZE;
    const uint32_t index = queue->buckets[bucket];
    const QueueLink link = queue->links.items[index];
    queue->buckets[bucket] = link.next;
    queue->filled[bucket / WORD_BITS] ^= (uint64_t)(link.next == NO_QUEUE_LINK)
                                         << bucket % WORD_BITS;
    queue->in_ring--;
    queue->now = key;
    queue->links.items[index].next = queue->spare;
    queue->spare = index;
    *out = (QueueEntry){key, link.at};
    return true;
}

#endif
