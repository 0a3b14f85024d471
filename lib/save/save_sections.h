/* A save's sections, in the order of their names. It is a skip list, so that finding or adding one
 * takes logarithmic time whatever the names and their order:
 *
 *     level 1   first ------------> "map" ---------------------> NULL
 *     level 0   first --> "fog" --> "map" --> "pack" --> "you" --> NULL
 */
#ifndef TYLE_LIB_SAVE_SECTIONS_H
#define TYLE_LIB_SAVE_SECTIONS_H

#include "../io/file.h"

#include <tyle/generate.h>

enum { SECTION_LEVELS = 8 };

typedef struct Section {
    struct Section *next[SECTION_LEVELS];
    uint32_t kind;
    Bytes body; /* a block of its own, so it is aligned and never moves; `items` is not NULL */
    size_t name_length;
    char name[];
} Section;

/* All zero is empty. */
typedef struct Sections {
    Section *first[SECTION_LEVELS];
    TyleRandom random; /* for levels, which nothing outside can see */
} Sections;

/* A section with no body yet, in no list; NULL if there is no memory. */
Section *tyle_section_create(const TyleAllocator *allocator, uint32_t kind, const char *name,
                             size_t name_length);

/* Frees a section, which may be NULL, and its body. */
void tyle_section_destroy(Section *section, const TyleAllocator *allocator);

/* NULL if none has the name. */
const Section *tyle_sections_find(const Sections *sections, const char *name);

/* Takes a section, and frees the one that had its name. */
void tyle_sections_put(Sections *sections, const TyleAllocator *allocator, Section *section);

void tyle_sections_release(Sections *sections, const TyleAllocator *allocator);

#endif
