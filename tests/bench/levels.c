/* Levels: loading beside a bare program that uses the same libraries, and how loading and drawing
 * grow with the level. */
#include "bench.h"
#include "level/level_samples.h"
#include "oracle/ledger.h"

#define ZLIB_CONST
#include <expat.h>
#include <jansson.h>
#include <png.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <zlib.h>
#include <zstd.h>

enum { LAYERS = 5, SIDE = 512, TENTHS = 10, TENTH_SIDE = 162, CELL = 16, GIDS = 200 };

typedef enum Syntax { TMX, TMJ, LDTK, PNG } Syntax;

typedef struct Format {
    const char *name;
    Syntax syntax;
    const char *compression; /* NULL for numbers */
} Format;

typedef struct LevelFile {
    const Format *format;
    size_t area;
    Buffer bytes, text;
    bool is_in_data;
    uint64_t sum; /* of the last id of each layer that the bare program read */
} LevelFile;

/* ---------------------------------------------------------------- making files */

/* Runs of one tile, as in a drawn map. Upper layers are half empty. */
static uint32_t *random_gids(size_t area, int layer, TyleRandom *random)
{
    uint32_t *gids = allocate(area, sizeof *gids);
    for (size_t i = 0; i < area; i++) {
        const uint32_t fresh = 1 + tyle_random_below(random, layer > 0 ? 2 * GIDS : GIDS);
        gids[i] = i > 0 && tyle_random_below(random, 4) > 0 ? gids[i - 1] : fresh * (fresh <= GIDS);
    }
    gids[area - 1] = 1;
    return gids;
}

static void append_layer(Buffer *file, const Format *format, size_t area, int layer,
                         TyleRandom *random)
{
    const char *compression = format->compression;
    if (format->syntax == TMX) {
        append(file, "<layer><data encoding='%s' compression='%s'>", compression ? "base64" : "csv",
               compression ? compression : "");
    } else if (compression) {
        append(file, "%s{\"encoding\":\"base64\",\"compression\":\"%s\",\"data\":\"",
               layer > 0 ? "," : "", compression);
    } else {
        append(file, "%s{\"%s\":[", layer > 0 ? "," : "",
               format->syntax == LDTK ? "intGridCsv" : "data");
    }
    uint32_t *gids = random_gids(area, layer, random);
    if (compression) {
        append_gids(file, gids, area, compression);
    }
    for (size_t i = 0; !compression && i < area; i++) {
        append(file, i > 0 ? ",%u" : "%u", gids[i]);
    }
    free(gids);
    append(file, "%s", format->syntax == TMX ? "</data></layer>" : compression ? "\"}" : "]}");
}

static Buffer make_picture(int side, TyleRandom *random)
{
    const size_t area = (size_t)side * (size_t)side;
    uint32_t *gids = random_gids(area, 0, random);
    uint16_t *samples = allocate(3 * area, sizeof *samples);
    for (size_t i = 0; i < 3 * area; i++) {
        samples[i] = (uint16_t)gids[i / 3];
    }
    const Buffer file = make_png(
        &(PictureSpec){side, side, PNG_COLOR_TYPE_RGB, 8, .samples = samples, .clear = -1});
    free(samples);
    free(gids);
    return file;
}

static LevelFile make_level_file(const Format *format, int side, uint64_t seed)
{
    TyleRandom random = {seed};
    LevelFile file = {.format = format, .area = (size_t)side * (size_t)side};
    if (format->syntax == PNG) {
        file.bytes = make_picture(side, &random);
        return file;
    }
    if (format->syntax == TMX) {
        append(&file.bytes,
               "<map width='%d' height='%d' tilewidth='%d' tileheight='%d'><tileset firstgid='1'/>",
               side, side, CELL, CELL);
    } else if (format->syntax == TMJ) {
        append(&file.bytes, "{\"width\":%d,\"height\":%d,\"tilesets\":[{}],\"layers\":[", side,
               side);
    } else {
        append(&file.bytes, "{\"levels\":[{\"pxWid\":%d,\"pxHei\":%d,\"layerInstances\":[",
               side * CELL, side * CELL);
    }
    for (int layer = 0; layer < LAYERS; layer++) {
        append_layer(&file.bytes, format, file.area, layer, &random);
    }
    append(&file.bytes, "%s",
           format->syntax == TMX   ? "</map>"
           : format->syntax == TMJ ? "]}"
                                   : "]}]}");
    return file;
}

/* ---------------------------------------------------------------- the bare program */

static size_t bare_base64(const char *text, uint8_t *out)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    uint8_t values[256] = {0};
    for (uint8_t i = 0; digits[i]; i++) {
        values[(uint8_t)digits[i]] = i;
    }
    size_t size = 0;
    for (const uint8_t *at = (const uint8_t *)text; *at; at += 4) {
        const int bits =
            values[at[0]] << 18 | values[at[1]] << 12 | values[at[2]] << 6 | values[at[3]];
        out[size] = (uint8_t)(bits >> 16);
        out[size + 1] = (uint8_t)(bits >> 8);
        out[size + 2] = (uint8_t)bits;
        size += 3U - (at[2] == '=') - (at[3] == '=');
    }
    return size;
}

/* It checks nothing. One of `text` and `list` is NULL. */
static void bare_layer(LevelFile *file, const char *text, const json_t *list)
{
    const char *compression = file->format->compression;
    uint32_t *ids = allocate(file->area + 1, sizeof *ids);
    if (!text) {
        for (size_t i = 0; i < file->area; i++) {
            ids[i] = (uint32_t)json_integer_value(json_array_get(list, i));
        }
    } else if (!compression) {
        for (size_t i = 0; *text; text++) {
            if (*text == ',') {
                i++;
            } else {
                ids[i] = 10 * ids[i] + (uint32_t)(*text - '0');
            }
        }
    } else if (!*compression) {
        bare_base64(text, (uint8_t *)ids);
    } else {
        uint8_t *packed = allocate(strlen(text), 1);
        const size_t size = bare_base64(text, packed);
        uLongf room = file->area * sizeof *ids;
        if (strcmp(compression, "zstd") == 0) {
            ZSTD_decompress(ids, room, packed, size);
        } else {
            uncompress((Bytef *)ids, &room, packed, size);
        }
        free(packed);
    }
    file->sum += ids[file->area - 1];
    free(ids);
}

static void XMLCALL bare_open(void *context, const XML_Char *name, const XML_Char **attributes)
{
    (void)attributes;
    LevelFile *file = context;
    file->is_in_data = strcmp(name, "data") == 0;
    file->text.size = 0;
}

static void XMLCALL bare_close(void *context, const XML_Char *name)
{
    (void)name;
    LevelFile *file = context;
    if (file->is_in_data) {
        bare_layer(file, file->text.bytes, NULL);
    }
    file->is_in_data = false;
}

static void XMLCALL bare_characters(void *context, const XML_Char *text, int size)
{
    append_bytes(&((LevelFile *)context)->text, text, (size_t)size);
}

static void bare_json(LevelFile *file)
{
    json_t *root = json_loadb(file->bytes.bytes, file->bytes.size, 0, NULL);
    const bool is_ldtk = file->format->syntax == LDTK;
    const json_t *layers =
        is_ldtk
            ? json_object_get(json_array_get(json_object_get(root, "levels"), 0), "layerInstances")
            : json_object_get(root, "layers");
    for (size_t i = 0; i < json_array_size(layers); i++) {
        const json_t *data =
            json_object_get(json_array_get(layers, i), is_ldtk ? "intGridCsv" : "data");
        bare_layer(file, json_string_value(data), data);
    }
    json_decref(root);
}

static void load_bare(void *context)
{
    LevelFile *file = context;
    file->sum = 0;
    if (file->format->syntax == PNG) {
        png_image image = {.version = PNG_IMAGE_VERSION};
        uint8_t *pixels = allocate(file->area, 4);
        png_image_begin_read_from_memory(&image, file->bytes.bytes, file->bytes.size);
        image.format = PNG_FORMAT_RGBA;
        png_image_finish_read(&image, NULL, pixels, 0, NULL);
        file->sum = (uint64_t)LAYERS * pixels[4 * file->area - 4];
        free(pixels);
    } else if (file->format->syntax == TMX) {
        XML_Parser parser = XML_ParserCreate(NULL);
        XML_SetUserData(parser, file);
        XML_SetElementHandler(parser, bare_open, bare_close);
        XML_SetCharacterDataHandler(parser, bare_characters);
        XML_Parse(parser, file->bytes.bytes, (int)file->bytes.size, XML_TRUE);
        XML_ParserFree(parser);
    } else {
        bare_json(file);
    }
    require(file->sum == LAYERS, "the bare program misread %s", file->format->name);
}

/* ---------------------------------------------------------------- the rows */

static TyleProject *parse_level(const Buffer *bytes, const TyleAllocator *allocator)
{
    TyleError error;
    TyleProject *project = tyle_project_parse(
        bytes->bytes, bytes->size, &(TyleProjectOptions){.allocator = allocator}, &error);
    require(project, "%s", error.message);
    return project;
}

static void load_ours(void *context)
{
    tyle_project_destroy(parse_level(&((const LevelFile *)context)->bytes, NULL));
}

/* The small files differ, since a branch predictor can learn one of them by heart. */
static void load_tenths(void *context)
{
    LevelFile *tenths = context;
    for (int i = 0; i < TENTHS; i++) {
        load_ours(&tenths[i]);
    }
}

static double peak_bytes_of(const LevelFile *file)
{
    Ledger ledger;
    tyle_project_destroy(parse_level(&file->bytes, ledger_open(&ledger)));
    return (double)ledger.peak_bytes;
}

static void compare_loading(const Format *format)
{
    LevelFile large = make_level_file(format, SIDE, 0);
    LevelFile tenths[TENTHS];
    for (int i = 0; i < TENTHS; i++) {
        tenths[i] = make_level_file(format, TENTH_SIDE, (uint64_t)i + 1);
    }
    const Times times = race(load_ours, load_bare, &large);
    print_slowdown(format->name, times.ours, times.peer, 2);
    const Times growth = race_apart(load_ours, &large, load_tenths, tenths);
    print_slowdown("  beside a tenth of the cells", growth.ours, growth.peer / TENTHS, 12);
    printf("    and %.1f x their memory; at most 12 x\n",
           peak_bytes_of(&large) / peak_bytes_of(&tenths[0]));
    free(large.bytes.bytes);
    free(large.text.bytes);
    for (int i = 0; i < TENTHS; i++) {
        free(tenths[i].bytes.bytes);
    }
}

static Buffer make_tiles(Syntax syntax, int side)
{
    if (syntax == TMX) {
        return make_level_file(&(Format){"", TMX, "zlib"}, side, 0).bytes;
    }
    Buffer file = {0};
    append(&file, "{\"levels\":[{\"pxWid\":%d,\"pxHei\":%d,\"layerInstances\":[{\"gridTiles\":[",
           side * CELL, side * CELL);
    for (int i = 0; i < side * side; i++) {
        append(&file, "%s{\"px\":[%d,%d],\"t\":%d}", i > 0 ? "," : "", i % side * CELL,
               i / side * CELL, i % GIDS);
    }
    append(&file, "]}]}]}");
    return file;
}

static void count_sprite(void *context, const TyleSprite *sprite)
{
    *(size_t *)context += sprite->tile >= 0;
}

static void draw_screen(void *project)
{
    size_t count = 0;
    tyle_level_draw(tyle_project_level(project, NULL), 0,
                    &(TyleBox){800, 800, 60 * CELL, 34 * CELL}, 0, count_sprite, &count);
    require(count == (size_t)60 * 34, "a screen has %zu sprites", count);
}

static TyleProject *load_tiles(Syntax syntax, int side)
{
    Buffer file = make_tiles(syntax, side);
    TyleProject *project = parse_level(&file, NULL);
    free(file.bytes);
    return project;
}

static void compare_drawing(const char *name, Syntax syntax)
{
    TyleProject *large = load_tiles(syntax, SIDE);
    TyleProject *tenth = load_tiles(syntax, TENTH_SIDE);
    const Times times = race_apart(draw_screen, large, draw_screen, tenth);
    print_slowdown(name, times.ours, times.peer, 1.25);
    tyle_project_destroy(large);
    tyle_project_destroy(tenth);
}

void bench_levels(const Maps *maps)
{
    (void)maps;
    static const Format formats[] = {
        {"Tiled XML, CSV", TMX, NULL},     {"Tiled XML, base64", TMX, ""},
        {"Tiled XML, zlib", TMX, "zlib"},  {"Tiled XML, zstd", TMX, "zstd"},
        {"Tiled JSON, arrays", TMJ, NULL}, {"Tiled JSON, zlib", TMJ, "zlib"},
        {"LDtk IntGrids", LDTK, NULL},     {"PNG, one layer", PNG, NULL}};
    print_title("Loading five layers of 512 x 512, with a bare program as the twin");
    for (size_t i = 0; i < sizeof formats / sizeof *formats; i++) {
        compare_loading(&formats[i]);
    }
    print_title("Drawing 60 x 34 tiles, with a level of a tenth of the cells as the twin");
    compare_drawing("Tiled", TMX);
    compare_drawing("LDtk", LDTK);
}
