/* A fresh working folder for a test that makes files. */
#ifndef TYLE_TESTS_SUPPORT_FOLDER_H
#define TYLE_TESTS_SUPPORT_FOLDER_H

#include <stddef.h>

void enter_fresh_folder(void);

/* Goes back, removes the folder, and returns how many files and empty folders were in it. */
int leave_folder(void);

void write_file(const char *name, const void *bytes, size_t size);

#endif
