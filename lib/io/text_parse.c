/* From text to a grid: the steps of text_reader.h, in order. */
#include "../map/grid.h"
#include "text_reader.h"

enum {
    DEFAULT_MAX_CELLS = 1 << 26
};

static Span markers_of(const TyleTextOptions *options)
{
    const char *markers = options->markers ? options->markers : "";
    return (Span){(const uint8_t *)markers, (const uint8_t *)markers + strlen(markers)};
}

/* Copies the caller's options with their defaults filled in, all but the tileset. */
static TyleStatus resolve_options(const TyleTextOptions *given, TyleTextOptions *options,
                                  TyleAllocator *allocator, TyleError *error)
{
    *options = given ? *given : (TyleTextOptions){0};
    const Span markers = markers_of(options);
    const char *fault = NULL;
    if (!tyle_allocator_resolve(options->allocator, allocator)) {
        fault = "the allocator has no resize function";
    } else if (!reserved_is_zero(options->reserved)) {
        fault = "the options' reserved fields must be zero";
    } else if (options->syntax < TYLE_TEXT_DETECT || options->syntax > TYLE_TEXT_NUMBERS) {
        fault = "the syntax is none of the TYLE_TEXT_ values";
    } else if (tyle_first_bad_byte(markers) != markers.end) {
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

static TyleStatus find_map(Reader *reader, TyleSyntax wanted)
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
static void fill(TileGrid *grid, const Reader *reader, const TyleTextOptions *options)
{
    Span rest = reader->rows;
    Span line;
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

static TileGrid *read_text(Span text, const TyleTextOptions *options, TyleError *error)
{
    Reader reader = {.text = text, .max_cells = options->max_cells, .error = error};
    TileGrid *grid = NULL;
    if (!tyle_legend_init(&reader.legend, options->tileset, markers_of(options),
                          options->allocator)) {
        tyle_fail_memory(error);
    } else if (find_map(&reader, options->syntax) == TYLE_OK) {
        const TyleGridOptions grid_options = {.tileset = options->tileset,
                                              .allocator = options->allocator};
        grid = tyle_grid_create(reader.width, reader.height, &grid_options, error);
    }
    if (grid) {
        /* The grid's own copy, in case a callback frees the caller's. */
        reader.legend.tileset = grid->tileset;
        fill(grid, &reader, options);
    }
    tyle_table_release(&reader.legend.others, options->allocator);
    return grid;
}

static TileGrid *read_bytes(const uint8_t *bytes, size_t size, TyleTextOptions options,
                            TyleError *error)
{
    TyleTileset *floor_and_wall = options.tileset ? NULL : tyle_tileset_create(options.allocator);
    options.tileset = options.tileset ? options.tileset : floor_and_wall;
    if (!options.tileset) {
        tyle_fail_memory(error);
        return NULL;
    }
    Bytes store = {0};
    Span text;
    const TyleStatus status =
        tyle_text_decode((Span){bytes, bytes + size}, options.allocator, &store, &text, error);
    TileGrid *grid = status == TYLE_OK ? read_text(text, &options, error) : NULL;
    ARRAY_RELEASE(options.allocator, &store);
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
    if (resolve_options(options, &resolved, &allocator, error) != TYLE_OK ||
        tyle_check_input_size(size, error) != TYLE_OK) {
        return NULL;
    }
    return read_bytes((const uint8_t *)text, size, resolved, error);
}

TileGrid *tyle_text_load(const char *file, const TyleTextOptions *options, TyleError *error)
{
    TyleTextOptions resolved;
    TyleAllocator allocator;
    Bytes bytes;
    if (resolve_options(options, &resolved, &allocator, error) != TYLE_OK ||
        tyle_file_read(file, &allocator, &bytes, error) != TYLE_OK) {
        return NULL;
    }
    TileGrid *grid = read_bytes(bytes.items, bytes.count, resolved, error);
    ARRAY_RELEASE(&allocator, &bytes);
    if (!grid) {
        tyle_blame_file(error, file);
    }
    return grid;
}
