/* The sprites of a layer that a view shows, in the editor's order. */
#include "../../base/geometry.h"
#include "../model/project.h"

typedef struct Drawing {
    const Scene *scene;
    const LayerContent *content;
    const Bounds *view; /* NULL for everything */
    uint64_t time_ms;
    void (*draw)(void *context, const TyleSprite *sprite);
    void *context;
} Drawing;

static void draw_if_in_view(const Drawing *drawing, const TyleSprite *sprite)
{
    if (!drawing->view || box_meets(sprite->box, drawing->view)) {
        drawing->draw(drawing->context, sprite);
    }
}

/* Bounds round the points from which something with this reach may be in view. A box is rounded to
 * floats, so they are a little larger. */
static Bounds places_in_view(const Drawing *drawing, Bounds reach)
{
    const Bounds view = *drawing->view;
    const double farthest = 1e30;
    const double size =
        fmax(fmax(fabs(view.low.x), fabs(view.low.y)), fmax(fabs(view.high.x), fabs(view.high.y)));
    const Vec leeway = {fmin(size, farthest) * 1e-6, fmin(size, farthest) * 1e-6};
    const Vec offset = drawing->content->offset;
    const Vec low = vec_subtract(vec_subtract(view.low, leeway), vec_add(offset, reach.high));
    const Vec high = vec_subtract(vec_add(view.high, leeway), vec_add(offset, reach.low));
    return (Bounds){{fmax(low.x, -farthest), fmax(low.y, -farthest)},
                    {fmin(high.x, farthest), fmin(high.y, farthest)}};
}

/* ---------------------------------------------------------------- Tiled */

static void draw_cell(const Drawing *drawing, int x, int y)
{
    const Scene *scene = drawing->scene;
    const GidLayer *cells = &drawing->content->cells;
    const uint32_t gid = cells->gids[rect_index(cells->rect, x, y)];
    if ((gid & GID_NUMBER) == 0) {
        return;
    }
    const TylePoint cell = {x, y};
    const Vec foot = vec_add(layout_foot(&scene->layout, cell), drawing->content->offset);
    TyleSprite sprite;
    tyle_gid_stand(scene->project->atlases.items, &scene->layout, tyle_gid_find(&scene->gids, gid),
                   foot, drawing->time_ms, &sprite);
    sprite.cell = cell;
    draw_if_in_view(drawing, &sprite);
}

static void draw_by_rows(const Drawing *drawing, TyleRect rect, bool leftwards, bool upwards)
{
    for (int row = 0; row < rect.height; row++) {
        for (int column = 0; column < rect.width; column++) {
            draw_cell(drawing, rect.x + (leftwards ? rect.width - 1 - column : column),
                      rect.y + (upwards ? rect.height - 1 - row : row));
        }
    }
}

/* Each diagonal of the cells is one row of an isometric picture. */
static void draw_by_diagonals(const Drawing *drawing, TyleRect rect)
{
    for (int sum = 0; sum < rect.width + rect.height - 1; sum++) {
        for (int column = max_int(0, sum - rect.height + 1); column <= min_int(sum, rect.width - 1);
             column++) {
            draw_cell(drawing, rect.x + column, rect.y + sum - column);
        }
    }
}

/* In each row, the columns that are moved down come last. */
static void draw_by_half_rows(const Drawing *drawing, TyleRect rect)
{
    const int first_is_moved =
        layout_staggers(&drawing->scene->layout, (TylePoint){rect.x, rect.y});
    for (int half = 0; half < 2 * rect.height; half++) {
        for (int column = (half + first_is_moved) % 2; column < rect.width; column += 2) {
            draw_cell(drawing, rect.x + column, rect.y + half / 2);
        }
    }
}

static void draw_gid_layer(const Drawing *drawing)
{
    const Layout *layout = &drawing->scene->layout;
    const GidLayer *cells = &drawing->content->cells;
    const TyleRect rect =
        drawing->view
            ? rect_clip(tyle_layout_cells_near(layout, places_in_view(drawing, cells->reach)),
                        cells->rect)
            : cells->rect;
    if (rect_is_empty(rect)) {
        return;
    }
    if (layout->orientation == TYLE_ISOMETRIC) {
        draw_by_diagonals(drawing, rect);
    } else if (!layout_is_staggered(layout)) {
        draw_by_rows(drawing, rect, layout->style.draws_leftwards, layout->style.draws_upwards);
    } else if (layout->style.staggers_columns) {
        draw_by_half_rows(drawing, rect);
    } else {
        draw_by_rows(drawing, rect, false, false);
    }
}

/* ---------------------------------------------------------------- LDtk */

static void draw_listed_tile(void *context, const ListedTile *tile)
{
    const Drawing *drawing = context;
    const TileList *list = &drawing->content->list;
    TyleSprite sprite = blank_sprite();
    if (list->atlas >= 0) {
        tyle_atlas_show(&drawing->scene->project->atlases.items[list->atlas], tile->id, &sprite);
    }
    sprite.tileset = list->atlas;
    sprite.tile = tile->id;
    sprite.cell = tile->cell;
    sprite.source = (TyleRect){tile->source.x, tile->source.y, list->side, list->side};
    sprite.box = box_at(vec_add((Vec){tile->x, tile->y}, drawing->content->offset),
                        (Vec){list->side, list->side});
    sprite.alpha = tile->alpha;
    sprite.flags = tile->flags;
    draw_if_in_view(drawing, &sprite);
}

static void draw_tile_list(Drawing *drawing)
{
    const TileList *list = &drawing->content->list;
    const Bounds everywhere = {{-INFINITY, -INFINITY}, {INFINITY, INFINITY}};
    const Bounds reach = {{0, 0}, {list->side, list->side}};
    tyle_tile_list_visit(list, drawing->view ? places_in_view(drawing, reach) : everywhere,
                         draw_listed_tile, drawing);
}

/* ---------------------------------------------------------------- the calls */

static bool is_view(const TyleBox *view)
{
    return !isnan(view->x) && !isnan(view->y) && view->width >= 0 && view->height >= 0;
}

/* An endless side reaches all the way, even from minus infinity. */
static Bounds bounds_of_view(TyleBox view)
{
    Bounds bounds = bounds_of_box(view);
    bounds.high.x = isinf(view.width) ? view.width : bounds.high.x;
    bounds.high.y = isinf(view.height) ? view.height : bounds.high.y;
    return bounds;
}

TyleStatus tyle_level_draw(const TyleLevel *level, int layer, const TyleBox *view, uint64_t time_ms,
                           void (*draw)(void *context, const TyleSprite *sprite), void *context)
{
    if (!level || layer < 0 || layer >= level->layer_count || !draw || (view && !is_view(view))) {
        return TYLE_ERROR_ARGUMENT;
    }
    const Scene *scene = scene_of(level);
    const Bounds bounds = bounds_of_view(view ? *view : (TyleBox){0, 0, 1, 1});
    Drawing drawing = {scene,  &scene->contents[layer], view ? &bounds : NULL, time_ms, draw,
                       context};
    const bool has_area = bounds.low.x < bounds.high.x && bounds.low.y < bounds.high.y;
    if (drawing.content->image) {
        draw(context, drawing.content->image);
    } else if (has_area && drawing.content->cells.gids) {
        draw_gid_layer(&drawing);
    } else if (has_area && drawing.content->list.count > 0) {
        draw_tile_list(&drawing);
    }
    return TYLE_OK;
}

void tyle_level_animate(const TyleLevel *level, TyleSprite *sprite, uint64_t time_ms)
{
    const TyleProject *project = level ? scene_of(level)->project : NULL;
    if (project && sprite && sprite->tileset >= 0 &&
        (size_t)sprite->tileset < project->atlases.count) {
        const Atlas *atlas = &project->atlases.items[sprite->tileset];
        tyle_atlas_animate(atlas, tyle_atlas_tile(atlas, sprite->tile), time_ms, sprite);
    }
}
