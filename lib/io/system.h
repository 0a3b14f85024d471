/* The system's calls on files, the same for POSIX and Windows. Names are UTF-8. A call that fails
 * returns false or -1, and leaves the cause in errno. */
#ifndef TYLE_LIB_IO_SYSTEM_H
#define TYLE_LIB_IO_SYSTEM_H

#include <errno.h>
#include <tyle/base.h>

enum { NAME_SIZE = 4096 };

typedef struct Entry {
    bool is_plain, is_folder;
    unsigned permissions;
    uint64_t size;
} Entry;

static inline bool fail_with(int cause)
{
    errno = cause;
    return false;
}

bool tyle_system_look_up(const char *name, Entry *entry);

/* Opens a file to read. */
int tyle_system_open(const char *name);

/* Makes a file to write, which must not exist yet. It is to replace `old`, unless that is NULL, and
 * on POSIX takes its permissions. */
int tyle_system_create(const char *name, const Entry *old);

/* These two may move fewer bytes than they are asked to. */
ptrdiff_t tyle_system_read(int file, uint8_t *bytes, unsigned size);
ptrdiff_t tyle_system_write(int file, const uint8_t *bytes, unsigned size);

/* Waits until what was written is on the disk. */
bool tyle_system_flush(int file);
bool tyle_system_close(int file);

/* Puts one file in another's place, atomically. */
bool tyle_system_rename(const char *from, const char *to);
void tyle_system_remove(const char *name);

/* The length of what a symbolic link points to, with no zero after it; 0 for anything else. */
size_t tyle_system_read_link(const char *name, char target[NAME_SIZE]);

/* The length of a name up to and with its last slash. */
size_t tyle_system_folder_length(const char *name);

unsigned long tyle_system_process_id(void);

#endif
