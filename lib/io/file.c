#include "file.h"

#include "../base/error.h"
#include "../base/utf8.h"
#include "system.h"

#include <stdio.h>
#include <string.h>

enum {
    LONGEST_SHOWN_NAME = 200, /* so that a message has room for the cause */
    LONGEST_TRANSFER = 1 << 24,
    MOST_TEMPORARIES = 100000,
    MOST_LINKS = 40,
    NOT_A_PLAIN_FILE = -1 /* a cause that errno lacks */
};

/* Not strerror, which need not be thread-safe, English or UTF-8. */
static const char *cause_text(int cause)
{
    static const struct {
        int cause;
        const char *text;
    } causes[] = {
        {ENOENT, "no such file or directory"},
        {ENOTDIR, "a part of its path is not a directory"},
        {EISDIR, "it is a directory"},
        {NOT_A_PLAIN_FILE, "it is not a plain file"},
        {EACCES, "permission denied"},
        {EPERM, "permission denied"},
        {EROFS, "the file system is read-only"},
        {ENOSPC, "no space left on the disk"},
#ifdef EDQUOT
        {EDQUOT, "no space left in the disk quota"},
#endif
        {EFBIG, "the file would be too large"},
        {ENAMETOOLONG, "the name is too long"},
        {EILSEQ, "the name is not UTF-8"},
        {ELOOP, "too many symbolic links"},
        {EMFILE, "too many open files"},
        {ENFILE, "too many open files"},
        {EBUSY, "it is in use"},
        {EIO, "the device failed"},
    };
    for (size_t i = 0; i < sizeof causes / sizeof *causes; i++) {
        if (causes[i].cause == cause) {
            return causes[i].text;
        }
    }
    return NULL;
}

/* A message is UTF-8, whatever the name is. The end of a long name says more than its start. */
static void show_name(const char *name, char shown[LONGEST_SHOWN_NAME + 1])
{
    if (strlen(name) > LONGEST_SHOWN_NAME) {
        name += strlen(name) - LONGEST_SHOWN_NAME;
        while (utf8_is_continuation((uint8_t)*name)) {
            name++;
        }
    }
    const size_t size = strlen(name);
    memcpy(shown, name, size + 1);
    for (size_t at = 0; (at += tyle_utf8_valid_size((uint8_t *)shown + at, size - at)) < size;) {
        shown[at] = '?';
    }
}

static TyleStatus fail_to(const char *verb, const char *name, int cause, TyleError *error)
{
    char shown[LONGEST_SHOWN_NAME + 1];
    show_name(name, shown);
    const char *text = cause_text(cause);
    return text ? tyle_fail(error, TYLE_ERROR_IO, "cannot %s %s: %s", verb, shown, text)
                : tyle_fail(error, TYLE_ERROR_IO, "cannot %s %s: system error %d", verb, shown,
                            cause);
}

static TyleStatus check_name(const char *name, TyleError *error)
{
    if (!name) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT, "the file's name is NULL");
    }
    return name[0] ? TYLE_OK : tyle_fail(error, TYLE_ERROR_IO, "the file's name is empty");
}

void tyle_blame_file(TyleError *error, const char *name)
{
    if (error) {
        char shown[LONGEST_SHOWN_NAME + 1];
        show_name(name, shown);
        tyle_fail_at(error, error->status, error->line, error->column, "%s: %s", shown,
                     error->message);
    }
}

TyleStatus tyle_check_input_size(uint64_t size, TyleError *error)
{
    return size <= MAX_INPUT_SIZE
               ? TYLE_OK
               : tyle_fail(error, TYLE_ERROR_LIMIT, "the input is too large: the limit is 1 GiB");
}

static unsigned transfer_size(size_t left)
{
    return left < LONGEST_TRANSFER ? (unsigned)left : LONGEST_TRANSFER;
}

/* Makes room for `size` bytes and one more, so that the read that finds the end has room too. */
static TyleStatus make_room(Bytes *bytes, uint64_t size, const char *name,
                            const TyleAllocator *allocator, TyleError *error)
{
    TyleStatus status = tyle_check_input_size(size, error);
    if (status == TYLE_OK && !ARRAY_RESERVE(allocator, bytes, (size_t)size + 1)) {
        status = tyle_fail_memory(error);
    }
    if (status != TYLE_OK) {
        tyle_blame_file(error, name);
    }
    return status;
}

/* `expected` is only a hint: a pipe has no size, and a file may grow. */
static TyleStatus read_to_end(int file, const char *name, uint64_t expected,
                              const TyleAllocator *allocator, Bytes *out, TyleError *error)
{
    TyleStatus status = make_room(out, expected, name, allocator, error);
    while (status == TYLE_OK) {
        const ptrdiff_t got = tyle_system_read(file, out->items + out->count,
                                               transfer_size(out->capacity - out->count));
        if (got == 0) {
            break;
        }
        if (got > 0) {
            out->count += (size_t)got;
            status = make_room(out, out->count, name, allocator, error);
        } else if (errno != EINTR) {
            status = fail_to("read", name, errno, error);
        }
    }
    return status;
}

TyleStatus tyle_file_read(const char *name, const TyleAllocator *allocator, Bytes *out,
                          TyleError *error)
{
    *out = (Bytes){0};
    TyleStatus status = check_name(name, error);
    if (status != TYLE_OK) {
        return status;
    }
    Entry entry = {0};
    if (tyle_system_look_up(name, &entry) && entry.is_folder) {
        return fail_to("read", name, EISDIR, error);
    }
    const int file = tyle_system_open(name);
    if (file < 0) {
        return fail_to("read", name, errno, error);
    }
    status = read_to_end(file, name, entry.is_plain ? entry.size : 0, allocator, out, error);
    tyle_system_close(file);
    if (status != TYLE_OK) {
        ARRAY_RELEASE(allocator, out);
        *out = (Bytes){0};
    }
    return status;
}

bool tyle_file_preview(const char *name, const TyleAllocator *allocator, Bytes *out)
{
    *out = (Bytes){0};
    Entry entry;
    if (!name || !tyle_system_look_up(name, &entry) || !entry.is_plain ||
        entry.size < LEAST_PREVIEWED_SIZE || entry.size > MAX_INPUT_SIZE ||
        !ARRAY_RESERVE(allocator, out, PREVIEW_SIZE)) {
        return false;
    }
    const int file = tyle_system_open(name);
    if (file >= 0) {
        out->count =
            tyle_system_read(file, out->items, PREVIEW_SIZE) == PREVIEW_SIZE ? PREVIEW_SIZE : 0;
        tyle_system_close(file);
    }
    if (out->count == 0) {
        ARRAY_RELEASE(allocator, out);
    }
    return out->count > 0;
}

/* Replaces a name from byte `at` on. */
static bool end_name_with(char name[NAME_SIZE], size_t at, const char *end, size_t length)
{
    if (at + length >= NAME_SIZE) {
        return fail_with(ENAMETOOLONG);
    }
    memcpy(name + at, end, length);
    name[at + length] = '\0';
    return true;
}

/* Renaming over a link would cut it, and leave the file that it points to as it was. */
static bool follow_links(const char *name, char target[NAME_SIZE])
{
    bool fits = end_name_with(target, 0, name, strlen(name));
    for (int links = 0; fits && links <= MOST_LINKS; links++) {
        char link[NAME_SIZE];
        const size_t length = tyle_system_read_link(target, link);
        if (length == 0) {
            return true;
        }
        fits = end_name_with(target, link[0] == '/' ? 0 : tyle_system_folder_length(target), link,
                             length);
    }
    return fits && fail_with(ELOOP);
}

/* Opens a file beside `target` under a name that nothing else has, or returns -1. */
static int open_temporary(const char *target, char temporary[NAME_SIZE])
{
    Entry old;
    const bool exists = tyle_system_look_up(target, &old);
    if (exists && !old.is_plain) {
        errno = old.is_folder ? EISDIR : NOT_A_PLAIN_FILE;
        return -1;
    }
    const size_t folder = tyle_system_folder_length(target);
    memcpy(temporary, target, folder);
    for (int attempt = 0; attempt < MOST_TEMPORARIES; attempt++) {
        char base[48];
        (void)snprintf(base, sizeof base, "tyle-%lu-%d.tmp", tyle_system_process_id(), attempt);
        const int file = end_name_with(temporary, folder, base, strlen(base))
                             ? tyle_system_create(temporary, exists ? &old : NULL)
                             : -1;
        if (file >= 0 || errno != EEXIST) {
            return file;
        }
    }
    return -1;
}

static bool write_all(int file, const uint8_t *bytes, size_t size)
{
    for (size_t done = 0; done < size;) {
        const ptrdiff_t put = tyle_system_write(file, bytes + done, transfer_size(size - done));
        if (put > 0) {
            done += (size_t)put;
        } else if (put == 0 || errno != EINTR) {
            return fail_with(put == 0 ? ENOSPC : errno);
        }
    }
    return true;
}

static bool write_and_close(int file, const uint8_t *bytes, size_t size)
{
    if (write_all(file, bytes, size) && tyle_system_flush(file)) {
        return tyle_system_close(file);
    }
    const int cause = errno;
    tyle_system_close(file);
    return fail_with(cause);
}

TyleStatus tyle_file_replace(const char *name, const void *bytes, size_t size, TyleError *error)
{
    const TyleStatus status = check_name(name, error);
    if (status != TYLE_OK) {
        return status;
    }
    char target[NAME_SIZE];
    char temporary[NAME_SIZE];
    const int file = follow_links(name, target) ? open_temporary(target, temporary) : -1;
    if (file < 0) {
        return fail_to("write", name, errno, error);
    }
    if (!write_and_close(file, bytes, size) || !tyle_system_rename(temporary, target)) {
        const int cause = errno;
        tyle_system_remove(temporary);
        return fail_to("write", name, cause, error);
    }
    return TYLE_OK;
}
