/* Netpbm pictures. An input is a file. */
#include "fuzz.h"

#include "oracle/ledger.h"
#include "oracle/samples.h"

#include <string.h>

/* The mask, drawn again as grey pixels, is the same mask, and so lies within its extent. */
static void check_against_pixels(const TyleCells *mask, TyleRect extent)
{
    const size_t area = (size_t)extent.width * (size_t)extent.height;
    uint8_t *pixels = malloc(area);
    TyleCells *again = tyle_cells_create(NULL);
    require(pixels && tyle_cells_read(mask, &extent, pixels) == TYLE_OK);
    for (size_t i = 0; i < area; i++) {
        pixels[i] = pixels[i] ? 127 : 128;
    }
    require(tyle_mask_from_pixels(pixels, extent.width, extent.height, 1, (size_t)extent.width,
                                  again) == TYLE_OK);
    require(same_cells(mask, again));
    tyle_cells_destroy(again);
    free(pixels);
}

/* A line end after a picture may be refused, but it never moves a pixel. */
static void check_with_line_end(const TyleCells *mask, const uint8_t *data, size_t size)
{
    uint8_t *longer = malloc(size + 1);
    TyleCells *again = tyle_cells_create(NULL);
    require(longer != NULL);
    memcpy(longer, data, size);
    longer[size] = '\n';
    require(tyle_mask_parse(longer, size + 1, again, NULL, NULL) != TYLE_OK ||
            same_cells(mask, again));
    tyle_cells_destroy(again);
    free(longer);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    Ledger ledger;
    TyleCells *mask = tyle_cells_create(ledger_open(&ledger));
    require(tyle_cells_add(mask, 3, 3) == TYLE_OK);
    ledger.cap = ledger.bytes + 1024 + 16 * size; /* whatever size the header declares */
    TyleRect extent = {0, 0, 0, 0};
    TyleError error;
    const TyleStatus status = tyle_mask_parse(data, size, mask, &extent, &error);
    require(status == error.status);
    if (status == TYLE_OK) {
        require(extent.width > 0 && extent.height > 0);
        check_against_pixels(mask, extent);
        check_with_line_end(mask, data, size);
    } else {
        require(status == TYLE_ERROR_FORMAT || status == TYLE_ERROR_LIMIT);
        require(error.message[0] != '\0' && tyle_cells_count(mask) == 0 && extent.width == 0);
    }
    tyle_cells_destroy(mask);
    require(ledger.bytes == 0);
    return 0;
}
