#include "cell_data.h"

#define ZLIB_CONST
#include <zlib.h>
#include <zstd_errors.h>

enum { GID_SIZE = 4, ZLIB_OR_GZIP = MAX_WBITS + 32 };
enum { UNCOMPRESSED, BY_ZLIB, BY_GZIP, BY_ZSTD };

enum { MOST_ZSTD_GROWTH = 32768 }; /* a block of 4 bytes may stand for 128 KiB */

void tyle_cell_decoder_release(CellDecoder *decoder)
{
    ARRAY_RELEASE(decoder->loader->allocator, &decoder->bytes);
    ZSTD_freeDCtx(decoder->zstd);
}

static bool refuse_length(Loader *loader, size_t count, bool has_more)
{
    return tyle_load_fail(loader, TYLE_ERROR_FORMAT,
                          "the data has %s than the %lu cells that its size needs",
                          has_more ? "more" : "fewer", (unsigned long)count);
}

static bool refuse_gid(Loader *loader)
{
    return tyle_load_fail(loader, TYLE_ERROR_FORMAT,
                          "a gid must be a whole number from 0 to 4294967295");
}

static bool gid_from_number(double number, uint32_t *gid)
{
    *gid = number >= 0 && number <= UINT32_MAX ? (uint32_t)number : 0;
    return *gid == number;
}

uint32_t tyle_field_gid(Loader *loader, const json_t *record)
{
    const json_t *value = field_of(record, "gid");
    double number = json_number_value(value);
    uint32_t gid = 0;
    if (value &&
        !((json_is_number(value) || tyle_parse_decimal(field_word(record, "gid"), &number)) &&
          gid_from_number(number, &gid))) {
        refuse_gid(loader);
    }
    return gid;
}

/* `most` is as many as the data could hold. */
static uint32_t *take_gids(Loader *loader, Arena *arena, size_t count, uint64_t most)
{
    if (most < count) {
        refuse_length(loader, count, false);
        return NULL;
    }
    uint32_t *gids = tyle_arena_take(arena, count, sizeof *gids);
    return load_has_memory(loader, gids != NULL) ? gids : NULL;
}

/* ---------------------------------------------------------------- numbers */

static bool read_gid_list(Loader *loader, const json_t *list, uint32_t *gids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        const json_t *value = json_array_get(list, i);
        if (!json_is_number(value) || !gid_from_number(json_number_value(value), &gids[i])) {
            return refuse_gid(loader);
        }
    }
    return json_array_size(list) == count || refuse_length(loader, count, true);
}

static bool read_gid_csv(Loader *loader, TextSpan rest, uint32_t *gids, size_t count)
{
    for (size_t i = 0; i < count; i++) {
        skip_blanks(&rest);
        const uint8_t *start = rest.start;
        uint64_t gid = 0;
        for (; !span_is_empty(rest) && is_digit(*rest.start) && gid <= UINT32_MAX; rest.start++) {
            gid = gid * 10 + (uint64_t)(*rest.start - '0');
        }
        if (rest.start == start || gid > UINT32_MAX) {
            return start == rest.end ? refuse_length(loader, count, false) : refuse_gid(loader);
        }
        gids[i] = (uint32_t)gid;
        if (!take_byte(&rest, ',')) {
            skip_blanks(&rest);
            take_byte(&rest, ',');
        }
    }
    skip_blanks(&rest);
    return span_is_empty(rest) ||
           (is_digit(*rest.start) ? refuse_length(loader, count, true) : refuse_gid(loader));
}

/* ---------------------------------------------------------------- bytes */

/* Replaces the decoder's bytes. Blanks and padding may come anywhere. */
static bool decode_base64(CellDecoder *decoder, TextSpan text)
{
    static const char digits[] = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    enum { NO_DIGIT = 0xFF };
    uint8_t values[UINT8_MAX + 1];
    memset(values, NO_DIGIT, sizeof values);
    for (uint8_t value = 0; digits[value]; value++) {
        values[(uint8_t)digits[value]] = value;
    }
    Loader *loader = decoder->loader;
    if (!load_has_memory(loader, ARRAY_RESERVE(loader->allocator, &decoder->bytes,
                                               span_size(text) / 4 * 3 + 3))) {
        return false;
    }
    uint8_t *out = decoder->bytes.items;
    uint32_t bits = 0;
    unsigned bit_count = 0;
    for (const uint8_t *at = text.start; at < text.end; at++) {
        if (values[*at] != NO_DIGIT) {
            bits = bits << 6 | values[*at];
            bit_count += 6;
            if (bit_count >= 8) {
                bit_count -= 8;
                *out++ = (uint8_t)(bits >> bit_count);
            }
        } else if (*at > ' ' && *at != '=') {
            return tyle_load_fail(loader, TYLE_ERROR_FORMAT, "the data is not base64");
        }
    }
    decoder->bytes.count = (size_t)(out - decoder->bytes.items);
    return true;
}

static bool inflate_gids(const CellDecoder *decoder, uint32_t *gids, size_t count)
{
    Loader *loader = decoder->loader;
    z_stream stream = {.next_in = decoder->bytes.items, .avail_in = (uInt)decoder->bytes.count};
    if (!load_has_memory(loader, inflateInit2(&stream, ZLIB_OR_GZIP) == Z_OK)) {
        return false;
    }
    stream.next_out = (Bytef *)gids;
    stream.avail_out = (uInt)(count * GID_SIZE);
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    if (status == Z_STREAM_END) {
        return stream.avail_out == 0 || refuse_length(loader, count, false);
    }
    if (status == Z_BUF_ERROR && stream.avail_in > 0) {
        return refuse_length(loader, count, true);
    }
    return load_has_memory(loader, status != Z_MEM_ERROR) &&
           tyle_load_fail(loader, TYLE_ERROR_FORMAT, "the compressed data is %s",
                          status == Z_BUF_ERROR ? "cut short" : "damaged");
}

static bool unzstd_gids(CellDecoder *decoder, uint32_t *gids, size_t count)
{
    Loader *loader = decoder->loader;
    decoder->zstd = decoder->zstd ? decoder->zstd : ZSTD_createDCtx();
    if (!load_has_memory(loader, decoder->zstd != NULL)) {
        return false;
    }
    const size_t size = ZSTD_decompressDCtx(decoder->zstd, gids, count * GID_SIZE,
                                            decoder->bytes.items, decoder->bytes.count);
    if (!ZSTD_isError(size) || ZSTD_getErrorCode(size) == ZSTD_error_dstSize_tooSmall) {
        return size == count * GID_SIZE || refuse_length(loader, count, ZSTD_isError(size));
    }
    return tyle_load_fail(loader, TYLE_ERROR_FORMAT, "the compressed data is damaged: %s",
                          ZSTD_getErrorName(size));
}

static bool copy_gids(const CellDecoder *decoder, uint32_t *gids, size_t count)
{
    memcpy(gids, decoder->bytes.items, count * GID_SIZE);
    return decoder->bytes.count == count * GID_SIZE || refuse_length(decoder->loader, count, true);
}

static uint32_t *read_gid_bytes(CellDecoder *decoder, const json_t *layer, TextSpan text,
                                size_t count, Arena *arena)
{
    static const uint32_t growth[] = {1, MOST_DEFLATE_GROWTH, MOST_DEFLATE_GROWTH,
                                      MOST_ZSTD_GROWTH};
    Loader *loader = decoder->loader;
    const int compression = tyle_field_choice(layer, "compression", " zlib gzip zstd ");
    if (compression < 0) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT,
                       "the compression \"%.40s\" is not zlib, gzip or zstd",
                       field_word(layer, "compression"));
        return NULL;
    }
    uint32_t *gids =
        decode_base64(decoder, text)
            ? take_gids(loader, arena, count,
                        (uint64_t)decoder->bytes.count * growth[compression] / GID_SIZE)
            : NULL;
    if (!gids || !(compression == UNCOMPRESSED ? copy_gids(decoder, gids, count)
                   : compression == BY_ZSTD    ? unzstd_gids(decoder, gids, count)
                                               : inflate_gids(decoder, gids, count))) {
        return NULL;
    }
    for (size_t i = 0; i < count; i++) {
        const uint8_t *bytes = (const uint8_t *)&gids[i];
        gids[i] = bytes[0] | (uint32_t)bytes[1] << 8 | (uint32_t)bytes[2] << 16 |
                  (uint32_t)bytes[3] << 24;
    }
    return gids;
}

uint32_t *tyle_decode_cells(CellDecoder *decoder, const json_t *layer, const json_t *data,
                            size_t count, Arena *arena)
{
    Loader *loader = decoder->loader;
    if (json_is_array(data)) {
        uint32_t *gids = take_gids(loader, arena, count, json_array_size(data));
        return gids && read_gid_list(loader, data, gids, count) ? gids : NULL;
    }
    const TextSpan text = span_of_text(json_is_string(data) ? json_string_value(data) : "");
    if (field_is(layer, "encoding", "base64")) {
        return read_gid_bytes(decoder, layer, text, count, arena);
    }
    if (tyle_field_choice(layer, "encoding", " csv ") < 0) {
        tyle_load_fail(loader, TYLE_ERROR_FORMAT, "the encoding \"%.40s\" is not csv or base64",
                       field_word(layer, "encoding"));
        return NULL;
    }
    uint32_t *gids = take_gids(loader, arena, count, span_size(text) / 2 + 1);
    return gids && read_gid_csv(loader, text, gids, count) ? gids : NULL;
}
