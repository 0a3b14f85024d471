/* Following one file's reference to another, which is read only once.
 *
 *     Reference reference;
 *     if (tyle_reference_open(loader, path, DOCUMENT_TILED_TILESET, &reference)) {
 *         reference.result = read_tileset(loader, reference.root);
 *         tyle_reference_close(loader, &reference);
 *     }
 *     return reference.result; */
#ifndef TYLE_LIB_LEVEL_INPUT_REFERENCE_H
#define TYLE_LIB_LEVEL_INPUT_REFERENCE_H

#include "document.h"
#include "files.h"

typedef struct Reference {
    char name[FILE_NAME_SIZE];
    DocumentKind kind;
    json_t *root;
    int32_t result; /* an index of what was made of the file; -1 after a fault */
    const char *holder_file, *holder_layer;
} Reference;

/* True if the file is new: it is then the loader's present file, until it is closed. Otherwise the
 * result is the one that it had before. */
bool tyle_reference_open(Loader *loader, const char *path, DocumentKind kind, Reference *reference);

void tyle_reference_close(Loader *loader, Reference *reference);

/* Notes that the present file is being read, so that a reference back to it is seen as a cycle. */
bool tyle_reference_note_present_file(Loader *loader);

#endif
