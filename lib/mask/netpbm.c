/* Masks from Netpbm pictures. A header of text comes first, and then the raster:
 *
 *              bitmap   grey   colour
 *     plain      P1      P2      P3     samples as decimal text
 *     raw        P4      P5      P6     samples as bits, bytes or pairs of bytes
 */
#include "../io/text_span.h"
#include "mask.h"

enum { GREATEST_MAXVAL = 65535 };

typedef struct Netpbm {
    TextSpan file;
    TextSpan rest; /* what has not been read */
    TyleError *error;
    bool is_raw, is_bitmap;
    int channels;
    int width, height;
    uint32_t maxval;
} Netpbm;

#define fail_in_picture(picture, at, ...)                                                          \
    tyle_fail_in_text((picture)->error, (picture)->file, (at), __VA_ARGS__)

static bool is_white(uint8_t byte)
{
    return byte == ' ' || (byte >= '\t' && byte <= '\r');
}

static bool is_all_white(TextSpan span)
{
    while (!span_is_empty(span) && is_white(*span.start)) {
        span.start++;
    }
    return span_is_empty(span);
}

/* One white space, or one comment with the CR or LF that ends it. */
static bool take_white(TextSpan *rest)
{
    if (span_is_empty(*rest) || !(is_white(*rest->start) || *rest->start == '#')) {
        return false;
    }
    if (*rest->start++ == '#') {
        while (!span_is_empty(*rest) && !is_line_end(*rest->start++)) {
        }
    }
    return true;
}

static void skip_white(TextSpan *rest)
{
    while (take_white(rest)) {
    }
}

static bool is_at_word_end(TextSpan rest)
{
    return span_is_empty(rest) || take_white(&rest);
}

static bool take_netpbm_number(TextSpan *rest, uint32_t *value)
{
    return take_digits(rest, value) && is_at_word_end(*rest);
}

static TyleStatus read_magic(Netpbm *picture)
{
    const TextSpan file = picture->file;
    const int kind = span_size(file) >= 2 && file.start[0] == 'P' ? file.start[1] - '0' : 0;
    if (kind >= 1 && kind <= 6 && is_at_word_end((TextSpan){file.start + 2, file.end})) {
        picture->rest.start += 2;
        picture->is_raw = kind > 3;
        picture->is_bitmap = kind % 3 == 1;
        picture->channels = kind % 3 == 0 ? 3 : 1;
        return TYLE_OK;
    }
    if (is_all_white(file)) {
        return tyle_fail(picture->error, TYLE_ERROR_FORMAT, "there is no picture: it is empty");
    }
    return tyle_fail(picture->error, TYLE_ERROR_FORMAT,
                     "this is no Netpbm picture, which starts with P1 to P6; convert it, as "
                     "pngtopnm does, or decode it and call tyle_mask_from_pixels");
}

static TyleStatus read_header_number(Netpbm *picture, const char *name, uint32_t most,
                                     uint32_t *value)
{
    skip_white(&picture->rest);
    const uint8_t *at = picture->rest.start;
    if (span_is_empty(picture->rest)) {
        return fail_in_picture(picture, at, "the header ends before the %s", name);
    }
    if (!take_netpbm_number(&picture->rest, value) || *value == 0) {
        return fail_in_picture(picture, at, "the %s must be a whole number above 0", name);
    }
    return *value <= most
               ? TYLE_OK
               : fail_in_picture(picture, at, "the %s is above %u", name, (unsigned)most);
}

static TyleStatus read_netpbm_header(Netpbm *picture)
{
    uint32_t width = 0;
    uint32_t height = 0;
    TyleStatus status = read_magic(picture);
    status = status == TYLE_OK ? read_header_number(picture, "width", UINT32_MAX, &width) : status;
    status =
        status == TYLE_OK ? read_header_number(picture, "height", UINT32_MAX, &height) : status;
    if (status != TYLE_OK) {
        return status;
    }
    if (!mask_fits(width, height)) {
        return tyle_fail(picture->error, TYLE_ERROR_LIMIT,
                         "the picture is too large: the limits are %d a side and %d pixels",
                         TYLE_MAX_SIDE, TYLE_MAX_CELLS);
    }
    picture->width = (int)width;
    picture->height = (int)height;
    picture->maxval = 1;
    return picture->is_bitmap
               ? TYLE_OK
               : read_header_number(picture, "maxval", GREATEST_MAXVAL, &picture->maxval);
}

static size_t sample_count(const Netpbm *picture)
{
    return (size_t)picture->width * (size_t)picture->height * (size_t)picture->channels;
}

static size_t raw_size(const Netpbm *picture)
{
    return picture->is_bitmap ? (size_t)(picture->width + 7) / 8 * (size_t)picture->height
                              : sample_count(picture) * (picture->maxval > UINT8_MAX ? 2 : 1);
}

static bool holds_raw_raster(const Netpbm *picture, TextSpan span)
{
    const size_t size = raw_size(picture);
    return span_size(span) >= size && is_all_white((TextSpan){span.start + size, span.end});
}

/* Whether nothing but spaces and a comment come before a CRLF, which it then takes. Each pass
 * through a text-mode stream puts one more CR before the LF. */
static bool take_rest_of_crlf_line(TextSpan *rest)
{
    TextSpan line;
    take_line(rest, &line);
    const TextSpan words = span_trim(line);
    rest->start = line.end;
    while (span_starts_with(*rest, "\r\r")) {
        rest->start++;
    }
    if (!span_starts_with(*rest, "\r\n")) {
        return false;
    }
    rest->start += 2;
    return span_is_empty(words) || *words.start == '#';
}

static bool has_crlf(TextSpan header)
{
    for (TextSpan line; take_line(&header, &line);) {
        if (header.start - line.end >= 2) {
            return true;
        }
    }
    return false;
}

/* One white space ends a raw header. So where CRLF ends it, the LF is either the writer's mistake
 * or the first sample, and a program that wrote CRLF may have turned each LF in the raster into two
 * bytes as well. Only an exact length, which the header's other lines agree with, settles it. */
static TyleStatus find_raw_raster(Netpbm *picture)
{
    const bool has_crlf_lines = has_crlf((TextSpan){picture->file.start, picture->rest.start});
    const size_t size = raw_size(picture);
    TextSpan after_crlf = picture->rest;
    const bool ends_in_crlf = take_rest_of_crlf_line(&after_crlf);
    take_white(&picture->rest);
    if (ends_in_crlf && (has_crlf_lines || !holds_raw_raster(picture, picture->rest))) {
        picture->rest = after_crlf;
    }
    const size_t found = span_size(picture->rest);
    if (found < size) {
        return tyle_fail(picture->error, TYLE_ERROR_FORMAT,
                         "the raster is short: %d x %d needs %lu bytes, but there are %lu",
                         picture->width, picture->height, (unsigned long)size,
                         (unsigned long)found);
    }
    if (ends_in_crlf && found > size) {
        return tyle_fail(picture->error, TYLE_ERROR_FORMAT,
                         "the header ends in CRLF and the raster is too long: the file seems to "
                         "have been written as text, so its pixels cannot be trusted");
    }
    if (!holds_raw_raster(picture, picture->rest)) {
        return tyle_fail(picture->error, TYLE_ERROR_FORMAT,
                         "more follows the raster of %d x %d: a wrong size, or a second picture",
                         picture->width, picture->height);
    }
    return TYLE_OK;
}

static TyleStatus report_short_plain_raster(const Netpbm *picture)
{
    return fail_in_picture(picture, picture->file.end,
                           "the raster is short: %d x %d needs %lu samples", picture->width,
                           picture->height, (unsigned long)sample_count(picture));
}

/* Each sample takes a byte at least, so a short file cannot make the mask large. */
static TyleStatus find_plain_raster(const Netpbm *picture)
{
    return span_size(picture->rest) < sample_count(picture) ? report_short_plain_raster(picture)
                                                            : TYLE_OK;
}

/* A bitmap's samples need no white space between them. */
static TyleStatus read_plain_sample(Netpbm *picture, uint32_t *sample)
{
    skip_white(&picture->rest);
    const uint8_t *at = picture->rest.start;
    if (span_is_empty(picture->rest)) {
        return report_short_plain_raster(picture);
    }
    if (picture->is_bitmap) {
        *sample = (uint32_t)(*picture->rest.start++ - '0');
        return *sample <= 1 ? TYLE_OK
                            : fail_in_picture(picture, at, "a bitmap's sample must be 0 or 1");
    }
    if (!take_netpbm_number(&picture->rest, sample)) {
        return fail_in_picture(picture, at, "a sample must be a whole number");
    }
    return *sample <= picture->maxval
               ? TYLE_OK
               : fail_in_picture(picture, at, "this sample is above the maxval, %u",
                                 (unsigned)picture->maxval);
}

static TyleStatus read_raw_sample(Netpbm *picture, int x, int y, uint32_t *sample)
{
    if (picture->is_bitmap) {
        /* The leftmost pixel is a byte's highest bit, and each row starts a new byte. */
        *sample = (uint32_t)*picture->rest.start >> (7 - x % 8) & 1;
        picture->rest.start += x % 8 == 7 || x == picture->width - 1;
        return TYLE_OK;
    }
    *sample = *picture->rest.start++;
    if (picture->maxval > UINT8_MAX) {
        *sample = *sample << 8 | *picture->rest.start++;
    }
    return *sample <= picture->maxval
               ? TYLE_OK
               : tyle_fail(picture->error, TYLE_ERROR_FORMAT,
                           "the pixel at (%d, %d) has a sample of %u, above the maxval, %u", x, y,
                           (unsigned)*sample, (unsigned)picture->maxval);
}

static TyleStatus read_pixel(Netpbm *picture, int x, int y, TyleCells *out)
{
    uint32_t samples[3] = {0};
    for (int i = 0; i < picture->channels; i++) {
        const TyleStatus status = picture->is_raw ? read_raw_sample(picture, x, y, &samples[i])
                                                  : read_plain_sample(picture, &samples[i]);
        if (status != TYLE_OK) {
            return status;
        }
    }
    if (picture->channels == 1) {
        samples[1] = samples[2] = samples[0];
    }
    if (picture->is_bitmap ? samples[0] == 1
                           : is_dark(samples[0], samples[1], samples[2], picture->maxval)) {
        cells_put(out, x, y);
    }
    return TYLE_OK;
}

static TyleStatus read_raster(Netpbm *picture, TyleCells *out)
{
    TyleStatus status = picture->is_raw ? find_raw_raster(picture) : find_plain_raster(picture);
    if (status == TYLE_OK &&
        !tyle_cells_reset(out, (TyleRect){0, 0, picture->width, picture->height})) {
        status = tyle_fail_memory(picture->error);
    }
    for (int y = 0; y < picture->height && status == TYLE_OK; y++) {
        for (int x = 0; x < picture->width && status == TYLE_OK; x++) {
            status = read_pixel(picture, x, y, out);
        }
    }
    skip_white(&picture->rest);
    if (status == TYLE_OK && !span_is_empty(picture->rest)) {
        return fail_in_picture(
            picture, picture->rest.start,
            "more follows the raster of %d x %d: a wrong size, or a second picture", picture->width,
            picture->height);
    }
    return status;
}

/* A text editor may put a byte-order mark before a plain picture. A raw one it has ruined. */
static TyleStatus read_picture(TextSpan input, Bytes *store, TyleCells *out, Netpbm *picture)
{
    const bool was_edited = starts_with_byte_order_mark(input);
    TyleStatus status = TYLE_OK;
    if (was_edited) {
        status = tyle_text_decode(input, &out->allocator, store, &input, picture->error);
    }
    picture->file = picture->rest = input;
    status = status == TYLE_OK ? read_netpbm_header(picture) : status;
    if (status == TYLE_OK && was_edited && picture->is_raw) {
        return tyle_fail(
            picture->error, TYLE_ERROR_FORMAT,
            "a raw picture has a byte-order mark: it seems to have been saved as text");
    }
    return status == TYLE_OK ? read_raster(picture, out) : status;
}

TyleStatus tyle_mask_parse(const void *bytes, size_t size, TyleCells *out, TyleRect *extent,
                           TyleError *error)
{
    if (!bytes || !out) {
        return cells_refuse(out, tyle_fail(error, TYLE_ERROR_ARGUMENT, "the %s NULL",
                                           bytes ? "set of cells is" : "picture's bytes are"));
    }
    TyleStatus status = tyle_check_input_size(size, error);
    if (status != TYLE_OK) {
        return cells_refuse(out, status);
    }
    Netpbm picture = {.error = error};
    Bytes store = {0};
    status = read_picture((TextSpan){bytes, (const uint8_t *)bytes + size}, &store, out, &picture);
    ARRAY_RELEASE(&out->allocator, &store);
    if (status != TYLE_OK) {
        return cells_refuse(out, status);
    }
    if (extent) {
        *extent = (TyleRect){0, 0, picture.width, picture.height};
    }
    return tyle_succeed(error);
}

TyleStatus tyle_mask_load(const char *file, TyleCells *out, TyleRect *extent, TyleError *error)
{
    if (!out) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT, "the set of cells is NULL");
    }
    Bytes bytes;
    TyleStatus status = tyle_file_read(file, &out->allocator, &bytes, error);
    if (status != TYLE_OK) {
        return cells_refuse(out, status);
    }
    status = tyle_mask_parse(bytes.items, bytes.count, out, extent, error);
    ARRAY_RELEASE(&out->allocator, &bytes);
    if (status != TYLE_OK) {
        tyle_blame_file(error, file);
    }
    return status;
}
