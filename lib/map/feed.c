#include "feed.h"

#include "../base/alloc.h"
#include "../base/geometry.h"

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
    return feed->block_revisions != NULL;
}

void tyle_feed_release(Feed *feed, const TyleAllocator *allocator)
{
    tyle_release(allocator, feed->block_revisions, feed->block_count,
                 sizeof *feed->block_revisions);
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
