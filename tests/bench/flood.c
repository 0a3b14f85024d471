/* Flooding each map's largest area. */
#include "bench.h"
#include "opencv.h"

/* Several starts, so that neither side is timed on a lucky one. */
enum { STARTS = 8 };

typedef struct Floods {
    const Map *map;
    TylePoint starts[STARTS];
    TyleCells *out;
    Image *image;
} Floods;

static void flood_ours(void *context)
{
    const Floods *floods = context;
    for (int i = 0; i < STARTS; i++) {
        tyle_flood(floods->map->grid, floods->starts[i].x, floods->starts[i].y, NULL, floods->out);
    }
}

/* The area takes two colours in turn, so OpenCV never pays to restore or copy its image. */
static void flood_peer(void *context)
{
    const Floods *floods = context;
    for (int i = 0; i < STARTS; i++) {
        image_flood(floods->image, floods->starts[i].x, floods->starts[i].y, i % 2 == 0 ? 2 : 3);
    }
}

static void check_answers(const Floods *floods)
{
    const Map *map = floods->map;
    for (int i = 0; i < STARTS; i++) {
        const TylePoint start = floods->starts[i];
        const uint8_t colour = (uint8_t)(4 + i);
        const size_t area = (size_t)image_flood(floods->image, start.x, start.y, colour);
        bool same = tyle_flood(map->grid, start.x, start.y, NULL, floods->out) == TYLE_OK &&
                    tyle_cells_count(floods->out) == area;
        for (TylePoint at = {-1, -1}; same && tyle_cells_next(floods->out, &at);) {
            same = image_get(floods->image, at.x, at.y) == colour;
        }
        require(same, "%s: the floods from (%d, %d) differ", map->name, start.x, start.y);
    }
}

void bench_flood(const Maps *maps)
{
    Score score = score_open("Flood of the largest area, 4-way", "cv::floodFill");
    for (size_t i = 0; i < maps->count; i++) {
        const Map *map = &maps->items[i];
        Floods floods = {
            .map = map, .out = tyle_cells_create(NULL), .image = image_create(map->grid)};
        TyleRandom random = {1};
        for (int start = 0; start < STARTS; start++) {
            floods.starts[start] = map_random_cell(map, &random);
        }
        check_answers(&floods);
        score_case(&score, map->name, per_item(race(flood_ours, flood_peer, &floods), STARTS));
        tyle_cells_destroy(floods.out);
        image_destroy(floods.image);
    }
    score_close(&score, 3, 1.5);
}
