/* A patch as bytes, made of a save's header, numbers and runs. docs/save-format.md has the format,
 * which is frozen. It allows one way to write each patch, and the reader refuses every other.
 *
 * A cell's place is its index, row by row, in the rectangle round the patch. Each run comes after a
 * gap: the number of places since the last run that hold no cell. */
#include "patch.h"

#include "../base/error.h"
#include "../save/save_header.h"
#include "../save/save_runs.h"

enum { DEFAULT_MAX_PATCH_CELLS = 1 << 20 };

static const FileFormat PATCH_FORMAT = {
    "patch", {0x89, 'T', 'Y', 'L', 'P', '\r', '\n', 0x1A}, .version = 1};

static void write_patch_body(FieldWriter *writer, const TylePatch *patch, TyleRect bounds)
{
    const PatchCell *cells = patch->cells.items;
    const size_t count = patch->cells.count;
    tyle_write_number(writer, (uint32_t)count);
    if (count == 0) {
        return;
    }
    tyle_write_number(writer, (uint32_t)bounds.x);
    tyle_write_number(writer, (uint32_t)bounds.y);
    tyle_write_number(writer, (uint32_t)bounds.width);
    tyle_write_number(writer, (uint32_t)bounds.height);
    size_t last_end = 0;
    for (size_t i = 0; i < count;) {
        const size_t place = rect_index(bounds, cells[i].x, cells[i].y);
        CellRun run = tyle_run_of_one(patch_cell_whole(&cells[i]));
        while (++i < count && rect_index(bounds, cells[i].x, cells[i].y) == place + run.length &&
               same_whole_cells(patch_cell_whole(&cells[i]), run.cell)) {
            run.length++;
        }
        tyle_write_number(writer, (uint32_t)(place - last_end));
        tyle_write_run(writer, &run);
        last_end = place + run.length;
    }
}

size_t tyle_patch_encode(const TylePatch *patch, void *buffer, size_t capacity)
{
    static const TylePatch empty;
    patch = patch ? patch : &empty;
    const TyleRect bounds = tyle_patch_bounds(patch);
    FieldWriter counter = {.bytes.count = FILE_HEADER_SIZE};
    write_patch_body(&counter, patch, bounds);
    const size_t size = counter.bytes.count;
    if (buffer && size <= capacity) {
        FieldWriter writer = {.bytes = {buffer, FILE_HEADER_SIZE, capacity}};
        write_patch_body(&writer, patch, bounds);
        tyle_write_file_header(&PATCH_FORMAT, buffer, size);
    }
    return size;
}

static TyleRect read_patch_bounds(FieldReader *reader)
{
    const uint32_t x = tyle_read_number(reader, "the left edge", 0, TYLE_MAX_SIDE - 1);
    const uint32_t y = tyle_read_number(reader, "the top edge", 0, TYLE_MAX_SIDE - 1);
    const uint32_t width = tyle_read_number(reader, "the width", 1, TYLE_MAX_SIDE - x);
    const uint32_t height = tyle_read_number(reader, "the height", 1, TYLE_MAX_SIDE - y);
    tyle_read_require(reader, width * height <= TYLE_MAX_CELLS, "the rectangle",
                      "is larger than any map");
    return (TyleRect){(int32_t)x, (int32_t)y, (int32_t)width, (int32_t)height};
}

/* The rectangle round `length` places from `first` on. */
static TyleRect rect_round_places(TyleRect bounds, int first, int length)
{
    const int top = first / bounds.width;
    const int rows = (first + length - 1) / bounds.width - top + 1;
    return rows > 1 ? (TyleRect){bounds.x, bounds.y + top, bounds.width, rows}
                    : (TyleRect){bounds.x + first % bounds.width, bounds.y + top, length, 1};
}

/* Reads all that follows a count of cells above 0, and writes the cells to `out` unless it is NULL.
 * Without `out`, time follows the bytes and not the cells. */
static void read_patch_runs(FieldReader *reader, uint32_t count, PatchCell *out)
{
    const TyleRect bounds = read_patch_bounds(reader);
    const uint32_t area = (uint32_t)rect_area(bounds);
    tyle_read_require(reader, count <= area, "the rectangle", "is too small for the cells");
    TyleRect used = {0, 0, 0, 0};
    uint32_t place = 0;
    for (CellRunWalk at = runs_walk(reader, count); at.cells_left > 0 && reader_is_sound(reader);) {
        const uint32_t gap = tyle_read_number(reader, "a gap", 0, area - place - at.cells_left);
        if (gap > 0) {
            at.run.length = 0; /* so the next run may be like the last */
        }
        if (!tyle_runs_step(&at)) {
            return;
        }
        tyle_read_require(reader, (at.run.marks & ~(uint32_t)(MARK_DEPTH | MARK_DAMAGED)) == 0,
                          "a run", "has a mark that only a save may");
        place += gap;
        used = rect_round(used, rect_round_places(bounds, (int)place, (int)at.run.length));
        for (int i = (int)place; out && i < (int)(place + at.run.length); i++) {
            *out++ = patch_cell_at(bounds.x + i % bounds.width, bounds.y + i / bounds.width,
                                   at.run.cell);
        }
        place += at.run.length;
    }
    tyle_read_require(reader, rect_holds(used, bounds), "the rectangle",
                      "is larger than its cells need");
}

static TyleStatus read_patch(const uint8_t *bytes, size_t size, uint32_t max_cells, TylePatch *out,
                             TyleError *error)
{
    const TyleStatus status = tyle_check_file_header(&PATCH_FORMAT, bytes, size, error);
    if (status != TYLE_OK) {
        return status;
    }
    FieldReader reader = {
        .start = bytes, .at = bytes + FILE_HEADER_SIZE, .end = bytes + size, .error = error};
    const uint32_t count = tyle_read_number(&reader, "the number of cells", 0, TYLE_MAX_CELLS);
    FieldReader runs = reader;
    if (count > 0) {
        read_patch_runs(&reader, count, NULL);
    }
    if (!tyle_read_end(&reader)) {
        return reader.status;
    }
    if (count > max_cells) {
        return tyle_fail(error, TYLE_ERROR_LIMIT,
                         "a patch of %lu cells is too large: the limit, max_cells, is %lu",
                         (unsigned long)count, (unsigned long)max_cells);
    }
    if (!ARRAY_RESERVE(&out->allocator, &out->cells, count)) {
        return tyle_fail_memory(error);
    }
    if (count > 0) {
        read_patch_runs(&runs, count, out->cells.items);
    }
    out->cells.count = count;
    return tyle_succeed(error);
}

TyleStatus tyle_patch_decode(const void *bytes, size_t size, uint32_t max_cells, TylePatch *out,
                             TyleError *error)
{
    if (!bytes || !out) {
        return patch_refuse(out, tyle_fail(error, TYLE_ERROR_ARGUMENT, "the %s NULL",
                                           bytes ? "patch to fill is" : "patch's bytes are"));
    }
    out->cells.count = 0;
    return read_patch(bytes, size, max_cells > 0 ? max_cells : DEFAULT_MAX_PATCH_CELLS, out, error);
}
