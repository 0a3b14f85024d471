/* Patches against a plain array of whole cells, under random edits. */
#include "oracle/patch.h"
#include "oracle/save.h"
#include "support/suite.h"

#include <stdlib.h>

enum { PASTES = 12 };

static void pick_cells(TyleCells *cells, const TileGrid *grid, TyleRandom *random)
{
    tyle_cells_clear(cells);
    const TylePoint corner = random_cell(random, grid);
    const int side = random_between(random, 0, 1) * random_between(random, 1, 70);
    assert_ok(tyle_cells_add_rect(cells, &(TyleRect){corner.x / 2, corner.y / 2, side, side}));
    for (int left = random_between(random, 0, 30); left > 0; left--) {
        const TylePoint at = random_cell(random, grid);
        tyle_cells_add(cells, at.x, at.y);
    }
}

/* Sends a patch through its bytes. */
static void transmit(const TylePatch *patch, TylePatch *out)
{
    size_t size;
    uint8_t *bytes = bytes_of_patch(patch, &size);
    TyleError error;
    expect(tyle_patch_decode(bytes, size, 0, out, &error) == TYLE_OK, "%s", error.message);
    free(bytes);
}

typedef struct Model {
    int width, height;
    PlainCell *cells;
    TyleCells *landed, *changed;
} Model;

static Model model_of(const TileGrid *grid)
{
    return (Model){tyle_grid_width(grid), tyle_grid_height(grid), plain_cells_of(grid),
                   tyle_cells_create(NULL), tyle_cells_create(NULL)};
}

static void release_model(Model *model)
{
    free(model->cells);
    tyle_cells_destroy(model->landed);
    tyle_cells_destroy(model->changed);
}

/* `cells` are all on the source's map. */
static void paste_plainly(Model *model, const Model *source, const TyleCells *cells,
                          const TylePlacement *placement)
{
    TylePlacement resolved = placement ? *placement : (TylePlacement){0};
    if (resolved.from.width == 0) {
        tyle_cells_bounds(cells, &resolved.from);
    }
    placement = placement ? &resolved : NULL;
    tyle_cells_clear(model->landed);
    tyle_cells_clear(model->changed);
    for (TylePoint at = {-1, -1}; tyle_cells_next(cells, &at);) {
        const PlainCell *cell = &source->cells[at.y * source->width + at.x];
        const TylePoint to = place_plainly(placement, cells, at);
        TylePoint moved = at;
        expect(tyle_placement_point(placement, &moved) == TYLE_OK && moved.x == to.x &&
                   moved.y == to.y,
               "a point went astray");
        if (to.x < 0 || to.y < 0 || to.x >= model->width || to.y >= model->height ||
            ((resolved.flags & TYLE_PLACEMENT_SKIP_VOID) && cell->tile == TYLE_TILE_VOID)) {
            continue;
        }
        PlainCell *target = &model->cells[to.y * model->width + to.x];
        tyle_cells_add(model->landed, to.x, to.y);
        if (!same_plain_cells(target, cell, 1)) {
            tyle_cells_add(model->changed, to.x, to.y);
        }
        *target = *cell;
    }
}

static void check_capture(const TylePatch *patch, const TileGrid *grid, const TyleCells *cells,
                          TyleCells *scratch)
{
    expect(tyle_patch_cells(patch, scratch) == TYLE_OK && same_cells(scratch, cells), "its cells");
    for (int y = -1; y <= tyle_grid_height(grid); y++) {
        for (int x = -1; x <= tyle_grid_width(grid); x++) {
            const TyleTile tile =
                tyle_cells_has(cells, x, y) ? tyle_grid_get(grid, x, y) : TYLE_TILE_VOID;
            expect(tyle_patch_get(patch, x, y) == tile, "its tile at (%d, %d)", x, y);
        }
    }
}

/* Returns the undo. */
static TylePatch *paste_at_random(TileGrid *grid, Model *model, const TileGrid *source,
                                  const Model *source_model, TyleRandom *random)
{
    TyleCells *cells = tyle_cells_create(NULL);
    TyleCells *scratch = tyle_cells_create(NULL);
    TylePatch *patch = tyle_patch_create(NULL);
    pick_cells(cells, source, random);
    assert_ok(tyle_patch_capture(source, cells, patch));
    assert_ok(
        tyle_cells_add_rect(scratch, &(TyleRect){0, 0, source_model->width, source_model->height}));
    tyle_cells_intersect(cells, scratch);
    ck_assert_uint_le(tyle_patch_encode(patch, NULL, 0), 64 + 24 * tyle_cells_count(cells));
    transmit(patch, patch);
    check_capture(patch, source, cells, scratch);

    const TylePlacement chosen = random_placement(random, grid);
    const TylePlacement *placement = random_chance(random, 80) ? &chosen : NULL;
    TileGrid *before = tyle_grid_clone(grid);
    TylePatch *undo = random_chance(random, 50) ? patch : tyle_patch_create(NULL);
    const uint64_t revision = tyle_grid_revision(grid);
    assert_ok(tyle_patch_apply(grid, patch, placement, undo));
    paste_plainly(model, source_model, cells, placement);
    ck_assert(has_plain_cells(grid, model->cells));
    check_capture(undo, before, model->landed, scratch);
    assert_ok(tyle_grid_changes(grid, revision, scratch));
    ck_assert(same_cells(scratch, model->changed) || tyle_cells_count(model->changed) > 4096);
    assert_ok(tyle_grid_diff(grid, before, scratch));
    ck_assert(same_cells(scratch, model->changed));

    tyle_patch_destroy(undo == patch ? NULL : patch);
    tyle_grid_destroy(before);
    tyle_cells_destroy(cells);
    tyle_cells_destroy(scratch);
    return undo;
}

static TileGrid *random_building_site(TyleRandom *random)
{
    const int width = random_side(random, 20);
    TileGrid *grid = sample_grid(width, random_side(random, 20), NULL);
    build_at_random(grid, random, random_between(random, 0, width * tyle_grid_height(grid)));
    return grid;
}

START_TEST(pastes_match_a_plain_array_and_undo_and_redo_whole)
{
    TyleRandom random = {(uint64_t)_i};
    TileGrid *source = random_building_site(&random);
    TileGrid *grid = random_building_site(&random);
    Model source_model = model_of(source);
    Model model = model_of(grid);
    TileGrid *first = tyle_grid_clone(grid);
    TylePatch *history[PASTES];
    uint64_t hashes[PASTES + 1] = {tyle_grid_hash(grid)};
    for (int i = 0; i < PASTES; i++) {
        history[i] = paste_at_random(grid, &model, source, &source_model, &random);
        hashes[i + 1] = tyle_grid_hash(grid);
        ck_assert((hashes[i + 1] == hashes[i]) == (tyle_cells_count(model.changed) == 0));
    }
    for (int i = PASTES - 1; i >= 0; i--) {
        assert_ok(tyle_patch_apply(grid, history[i], NULL, history[i]));
        ck_assert_uint_eq(tyle_grid_hash(grid), hashes[i]);
    }
    ck_assert(same_grids(grid, first));
    for (int i = 0; i < PASTES; i++) {
        assert_ok(tyle_patch_apply(grid, history[i], NULL, history[i]));
        ck_assert_uint_eq(tyle_grid_hash(grid), hashes[i + 1]);
        tyle_patch_destroy(history[i]);
    }
    ck_assert(has_plain_cells(grid, model.cells));
    release_model(&model);
    release_model(&source_model);
    tyle_grid_destroy(first);
    tyle_grid_destroy(grid);
    tyle_grid_destroy(source);
}
END_TEST

/* Each in turn builds, and sends what its feed reports. Now and then the feed overflows. */
START_TEST(two_peers_stay_equal_for_thousands_of_frames)
{
    TyleRandom random = {21};
    TileGrid *peers[2] = {sample_grid(70, 21, NULL), sample_grid(70, 21, NULL)};
    TyleCells *changed = tyle_cells_create(NULL);
    TylePatch *sent = tyle_patch_create(NULL);
    TylePatch *received = tyle_patch_create(NULL);
    for (int frame = 0; frame < 5000; frame++) {
        TileGrid *builder = peers[frame % 2];
        const uint64_t since = tyle_grid_revision(builder);
        build_at_random(builder, &random, frame % 999 == 0 ? 20000 : random_between(&random, 0, 5));
        tyle_grid_changes(builder, since, changed);
        tyle_patch_capture(builder, changed, sent);
        transmit(sent, received);
        tyle_patch_apply(peers[1 - frame % 2], received, NULL, NULL);
        expect(tyle_grid_hash(peers[0]) == tyle_grid_hash(peers[1]), "frame %d", frame);
        expect(frame % 100 != 99 || same_grids(peers[0], peers[1]), "frame %d", frame);
    }
    tyle_patch_destroy(sent);
    tyle_patch_destroy(received);
    tyle_cells_destroy(changed);
    tyle_grid_destroy(peers[0]);
    tyle_grid_destroy(peers[1]);
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_loop_test(tests, pastes_match_a_plain_array_and_undo_and_redo_whole, 0, 80);
    tcase_add_test(tests, two_peers_stay_equal_for_thousands_of_frames);
}
