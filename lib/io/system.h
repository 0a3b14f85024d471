/* What stdio lacks for files, the same on POSIX and Windows. Names are UTF-8. A call that fails
 * returns false or NULL, and leaves the cause in errno. One that a signal interrupts is retried. */
#ifndef TYLE_LIB_IO_SYSTEM_H
#define TYLE_LIB_IO_SYSTEM_H

#include <errno.h>
#include <stdio.h>
#include <tyle/base.h>

enum { FILE_NAME_SIZE = 4096 };

typedef struct FileStatus {
    bool is_plain, is_folder;
    uint32_t permissions, owner, group;
    uint64_t size;
} FileStatus;

static inline bool fail_with_errno(int cause)
{
    errno = cause;
    return false;
}

bool tyle_system_look_up(const char *name, FileStatus *status);

/* Whether this process may write to a plain file that exists. */
bool tyle_system_may_write(const char *name);

/* Opens a file to read. */
FILE *tyle_system_open(const char *name);

/* Makes a file to write, which must not exist yet. It is to replace `old`, unless that is NULL. On
 * POSIX it then takes its permissions, owner and group, each as far as the system permits. */
FILE *tyle_system_create(const char *name, const FileStatus *old);

/* Waits until what was written to an unbuffered stream is on the disk. */
bool tyle_system_sync(FILE *file);

/* Puts one file in another's place, atomically. */
bool tyle_system_rename(const char *from, const char *to);
void tyle_system_remove(const char *name);

/* The length of what a symbolic link points to, with no zero after it; 0 for anything else. */
size_t tyle_system_read_link(const char *name, char target[FILE_NAME_SIZE]);

/* The length of a name up to and with its last slash. */
size_t tyle_system_folder_length(const char *name);

unsigned long tyle_system_process_id(void);

/* strerror, in the form that threads may share. */
bool tyle_system_describe(int cause, char *text, size_t size);

#endif
