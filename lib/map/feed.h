/* The change feed. The latest changes are kept cell by cell in a ring, and each block of the map
 * has the revision of its last change. A reader that has fallen off the ring revisits the changed
 * blocks whole. The ring grows with the map, so that this never costs more than about a word of
 * cells for each change that the reader missed. */
#ifndef TYLE_LIB_MAP_FEED_H
#define TYLE_LIB_MAP_FEED_H

#include <tyle/base.h>

enum {
    FEED_EXACT_CHANGES = 4096, /* this many are always given cell by cell */
    FEED_BLOCK_SIDE = 64       /* so a block's row is one word of a plane */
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
    size_t ring_size; /* a power of two */
    FeedEntry *ring;  /* the change that ended revision r is at r % ring_size */
} Feed;

/* False if there is no memory. Either way the feed may then be released. */
bool tyle_feed_init(Feed *feed, const TyleAllocator *allocator, int width, int height);
void tyle_feed_release(Feed *feed, const TyleAllocator *allocator);

static inline FeedEntry *feed_entry(const Feed *feed, uint64_t revision)
{
    return &feed->ring[revision & (feed->ring_size - 1)];
}

static inline void feed_record(Feed *feed, int x, int y)
{
    *feed_entry(feed, feed->revision++) = (FeedEntry){(uint16_t)x, (uint16_t)y};
    feed->block_revisions[y / FEED_BLOCK_SIDE * feed->blocks_across + x / FEED_BLOCK_SIDE] =
        feed->revision;
}

/* Rectangles that hold every cell changed since a revision:
 *
 *     for (FeedWalk at = feed_walk(&grid->feed, since); feed_step(&at);) { ... at.rect ... }
 *
 * They are single cells, in order and perhaps repeated, or else blocks: when the ring does not
 * reach back that far, or very many changes lie close together. A `since` of 0 gives every block. A
 * reader looks at what the cells hold now. */
typedef struct FeedWalk {
    TyleRect rect;
    const Feed *feed;
    uint64_t since;
    bool by_cells;
    size_t next_block;
} FeedWalk;

/* Whether the ring holds the changes since a revision, and they are too scattered for blocks. */
bool tyle_feed_is_scattered(const Feed *feed, uint64_t since);

static inline FeedWalk feed_walk(const Feed *feed, uint64_t since)
{
    since = since <= feed->revision ? since : 0;
    const bool by_cells = since > 0 && (feed->revision - since <= FEED_EXACT_CHANGES ||
                                        tyle_feed_is_scattered(feed, since));
    return (FeedWalk){.feed = feed, .since = since, .by_cells = by_cells};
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
    const FeedEntry entry = *feed_entry(at->feed, at->since++);
    at->rect = (TyleRect){entry.x, entry.y, 1, 1};
    return true;
}

#endif
