/* Files that are handed to the wrong reader, known by their first bytes. */
#ifndef TYLE_LIB_IO_SIGNATURE_H
#define TYLE_LIB_IO_SIGNATURE_H

#include <tyle/base.h>

/* What the bytes seem to be, such as "a PNG picture", or NULL if they are none that it knows. */
const char *tyle_name_by_signature(const uint8_t *bytes, size_t size);

#endif
