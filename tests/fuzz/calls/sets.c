/* The calls on sets, beside an array of bytes. */
#include "world.h"

#include <string.h>

/* The sets of some_cells() lie within this. */
enum { SIDE = LONGEST_SIDE + 12 };
static const TyleRect WINDOW = {0, 0, SIDE, SIDE};

typedef struct Bitmap {
    uint8_t bytes[SIDE * SIDE];
} Bitmap;

static Bitmap bitmap_of(const TyleCells *cells)
{
    Bitmap bitmap;
    for (int i = 0; i < SIDE * SIDE; i++) {
        bitmap.bytes[i] = tyle_cells_has(cells, i % SIDE, i / SIDE);
    }
    return bitmap;
}

static void require_members(const TyleCells *cells, const Bitmap *expected)
{
    int left = SIDE, top = SIDE, right = 0, bottom = 0;
    size_t count = 0;
    for (int i = 0; i < SIDE * SIDE; i++) {
        if (expected->bytes[i]) {
            left = i % SIDE < left ? i % SIDE : left;
            right = i % SIDE >= right ? i % SIDE + 1 : right;
            top = count++ == 0 ? i / SIDE : top;
            bottom = i / SIDE + 1;
        }
    }
    Bitmap read;
    require(tyle_cells_read(cells, &WINDOW, read.bytes) == TYLE_OK &&
            memcmp(&read, expected, sizeof read) == 0 && tyle_cells_count(cells) == count);
    const TyleRect round =
        count ? (TyleRect){left, top, right - left, bottom - top} : (TyleRect){0};
    TyleRect bounds;
    require(tyle_cells_bounds(cells, &bounds) == (count > 0) &&
            memcmp(&bounds, &round, sizeof bounds) == 0);
}

void ask_sets(World *world)
{
    const TyleCells *given = some_cells(world, world->spare[0]);
    Bitmap expected = bitmap_of(given);
    require(ATTEMPT(world, tyle_cells_copy(world->out, given)) == TYLE_OK);
    require_members(world->out, &expected);

    const TyleRect rect = nearby_rect(world);
    Bitmap written;
    for (int i = 0; i < rect.width * rect.height; i++) {
        const int x = rect.x + i % rect.width;
        const int y = rect.y + i / rect.width;
        written.bytes[i] = (uint8_t)(random_chance(&world->random, 50) ? 0 : 1 + i % UINT8_MAX);
        if (x >= 0 && y >= 0) {
            expected.bytes[y * SIDE + x] = written.bytes[i] != 0;
        }
    }
    require(ATTEMPT(world, tyle_cells_write(world->out, &rect, written.bytes)) == TYLE_OK);
    require_members(world->out, &expected);
}
