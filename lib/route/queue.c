#include "queue.h"

void tyle_queue_init(RadixQueue *queue, const TyleAllocator *allocator)
{
    *queue = (RadixQueue){.allocator = *allocator};
    for (int level = 0; level < QUEUE_LEVELS; level++) {
        queue->filled[level] = ALL_BITS;
    }
    tyle_queue_clear(queue);
}

void tyle_queue_release(RadixQueue *queue)
{
    ARRAY_RELEASE(&queue->allocator, &queue->entries);
    ARRAY_RELEASE(&queue->allocator, &queue->heap);
}

/* Empties the first filled bucket of a level, and returns its digit. */
static int drop_first_bucket(RadixQueue *queue, int level)
{
    const int digit = lowest_bit(queue->filled[level]);
    queue->filled[level] = without_lowest_bit(queue->filled[level]);
    queue->buckets[level][digit] = NO_QUEUE_ENTRY;
    return digit;
}

void tyle_queue_clear(RadixQueue *queue)
{
    for (int level = 0; level < QUEUE_LEVELS; level++) {
        while (queue->filled[level] != 0) {
            drop_first_bucket(queue, level);
        }
    }
    queue->entries.count = 0;
    queue->heap.count = 0;
    queue->spare = NO_QUEUE_ENTRY;
    queue->now = 0;
}

/* Adds a spare entry. */
bool tyle_queue_grow(RadixQueue *queue)
{
    if (!ARRAY_PUSH(&queue->allocator, &queue->entries, (QueueEntry){.next = NO_QUEUE_ENTRY})) {
        return false;
    }
    queue->spare = (uint32_t)(queue->entries.count - 1);
    return true;
}

/* Spreads the earliest entries down to the lowest level, which is empty. */
bool tyle_queue_advance(RadixQueue *queue)
{
    while (queue->filled[0] == 0) {
        int level = 1;
        while (queue->filled[level] == 0) {
            if (++level == QUEUE_LEVELS) {
                return false;
            }
        }
        uint32_t index = queue->buckets[level][lowest_bit(queue->filled[level])];
        drop_first_bucket(queue, level);
        queue->now = queue->entries.items[index].key & bits_from(level * QUEUE_DIGIT_BITS);
        while (index != NO_QUEUE_ENTRY) {
            const QueueEntry entry = queue->entries.items[index];
            queue_file(queue, index, entry.key);
            index = entry.next;
        }
    }
    return true;
}

bool tyle_queue_push_heap(RadixQueue *queue, QueueEntry entry)
{
    if (!ARRAY_PUSH(&queue->allocator, &queue->heap, entry)) {
        return false;
    }
    QueueEntry *heap = queue->heap.items;
    size_t hole = queue->heap.count - 1;
    for (; hole > 0 && heap[(hole - 1) / 2].key >= entry.key; hole = (hole - 1) / 2) {
        heap[hole] = heap[(hole - 1) / 2];
    }
    heap[hole] = entry;
    return true;
}

QueueEntry tyle_queue_pop_heap(RadixQueue *queue)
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
    return lowest;
}
