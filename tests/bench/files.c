/* Reading and writing are linear: each form at 300 x 300 and at ten times as many cells. All is in
 * memory, so that the disk is not what is timed. */
#include "bench.h"
#include "oracle/ledger.h"
#include "oracle/samples.h"
#include "oracle/text.h"

#include <stdio.h>
#include <stdlib.h>

enum { MOST_GROWTH = 15, MOST_BYTES_A_CELL = 8, HEADER_SIZE = 64 };

typedef struct Job {
    TileGrid *grid;
    TyleCells *walls;
    char *bytes; /* the grid in the form under test */
    size_t size;
    Ledger ledger;
    bool checks; /* its answer, which the timed calls do not */
} Job;

static void parse_text(void *context)
{
    Job *job = context;
    const TyleTextOptions options = {.tileset = tyle_grid_tileset(job->grid),
                                     .allocator = &job->ledger.allocator};
    TileGrid *grid = tyle_text_parse(job->bytes, job->size, &options, NULL);
    require(grid && (!job->checks || same_tiles(grid, job->grid)), "a text was misread");
    tyle_grid_destroy(grid);
}

static void format_text(void *context)
{
    Job *job = context;
    require(tyle_text_format(job->grid, job->bytes, job->size + 1) == job->size &&
                (!job->checks || survives_round_trip(job->grid)),
            "a text was miswritten");
}

static void check_mask(const Job *job, TyleCells *mask, TyleStatus status)
{
    require(status == TYLE_OK && (!job->checks || same_cells(mask, job->walls)),
            "a mask was misread");
    tyle_cells_destroy(mask);
}

static void parse_mask(void *context)
{
    Job *job = context;
    TyleCells *mask = tyle_cells_create(&job->ledger.allocator);
    check_mask(job, mask, tyle_mask_parse(job->bytes, job->size, mask, NULL, NULL));
}

static void mask_pixels(void *context)
{
    Job *job = context;
    const int width = tyle_grid_width(job->grid);
    TyleCells *mask = tyle_cells_create(&job->ledger.allocator);
    check_mask(job, mask,
               tyle_mask_from_pixels((const uint8_t *)job->bytes, width,
                                     tyle_grid_height(job->grid), 3, 3 * (size_t)width, mask));
}

/* There and back. */
static void save_and_open(void *context)
{
    Job *job = context;
    const TyleSaveOptions options = {.allocator = &job->ledger.allocator};
    TyleSave *save = tyle_save_create(&options, NULL);
    tyle_save_put_grid(save, "map", job->grid);
    size_t size = 0;
    const void *bytes = tyle_save_bytes(save, &size);
    TyleSave *opened = tyle_save_parse(bytes, size, &options, NULL);
    TileGrid *grid = tyle_save_get_grid(opened, "map", NULL);
    require(grid && (!job->checks || same_tiles(grid, job->grid)), "a save was misread");
    tyle_grid_destroy(grid);
    tyle_save_destroy(opened);
    tyle_save_destroy(save);
}

typedef struct Form {
    const char *name;
    Work *work;
    const char *floor, *wall, *row_end; /* with no floor, each cell is any tile's id */
    const char *header;                 /* as for printf, with the width and the height */
    Encoding encoding;
} Form;

static const Form FORMS[] = {
    {"read plain text", parse_text, ".", "#", "\n", "", PLAIN_UTF8},
    {"read plain text in UTF-16", parse_text, ".", "#", "\r\n", "", LITTLE_UTF16},
    {"read glyphs between spaces", parse_text, ". ", "# ", "\n", "", PLAIN_UTF8},
    {"read glyphs in quotes", parse_text, "\".\",", "\"#\",", "\r\n", "", MARKED_UTF8},
    {"read numbers", parse_text, "0,", "1,", "\n", "", PLAIN_UTF8},
    {"read numbers, of 65,535 tiles", parse_text, NULL, NULL, "\n", "", PLAIN_UTF8},
    {"read Moving AI", parse_text, ".", "@", "\n", "type octile\nwidth %d\nheight %d\nmap\n",
     PLAIN_UTF8},
    {"write plain text", format_text, ".", "#", "\n", "", PLAIN_UTF8},
    {"read a plain bitmap, P1", parse_mask, "0", "1", "\n", "P1 %d %d\n", PLAIN_UTF8},
    {"read plain grey, P2", parse_mask, "200 ", "50 ", "\n", "P2 %d %d 255\n", PLAIN_UTF8},
    {"read raw colour, P6", parse_mask, "zzz", "!!!", "", "P6 %d %d 127\n", PLAIN_UTF8},
    {"mask of RGB pixels", mask_pixels, "\xFF\xFF\xFF", "!!!", "", "", PLAIN_UTF8},
    {"save a grid and open it", save_and_open, "", "", "", "", PLAIN_UTF8},
};

/* Floor and wall, or with `has_every_tile` all the ids that there are, at random. */
static TileGrid *random_grid(int width, int height, bool has_every_tile)
{
    const uint32_t tile_count = has_every_tile ? TYLE_TILE_VOID : 2;
    TyleTileset *tileset = tyle_tileset_create(NULL);
    for (uint32_t tile = tile_count - 1; tile > TYLE_TILE_WALL; tile--) {
        tyle_tileset_define(tileset, (TyleTile)tile, &(TyleTileInfo){.glyph = 0x10000 + tile});
    }
    TileGrid *grid = tyle_grid_create(width, height, &(TyleGridOptions){.tileset = tileset}, NULL);
    require(grid, "out of memory");
    tyle_tileset_destroy(tileset);
    TyleRandom random = {1};
    for (int i = 0; i < width * height; i++) {
        tyle_grid_set(grid, i % width, i / width, (TyleTile)tyle_random_below(&random, tile_count));
    }
    return grid;
}

static void write_form(Job *job, const Form *form, int width, int height)
{
    char *text = allocate((size_t)width * (size_t)height + HEADER_SIZE, MOST_BYTES_A_CELL);
    char *end = text + snprintf(text, HEADER_SIZE, form->header, width, height);
    for (int y = 0; y < height; y++) {
        for (int x = 0; x < width; x++) {
            const TyleTile tile = tyle_grid_get(job->grid, x, y);
            end += form->floor ? sprintf(end, "%s", tile ? form->wall : form->floor)
                               : sprintf(end, "%d,", tile);
        }
        end += sprintf(end, "%s", form->row_end);
    }
    job->bytes = save_text_as(text, (size_t)(end - text), form->encoding, "\n", &job->size);
    free(text);
}

static void open_job(Job *job, const Form *form, int width, int height)
{
    job->grid = random_grid(width, height, !form->floor);
    job->walls = tyle_cells_create(NULL);
    tyle_grid_find_tile(job->grid, TYLE_TILE_WALL, job->walls);
    write_form(job, form, width, height);
    ledger_open(&job->ledger);
    job->checks = true;
    form->work(job);
    job->checks = false;
}

static void close_job(Job *job)
{
    free(job->bytes);
    tyle_cells_destroy(job->walls);
    tyle_grid_destroy(job->grid);
}

static void measure_form(const Form *form)
{
    Job small;
    Job large;
    open_job(&small, form, 300, 300);
    open_job(&large, form, 1000, 900);
    const Times times = race_apart(form->work, &large, form->work, &small);
    const double time_growth = times.ours / times.peer;
    const size_t peak = small.ledger.peak_bytes;
    const double memory_growth = peak > 0 ? (double)large.ledger.peak_bytes / (double)peak : 1;
    char remark[96];
    snprintf(remark, sizeof remark, "%6zu KiB at most; then %4.1f x the time, %4.1f x the memory%s",
             (peak + 1023) / 1024, time_growth, memory_growth,
             time_growth > MOST_GROWTH || memory_growth > MOST_GROWTH ? "  MISSED" : "");
    print_time(form->name, times.peer, remark);
    close_job(&small);
    close_job(&large);
}

void bench_files(const Maps *maps)
{
    (void)maps;
    print_title("Files of 300 x 300 cells, and then of ten times as many");
    for (size_t i = 0; i < sizeof FORMS / sizeof *FORMS; i++) {
        measure_form(&FORMS[i]);
    }
}
