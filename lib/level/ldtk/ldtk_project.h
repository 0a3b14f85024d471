/* An LDtk project, with the levels of all its worlds. */
#ifndef TYLE_LIB_LEVEL_LDTK_PROJECT_H
#define TYLE_LIB_LEVEL_LDTK_PROJECT_H

#include "../input/loader.h"

void tyle_read_ldtk_project(Loader *loader, const json_t *project);

#endif
