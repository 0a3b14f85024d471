#include "queue.h"

void tyle_queue_init(Queue *queue, const TyleAllocator *allocator)
{
    *queue = (Queue){.allocator = *allocator};
    for (int level = 0; level < QUEUE_LEVELS; level++) {
        queue->filled[level] = ALL_BITS;
    }
    tyle_queue_clear(queue);
}

void tyle_queue_release(Queue *queue)
{
    ARRAY_RELEASE(&queue->allocator, &queue->entries);
}

/* Empties the first filled bucket of a level, and returns its digit. */
static int drop_first_bucket(Queue *queue, int level)
{
    const int digit = lowest_bit(queue->filled[level]);
    queue->filled[level] = without_lowest_bit(queue->filled[level]);
    queue->buckets[level][digit] = NO_ENTRY;
    return digit;
}

void tyle_queue_clear(Queue *queue)
{
    for (int level = 0; level < QUEUE_LEVELS; level++) {
        while (queue->filled[level] != 0) {
            drop_first_bucket(queue, level);
        }
    }
    queue->entries.count = 0;
    queue->spare = NO_ENTRY;
    queue->now = 0;
}

bool tyle_queue_grow(Queue *queue)
{
    if (!ARRAY_PUSH(&queue->allocator, &queue->entries, (QueueEntry){.next = NO_ENTRY})) {
        return false;
    }
    queue->spare = (uint32_t)(queue->entries.count - 1);
    return true;
}

bool tyle_queue_advance(Queue *queue)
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
        queue->now = queue->entries.items[index].key & bits_from(level * DIGIT_BITS);
        while (index != NO_ENTRY) {
            const QueueEntry entry = queue->entries.items[index];
            queue_file(queue, index, entry.key);
            index = entry.next;
        }
    }
    return true;
}
