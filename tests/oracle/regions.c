#include "regions.h"

#include "flood.h"
#include "labeller.h"
#include "samples.h"

static const char *answer_fault(TyleStatus status, TyleRegion region, PlainFlood flood)
{
    if (status != flood.status) {
        return "a wrong status";
    }
    if (region.area != flood.area) {
        return "a wrong area";
    }
    return region.enclosed != flood.enclosed ? "a wrong answer on enclosure" : NULL;
}

typedef struct Survey {
    TyleRegions *regions;
    const TileGrid *grid;
    const TyleFloodOptions *options;
    TyleCells *area, *flooded, *enclosed;
    TyleCells *ids; /* those that have been met, each as one cell */
} Survey;

/* Checks the cell `start`, and every other that a flood from it reaches. */
static const char *area_fault(const Survey *survey, TylePoint start)
{
    const PlainFlood flood =
        plain_flood(survey->grid, start.x, start.y, survey->options, survey->area);
    TyleRegion first;
    const TyleStatus status = tyle_regions_at(survey->regions, start.x, start.y, &first);
    const char *fault = answer_fault(status, first, flood);
    if (fault) {
        return fault;
    }
    if ((first.id != 0) != (status == TYLE_OK)) {
        return "an id that belies the status";
    }
    const TylePoint id = {(int32_t)(first.id % TYLE_MAX_SIDE), (int32_t)(first.id / TYLE_MAX_SIDE)};
    if (first.id != 0 && tyle_cells_has(survey->ids, id.x, id.y)) {
        return "one id for two regions";
    }
    tyle_cells_add(survey->ids, id.x, id.y);

    for (TylePoint at = {-1, -1}; tyle_cells_next(survey->area, &at);) {
        TyleRegion region;
        tyle_regions_at(survey->regions, at.x, at.y, &region);
        if (region.id != first.id || region.area != first.area ||
            region.enclosed != first.enclosed) {
            return "two answers for one region";
        }
        tyle_cells_add(survey->flooded, at.x, at.y);
        if (flood.enclosed) {
            tyle_cells_add(survey->enclosed, at.x, at.y);
        }
    }
    return NULL;
}

static const char *survey_fault(const Survey *survey)
{
    for (int y = 0; y < tyle_grid_height(survey->grid); y++) {
        for (int x = 0; x < tyle_grid_width(survey->grid); x++) {
            const char *fault = tyle_cells_has(survey->flooded, x, y)
                                    ? NULL
                                    : area_fault(survey, (TylePoint){x, y});
            if (fault) {
                return fault;
            }
        }
    }
    return tyle_regions_enclosed_cells(survey->regions, survey->area) == TYLE_OK &&
                   same_cells(survey->area, survey->enclosed)
               ? NULL
               : "wrong enclosed cells";
}

const char *regions_fault(TyleRegions *regions, const TileGrid *grid,
                          const TyleFloodOptions *options)
{
    const Survey survey = {.regions = regions,
                           .grid = grid,
                           .options = options,
                           .area = tyle_cells_create(NULL),
                           .flooded = tyle_cells_create(NULL),
                           .enclosed = tyle_cells_create(NULL),
                           .ids = tyle_cells_create(NULL)};
    const char *fault = survey_fault(&survey);
    tyle_cells_destroy(survey.area);
    tyle_cells_destroy(survey.flooded);
    tyle_cells_destroy(survey.enclosed);
    tyle_cells_destroy(survey.ids);
    return fault ? fault : labeller_fault(regions);
}

const char *preview_fault(TyleRegions *regions, const TileGrid *grid,
                          const TyleFloodOptions *options, TyleTile barrier, TylePoint origin,
                          const TylePoint *piece, size_t count, TylePoint at)
{
    TileGrid *built = tyle_grid_clone(grid);
    for (size_t i = 0; i < count; i++) {
        const int x = origin.x + piece[i].x;
        const int y = origin.y + piece[i].y;
        if (tyle_grid_get(built, x, y) != TYLE_TILE_VOID) {
            tyle_grid_set(built, x, y, barrier);
        }
    }
    const PlainFlood flood = plain_flood(built, at.x, at.y, options, NULL);
    tyle_grid_destroy(built);

    TyleRegion region;
    const TyleStatus status =
        tyle_regions_preview(regions, origin.x, origin.y, piece, count, at.x, at.y, &region);
    return region.id != 0 ? "an id in a preview" : answer_fault(status, region, flood);
}
