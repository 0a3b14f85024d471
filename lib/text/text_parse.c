/* From text to a grid: the steps of text_reader.h, in order. */
#include "../map/grid.h"
#include "text_reader.h"

static TextSpan markers_of(const TyleTextOptions *options)
{
    const char *markers = options->markers ? options->markers : "";
    return (TextSpan){(const uint8_t *)markers, (const uint8_t *)markers + strlen(markers)};
}

/* Copies the caller's options with their defaults filled in, all but the tileset. */
static TyleStatus resolve_text_options(const TyleTextOptions *given, TyleTextOptions *options,
                                       TyleAllocator *allocator, TyleError *error)
{
    *options = given ? *given : (TyleTextOptions){0};
    if (CHECK_OPTIONS(options, allocator, error) != TYLE_OK) {
        return TYLE_ERROR_ARGUMENT;
    }
    const TextSpan markers = markers_of(options);
    const char *fault = NULL;
    if (options->syntax < TYLE_TEXT_DETECT || options->syntax > TYLE_TEXT_NUMBERS) {
        fault = "the syntax is none of the TYLE_TEXT_ values";
    } else if (tyle_utf8_valid_size(markers.start, span_size(markers)) < span_size(markers)) {
        fault = "the markers are not UTF-8";
    } else if (options->markers && strpbrk(options->markers, " \r\n")) {
        fault = "a marker cannot be a space or a line end";
    }
    options->allocator = allocator;
    options->max_cells = options->max_cells == 0               ? DEFAULT_MAX_CELLS
                         : options->max_cells > TYLE_MAX_CELLS ? TYLE_MAX_CELLS
                                                               : options->max_cells;
    return fault ? tyle_fail(error, TYLE_ERROR_ARGUMENT, "%s", fault) : TYLE_OK;
}

static TyleStatus find_map_by_rules(TextReader *reader, TextMap *map)
{
    tyle_choose_dialect(reader);
    TyleStatus status = tyle_find_rows(reader, reader->text, map);
    if (status == TYLE_OK && map->height > 0) {
        status = tyle_settle_size_row(reader, map);
    }
    if (status == TYLE_OK) {
        status = tyle_check_map_size(reader, (size_t)map->width, (size_t)map->height);
    }
    status = status == TYLE_OK ? tyle_check_margins(reader, map) : status;
    status = status == TYLE_OK ? tyle_check_row_widths(reader, map) : status;
    return status == TYLE_OK && reader->wanted == TYLE_TEXT_DETECT ? tyle_refuse_doubts(reader, map)
                                                                   : status;
}

static TyleStatus find_text_map(TextReader *reader, TextMap *map)
{
    const TyleStatus status = tyle_refuse_markup(reader);
    if (status != TYLE_OK) {
        return status;
    }
    return reader->wanted == TYLE_TEXT_DETECT && tyle_has_moving_ai_header(reader->text)
               ? tyle_find_moving_ai_rows(reader, map)
               : find_map_by_rules(reader, map);
}

/* Nothing can fail any more, so the caller may hear of markers as they come. */
static void fill_from_text(TileGrid *grid, const TextDialect *dialect, TextSpan rows,
                           const TyleTextOptions *options)
{
    const TyleTile past_row_end =
        may_be_ragged(dialect) ? meaning_of(dialect->legend, ' ').tile : TYLE_TILE_VOID;
    TextSpan line;
    for (int y = 0; take_line(&rows, &line); y++) {
        FieldWalk field = tyle_walk_fields(dialect, line);
        int x = 0;
        for (; x < grid->width && tyle_next_field(&field); x++) {
            tyle_grid_edit(grid, x, y, field.tile, 0, 0);
            if (field.marker != 0 && options->on_marker) {
                options->on_marker(options->context, field.marker, x, y);
            }
        }
        for (; x < grid->width; x++) {
            tyle_grid_edit(grid, x, y, past_row_end, 0, 0);
        }
    }
}

static TileGrid *grid_of_text(TextSpan text, TextLegend *legend, const TyleTextOptions *options,
                              TyleError *error)
{
    TextReader reader = {text, options->syntax, options->max_cells, error, {.legend = legend}};
    TextMap map = {0};
    if (find_text_map(&reader, &map) != TYLE_OK) {
        return NULL;
    }
    const TyleGridOptions grid_options = {.tileset = legend->tileset,
                                          .allocator = options->allocator};
    TileGrid *grid = tyle_grid_create(map.width, map.height, &grid_options, error);
    if (grid) {
        /* The grid's own copy, in case a callback changes the caller's. */
        legend->tileset = grid->tileset;
        fill_from_text(grid, &reader.dialect, map.lines, options);
    }
    return grid;
}

static TileGrid *grid_of_text_bytes(const uint8_t *bytes, size_t size,
                                    const TyleTextOptions *options, TyleError *error)
{
    const TyleAllocator *allocator = options->allocator;
    TyleTileset *floor_and_wall = options->tileset ? NULL : tyle_tileset_create(allocator);
    const TyleTileset *tileset = options->tileset ? options->tileset : floor_and_wall;
    TextLegend legend = {0};
    Bytes store = {0};
    TextSpan text;
    TileGrid *grid = NULL;
    if (!tileset || !tyle_legend_init(&legend, tileset, markers_of(options), allocator)) {
        tyle_fail_memory(error);
    } else if (tyle_text_decode((TextSpan){bytes, bytes + size}, allocator, &store, &text, error) ==
               TYLE_OK) {
        grid = grid_of_text(text, &legend, options, error);
    }
    ARRAY_RELEASE(allocator, &store);
    tyle_table_release(&legend.others, allocator);
    tyle_tileset_destroy(floor_and_wall);
    return grid;
}

TileGrid *tyle_text_parse(const char *text, size_t size, const TyleTextOptions *options,
                          TyleError *error)
{
    TyleTextOptions resolved;
    TyleAllocator allocator;
    if (!text) {
        tyle_fail(error, TYLE_ERROR_ARGUMENT, "the text is NULL");
        return NULL;
    }
    if (resolve_text_options(options, &resolved, &allocator, error) != TYLE_OK ||
        tyle_check_input_size(size, error) != TYLE_OK) {
        return NULL;
    }
    return grid_of_text_bytes((const uint8_t *)text, size, &resolved, error);
}

TileGrid *tyle_text_load(const char *file, const TyleTextOptions *options, TyleError *error)
{
    TyleTextOptions resolved;
    TyleAllocator allocator;
    Bytes bytes;
    if (resolve_text_options(options, &resolved, &allocator, error) != TYLE_OK ||
        tyle_file_read(file, &allocator, &bytes, error) != TYLE_OK) {
        return NULL;
    }
    TileGrid *grid = grid_of_text_bytes(bytes.items, bytes.count, &resolved, error);
    ARRAY_RELEASE(&allocator, &bytes);
    if (!grid) {
        tyle_blame_file(error, file);
    }
    return grid;
}
