#include "feed.h"

#include "../base/alloc.h"
#include "../base/geometry.h"

/* Up to about here, a block's changes are quicker to follow one by one than the block is to read.
 */
enum { CHANGES_WORTH_A_BLOCK = 64 };

static int blocks_along(int side)
{
    return (side + FEED_BLOCK_SIDE - 1) / FEED_BLOCK_SIDE;
}

bool tyle_feed_init(Feed *feed, const TyleAllocator *allocator, int width, int height)
{
    feed->revision = 1;
    feed->map = (TyleRect){0, 0, width, height};
    feed->blocks_across = blocks_along(width);
    feed->block_count = (size_t)feed->blocks_across * (size_t)blocks_along(height);
    feed->block_revisions =
        tyle_allocate(allocator, feed->block_count, sizeof *feed->block_revisions);
    feed->ring_size = FEED_EXACT_CHANGES;
    while (2 * feed->ring_size <= feed->block_count * CHANGES_WORTH_A_BLOCK) {
        feed->ring_size *= 2;
    }
    feed->ring = tyle_reallocate(allocator, NULL, 0, feed->ring_size, sizeof *feed->ring);
    return feed->block_revisions && feed->ring;
}

void tyle_feed_release(Feed *feed, const TyleAllocator *allocator)
{
    tyle_release(allocator, feed->block_revisions, feed->block_count,
                 sizeof *feed->block_revisions);
    tyle_release(allocator, feed->ring, feed->ring_size, sizeof *feed->ring);
}

bool tyle_feed_is_scattered(const Feed *feed, uint64_t since)
{
    size_t changed_blocks = 0;
    for (size_t block = 0; block < feed->block_count; block++) {
        changed_blocks += feed->block_revisions[block] > since;
    }
    const uint64_t changes = feed->revision - since;
    return changes <= feed->ring_size && changes <= changed_blocks * CHANGES_WORTH_A_BLOCK;
}

bool tyle_feed_next_block(FeedWalk *at)
{
    const Feed *feed = at->feed;
    while (at->next_block < feed->block_count) {
        const int block = (int)at->next_block++;
        if (at->since == 0 || feed->block_revisions[block] > at->since) {
            const TyleRect whole = {block % feed->blocks_across * FEED_BLOCK_SIDE,
                                    block / feed->blocks_across * FEED_BLOCK_SIDE, FEED_BLOCK_SIDE,
                                    FEED_BLOCK_SIDE};
            at->rect = rect_clip(whole, feed->map);
            return true;
        }
    }
    return false;
}
