/* The change feed. The latest changes are kept cell by cell in a ring. For a reader that has
 * fallen further behind, each block of the map has the revision of its last change, so even that
 * reader revisits only the parts that changed. */
#ifndef TYLE_LIB_MAP_FEED_H
#define TYLE_LIB_MAP_FEED_H

#include <tyle/base.h>

enum {
    FEED_RING_SIZE = 4096,
    FEED_BLOCK_SIDE = 64 /* so a block's row is one word of a plane */
};

typedef struct FeedEntry {
    uint16_t x, y;
} FeedEntry;

typedef struct Feed {
    uint64_t revision; /* 1, plus the number of changes */
    TyleRect map;
    int blocks_across;
    size_t block_count;
    uint64_t *block_revisions;
    FeedEntry ring[FEED_RING_SIZE]; /* the change that ended revision r is at r % FEED_RING_SIZE */
} Feed;

/* False if there is no memory. Either way the feed may then be released. */
bool tyle_feed_init(Feed *feed, const TyleAllocator *allocator, int width, int height);
void tyle_feed_release(Feed *feed, const TyleAllocator *allocator);

static inline void feed_record(Feed *feed, int x, int y)
{
    feed->ring[feed->revision++ % FEED_RING_SIZE] = (FeedEntry){(uint16_t)x, (uint16_t)y};
    feed->block_revisions[y / FEED_BLOCK_SIDE * feed->blocks_across + x / FEED_BLOCK_SIDE] =
        feed->revision;
}

/* Rectangles that hold every cell changed since a revision:
 *
 *     for (FeedWalk at = feed_walk(&grid->feed, since); feed_step(&at);) { ... at.rect ... }
 *
 * They are single cells, in order and perhaps repeated, while the ring reaches back that far, and
 * else blocks. A `since` of 0 gives every block. A reader looks at what the cells hold now. */
typedef struct FeedWalk {
    TyleRect rect;
    const Feed *feed;
    uint64_t since;
    bool by_cells;
    size_t next_block;
} FeedWalk;

static inline FeedWalk feed_walk(const Feed *feed, uint64_t since)
{
    since = since <= feed->revision ? since : 0;
    return (FeedWalk){.feed = feed,
                      .since = since,
                      .by_cells = since > 0 && feed->revision - since <= FEED_RING_SIZE};
}

bool tyle_feed_next_block(FeedWalk *at);

static inline bool feed_step(FeedWalk *at)
{
    if (!at->by_cells) {
        return tyle_feed_next_block(at);
    }
    if (at->since == at->feed->revision) {
        return false;
    }
    const FeedEntry entry = at->feed->ring[at->since++ % FEED_RING_SIZE];
    at->rect = (TyleRect){entry.x, entry.y, 1, 1};
    return true;
}

#endif
