/* The names and the bytes of the files of a load. */
#ifndef TYLE_LIB_LEVEL_INPUT_FILES_H
#define TYLE_LIB_LEVEL_INPUT_FILES_H

#include "../../io/system.h"
#include "loader.h"

/* Joins a path to the folder of the present file. The name has `/` between its parts, and `..` only
 * at its start. */
bool tyle_load_join(Loader *loader, const char *path, char name[FILE_NAME_SIZE]);

/* The same as text that lives as long as the project. An empty path and an address stay as they
 * are. */
const char *tyle_load_keep_path(Loader *loader, const char *path);

/* Whether a path names something inside Tiled, rather than a file. */
bool tyle_is_editor_resource(const char *path);

/* Whether a path is a URL, or a Windows network share. */
bool tyle_is_network_address(const char *path);

/* Adds a sheet for an image, and returns its index. NO_SHEET if the path names no file. */
int32_t tyle_load_add_sheet(Loader *loader, const char *path, TylePoint size, uint32_t color_key);

/* Gets a file's bytes, which are valid until the next file's are got. The caller releases `store`,
 * whatever the outcome. */
bool tyle_load_bytes(Loader *loader, const char *name, Bytes *store, TextSpan *bytes);

#endif
