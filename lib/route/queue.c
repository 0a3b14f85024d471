#include "queue.h"

enum { NEW_LINKS = 32 };

void tyle_queue_init(BucketQueue *queue, const TyleAllocator *allocator)
{
    *queue = (BucketQueue){.allocator = *allocator};
    for (int bucket = 0; bucket < RING_SIZE; bucket++) {
        queue->buckets[bucket] = NO_QUEUE_LINK;
    }
    tyle_queue_clear(queue);
}

void tyle_queue_release(BucketQueue *queue)
{
    ARRAY_RELEASE(&queue->allocator, &queue->links);
    ARRAY_RELEASE(&queue->allocator, &queue->heap);
}

void tyle_queue_clear(BucketQueue *queue)
{
    for (int word = 0; word < RING_WORDS; word++) {
        for (; queue->filled[word] != 0;
             queue->filled[word] = without_lowest_bit(queue->filled[word])) {
            queue->buckets[word * WORD_BITS + lowest_bit(queue->filled[word])] = NO_QUEUE_LINK;
        }
    }
    queue->in_ring = 0;
    queue->heap.count = 0;
    queue->lowest_in_heap = NO_QUEUE_KEY;
    queue->links.count = 0;
    queue->spare = NO_QUEUE_LINK;
    queue->now = 0;
}

/* Adds spare links, of which there are none. */
bool tyle_queue_grow(BucketQueue *queue)
{
    if (!ARRAY_RESERVE(&queue->allocator, &queue->links, queue->links.count + NEW_LINKS)) {
        return false;
    }
    const uint32_t first = (uint32_t)queue->links.count;
    QueueLink *links = &queue->links.items[first];
    for (uint32_t i = 0; i < NEW_LINKS; i++) {
        links[i] = (QueueLink){.next = first + i + 1};
    }
    links[NEW_LINKS - 1].next = NO_QUEUE_LINK;
    queue->links.count += NEW_LINKS;
    queue->spare = first;
    return true;
}

/* The ring's lowest key, which is not in the word of `now`; NO_QUEUE_KEY if it is empty. */
uint64_t tyle_queue_next_key(const BucketQueue *queue)
{
    if (queue->in_ring == 0) {
        return NO_QUEUE_KEY;
    }
    uint64_t word = queue->now / WORD_BITS + 1;
    while (queue->filled[word % RING_WORDS] == 0) {
        word++;
    }
    return word * WORD_BITS + (uint64_t)lowest_bit(queue->filled[word % RING_WORDS]);
}

bool tyle_queue_push_heap(BucketQueue *queue, uint64_t key, PackedPoint at)
{
    const QueueEntry entry = {key, at};
    if (!ARRAY_PUSH(&queue->allocator, &queue->heap, entry)) {
        return false;
    }
    QueueEntry *heap = queue->heap.items;
    size_t hole = queue->heap.count - 1;
    for (; hole > 0 && heap[(hole - 1) / 2].key >= key; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = entry;
    queue->lowest_in_heap = heap[0].key;
    return true;
}

QueueEntry tyle_queue_pop_heap(BucketQueue *queue)
{
    QueueEntry *heap = queue->heap.items;
    const QueueEntry lowest = heap[0];
    const size_t count = --queue->heap.count;
    size_t hole = 0;
    for (size_t child = 1; child < count; hole = child, child = 2 * child + 1) {
        child += child + 1 < count && heap[child + 1].key < heap[child].key;
        if (heap[child].key >= heap[count].key) {
            break;
        }
        heap[hole] = heap[child];
    }
    heap[hole] = heap[count];
    queue->lowest_in_heap = count > 0 ? heap[0].key : NO_QUEUE_KEY;
    queue->now = lowest.key > queue->now ? lowest.key : queue->now;
    return lowest;
}
