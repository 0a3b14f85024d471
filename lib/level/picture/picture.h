/* A PNG picture, as one level of one layer. */
#ifndef TYLE_LIB_LEVEL_PICTURE_PICTURE_H
#define TYLE_LIB_LEVEL_PICTURE_PICTURE_H

#include "../input/loader.h"

static inline bool is_png(TextSpan bytes)
{
    return span_starts_with(bytes, "\x89PNG");
}

void tyle_read_picture(Loader *loader, TextSpan bytes);

#endif
