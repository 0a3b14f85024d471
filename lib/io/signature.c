#include "signature.h"

#include <string.h>

const char *tyle_name_by_signature(const uint8_t *bytes, size_t size)
{
    static const struct {
        char start[8];
        char name[40];
    } signatures[] = {
        {"\x89PNG", "a PNG picture"},
        {"\xFF\xD8\xFF", "a JPEG picture"},
        {"GIF8", "a GIF picture"},
        {"BM", "a BMP picture"},
        {"PK\3\4", "a ZIP archive or a spreadsheet"},
        {"\x1F\x8B", "a gzip archive"},
    };
    for (size_t i = 0; i < sizeof signatures / sizeof *signatures; i++) {
        const size_t length = strlen(signatures[i].start);
        if (size >= length && memcmp(bytes, signatures[i].start, length) == 0) {
            return signatures[i].name;
        }
    }
    return NULL;
}
