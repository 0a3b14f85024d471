#include "save_sections.h"

#include <string.h>

enum {
    ODDS_AGAINST_RISING = 8 /* one section in this many is on the next level too */
};

static size_t block_size(size_t name_length)
{
    return sizeof(Section) + name_length + 1;
}

Section *tyle_section_create(const TyleAllocator *allocator, uint32_t kind, const char *name,
                             size_t name_length)
{
    Section *section = tyle_allocate(allocator, block_size(name_length), 1);
    if (section) {
        section->kind = kind;
        section->name_length = name_length;
        memcpy(section->name, name, name_length);
    }
    return section;
}

void tyle_section_destroy(Section *section, const TyleAllocator *allocator)
{
    if (section) {
        ARRAY_RELEASE(allocator, &section->body);
        tyle_release(allocator, section, block_size(section->name_length), 1);
    }
}

static bool comes_before(const Section *section, const char *name)
{
    return section && strcmp(section->name, name) < 0;
}

static bool is_named(const Section *section, const char *name)
{
    return section && strcmp(section->name, name) == 0;
}

const Section *tyle_sections_find(const Sections *sections, const char *name)
{
    Section *const *links = sections->first;
    for (int level = SECTION_LEVELS - 1; level >= 0; level--) {
        while (comes_before(links[level], name)) {
            links = links[level]->next;
        }
    }
    return is_named(links[0], name) ? links[0] : NULL;
}

void tyle_sections_put(Sections *sections, const TyleAllocator *allocator, Section *section)
{
    int top = 0;
    while (top < SECTION_LEVELS - 1 &&
           tyle_random_below(&sections->random, ODDS_AGAINST_RISING) == 0) {
        top++;
    }
    Section *replaced = NULL;
    Section **links = sections->first;
    for (int level = SECTION_LEVELS - 1; level >= 0; level--) {
        while (comes_before(links[level], section->name)) {
            links = links[level]->next;
        }
        if (is_named(links[level], section->name)) {
            replaced = links[level];
            links[level] = replaced->next[level];
        }
        if (level <= top) {
            section->next[level] = links[level];
            links[level] = section;
        }
    }
    tyle_section_destroy(replaced, allocator);
}

void tyle_sections_release(Sections *sections, const TyleAllocator *allocator)
{
    for (Section *section = sections->first[0]; section;) {
        Section *next = section->next[0];
        tyle_section_destroy(section, allocator);
        section = next;
    }
}
