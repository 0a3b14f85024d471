/* From text to a grid: the steps of reader.h, in order. */
#include "../map/grid.h"
#include "reader.h"

static TextSpan markers_of(const TyleTextOptions *options)
{
    const char *markers = options->markers ? options->markers : "";
    return (TextSpan){(const uint8_t *)markers, (const uint8_t *)markers + strlen(markers)};
}

/* Copies the caller's options with their defaults filled in, all but the tileset. */
static TyleStatus resolve_options(const TyleTextOptions *given, TyleTextOptions *options,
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

static TyleStatus find_map(TextReader *reader, TyleSyntax wanted)
{
    TyleStatus status = tyle_refuse_markup(reader);
    if (status != TYLE_OK) {
        return status;
    }
    if (wanted == TYLE_TEXT_DETECT && tyle_has_moving_ai_header(reader->text)) {
        return tyle_outline_moving_ai(reader);
    }
    tyle_choose_syntax(reader, wanted);
    status = tyle_outline_map(reader);
    return status == TYLE_OK && reader->syntax == TYLE_TEXT_NUMBERS
               ? tyle_refuse_doubtful_numbers(reader, wanted)
               : status;
}

/* Nothing can fail any more, so the caller may hear of markers as they come. */
static void fill(TileGrid *grid, const TextReader *reader, const TyleTextOptions *options)
{
    TextSpan rest = reader->rows;
    TextSpan line;
    for (int y = 0; take_line(&rest, &line); y++) {
        int x = 0;
        for (RowWalk at = tyle_row_walk(reader, line); tyle_row_step(&at); x++) {
            tyle_grid_edit(grid, x, y, at.tile, 0, 0);
            if (at.marker != 0 && options->on_marker) {
                options->on_marker(options->context, at.marker, x, y);
            }
        }
        for (; x < reader->width; x++) {
            tyle_grid_edit(grid, x, y, reader->legend.ascii[' '].tile, 0, 0);
        }
    }
}

static TileGrid *make_grid(TextReader *reader, const TyleTextOptions *options)
{
    const TyleGridOptions grid_options = {.tileset = reader->legend.tileset,
                                          .allocator = options->allocator};
    TileGrid *grid = tyle_grid_create(reader->width, reader->height, &grid_options, reader->error);
    if (grid) {
        /* The grid's own copy, in case a callback changes the caller's. */
        reader->legend.tileset = grid->tileset;
        fill(grid, reader, options);
    }
    return grid;
}

/* Returns the outcome of looking for a map. If there is one, and `grid` is not NULL, that gets it,
 * or NULL with `error` filled. */
static TyleStatus read_input(TextSpan input, const TyleTextOptions *options, TileGrid **grid,
                             TyleError *error)
{
    const TyleAllocator *allocator = options->allocator;
    TyleTileset *floor_and_wall = options->tileset ? NULL : tyle_tileset_create(allocator);
    const TyleTileset *tileset = options->tileset ? options->tileset : floor_and_wall;
    TextReader reader = {.max_cells = options->max_cells, .error = error};
    Bytes store = {0};
    TyleStatus status =
        tileset && tyle_legend_init(&reader.legend, tileset, markers_of(options), allocator)
            ? tyle_text_decode(input, allocator, &store, &reader.text, error)
            : tyle_fail_memory(error);
    status = status == TYLE_OK ? find_map(&reader, options->syntax) : status;
    if (status == TYLE_OK && grid) {
        *grid = make_grid(&reader, options);
    }
    ARRAY_RELEASE(allocator, &store);
    tyle_table_release(&reader.legend.others, allocator);
    tyle_tileset_destroy(floor_and_wall);
    return status;
}

static TileGrid *read_grid(const uint8_t *bytes, size_t size, const TyleTextOptions *options,
                           TyleError *error)
{
    TileGrid *grid = NULL;
    read_input((TextSpan){bytes, bytes + size}, options, &grid, error);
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
    if (resolve_options(options, &resolved, &allocator, error) != TYLE_OK ||
        tyle_check_input_size(size, error) != TYLE_OK) {
        return NULL;
    }
    return read_grid((const uint8_t *)text, size, &resolved, error);
}

TileGrid *tyle_text_load(const char *file, const TyleTextOptions *options, TyleError *error)
{
    TyleTextOptions resolved;
    TyleAllocator allocator;
    if (resolve_options(options, &resolved, &allocator, error) != TYLE_OK) {
        return NULL;
    }
    Bytes bytes;
    if (tyle_file_read(file, &allocator, &bytes, error) != TYLE_OK) {
        return NULL;
    }
    TileGrid *grid = read_grid(bytes.items, bytes.count, &resolved, error);
    ARRAY_RELEASE(&allocator, &bytes);
    if (!grid) {
        tyle_blame_file(error, file);
    }
    return grid;
}
