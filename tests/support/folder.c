/* NOLINTNEXTLINE(bugprone-reserved-identifier): the system's headers ask for this name. */
#define _XOPEN_SOURCE 700

#include "support/folder.h"

#include <check.h>
#include <dirent.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char PATTERN[] = "tyle-test-XXXXXX";
static char folder_name[sizeof PATTERN];

void enter_fresh_folder(void)
{
    memcpy(folder_name, PATTERN, sizeof PATTERN);
    ck_assert(mkdtemp(folder_name) && chdir(folder_name) == 0);
}

int leave_folder(void)
{
    int count = 0;
    DIR *folder = opendir(".");
    for (const struct dirent *entry; folder && (entry = readdir(folder));) {
        count += entry->d_name[0] != '.' && remove(entry->d_name) == 0;
    }
    ck_assert(folder && closedir(folder) == 0 && chdir("..") == 0 && rmdir(folder_name) == 0);
    return count;
}

void write_file(const char *name, const void *bytes, size_t size)
{
    FILE *file = fopen(name, "wb");
    ck_assert(file && fwrite(bytes, 1, size, file) == size && fclose(file) == 0);
}
