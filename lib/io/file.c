#include "file.h"

#include "../base/error.h"
#include "../base/utf8.h"
#include "system.h"

#include <ctype.h>
#include <string.h>

enum {
    LONGEST_SHOWN_NAME = 200, /* so that a message has room for the cause */
    MOST_TEMPORARY_NAMES = 100000,
    MOST_SYMBOLIC_LINKS = 40
};

/* The end of a long name says more than its start. */
static const char *shown_name(const char *name)
{
    if (strlen(name) > LONGEST_SHOWN_NAME) {
        name += strlen(name) - LONGEST_SHOWN_NAME;
        while (utf8_is_continuation((uint8_t)*name)) {
            name++;
        }
    }
    return name;
}

/* Puts the cause that errno holds into words. */
static TyleStatus fail_to(const char *verb, const char *name, TyleError *error)
{
    const int cause = errno;
    char text[128];
    if (!tyle_system_describe(cause, text, sizeof text)) {
        (void)snprintf(text, sizeof text, "system error %d", cause);
    }
    text[0] = (char)tolower((unsigned char)text[0]);
    errno = cause;
    return tyle_fail(error, TYLE_ERROR_IO, "cannot %s %s: %s", verb, shown_name(name), text);
}

static TyleStatus check_file_name(const char *name, TyleError *error)
{
    if (!name) {
        return tyle_fail(error, TYLE_ERROR_ARGUMENT, "the file's name is NULL");
    }
    if (!name[0]) {
        errno = ENOENT;
        return tyle_fail(error, TYLE_ERROR_IO, "the file's name is empty");
    }
    return TYLE_OK;
}

void tyle_blame_file(TyleError *error, const char *name)
{
    if (error) {
        tyle_fail_at(error, error->status, error->line, error->column, "%s: %s", shown_name(name),
                     error->message);
    }
}

TyleStatus tyle_check_input_size(uint64_t size, TyleError *error)
{
    return size <= MAX_INPUT_SIZE
               ? TYLE_OK
               : tyle_fail(error, TYLE_ERROR_LIMIT, "the input is too large: the limit is 1 GiB");
}

/* Closes a stream whose outcome is known already, and leaves errno as it was. */
static void close_quietly(FILE *file)
{
    const int cause = errno;
    (void)fclose(file);
    errno = cause;
}

/* `size` is only a hint: a pipe has none, and a file may grow. */
static TyleStatus read_to_end(FILE *file, const char *name, uint64_t size,
                              const TyleAllocator *allocator, Bytes *out, TyleError *error)
{
    for (;; size = out->count) {
        TyleStatus status = tyle_check_input_size(size, error);
        /* One byte more, so that the read that finds the end has room too. */
        if (status == TYLE_OK && !ARRAY_RESERVE(allocator, out, (size_t)size + 1)) {
            status = tyle_fail_memory(error);
        }
        if (status != TYLE_OK) {
            tyle_blame_file(error, name);
            return status;
        }
        if (feof(file)) {
            return TYLE_OK;
        }
        clearerr(file);
        out->count += fread(out->items + out->count, 1, out->capacity - out->count, file);
        if (ferror(file) && errno != EINTR) {
            return fail_to("read", name, error);
        }
    }
}

TyleStatus tyle_file_read(const char *name, const TyleAllocator *allocator, Bytes *out,
                          TyleError *error)
{
    *out = (Bytes){0};
    TyleStatus status = check_file_name(name, error);
    if (status != TYLE_OK) {
        return status;
    }
    FileStatus found = {0};
    if (tyle_system_look_up(name, &found) && found.is_folder) {
        errno = EISDIR;
        return fail_to("read", name, error);
    }
    FILE *file = tyle_system_open(name);
    if (!file) {
        return fail_to("read", name, error);
    }
    status = read_to_end(file, name, found.is_plain ? found.size : 0, allocator, out, error);
    close_quietly(file);
    if (status != TYLE_OK) {
        ARRAY_RELEASE(allocator, out);
        *out = (Bytes){0};
    }
    return status;
}

/* Replaces a name from byte `at` on. */
static bool end_name_with(char name[FILE_NAME_SIZE], size_t at, const char *end, size_t length)
{
    if (at + length >= FILE_NAME_SIZE) {
        return fail_with_errno(ENAMETOOLONG);
    }
    memcpy(name + at, end, length);
    name[at + length] = '\0';
    return true;
}

/* Renaming over a link would cut it, and leave the file that it points to as it was. realpath()
 * will not do, since it fails for a link to a file that is still to be made. */
static bool follow_links(const char *name, char target[FILE_NAME_SIZE])
{
    bool fits = end_name_with(target, 0, name, strlen(name));
    for (int links = 0; fits && links <= MOST_SYMBOLIC_LINKS; links++) {
        char link[FILE_NAME_SIZE];
        const size_t length = tyle_system_read_link(target, link);
        if (length == 0) {
            return true;
        }
        fits = end_name_with(target, link[0] == '/' ? 0 : tyle_system_folder_length(target), link,
                             length);
    }
    return fits && fail_with_errno(ELOOP);
}

/* Opens a file beside `target` under a name that nothing else has. */
static FILE *open_temporary(const char *target, const FileStatus *old,
                            char temporary[FILE_NAME_SIZE])
{
    const size_t folder = tyle_system_folder_length(target);
    memcpy(temporary, target, folder);
    for (int attempt = 0; attempt < MOST_TEMPORARY_NAMES; attempt++) {
        char base[48];
        (void)snprintf(base, sizeof base, "tyle-%lu-%d.tmp", tyle_system_process_id(), attempt);
        FILE *file = end_name_with(temporary, folder, base, strlen(base))
                         ? tyle_system_create(temporary, old)
                         : NULL;
        if (file || errno != EEXIST) {
            return file;
        }
    }
    return NULL;
}

/* Unbuffered, so that after a signal fwrite() tells how many bytes the file has got. */
static bool write_and_sync(FILE *file, const uint8_t *bytes, size_t size)
{
    setbuf(file, NULL);
    size_t done = 0;
    do {
        done += fwrite(bytes + done, 1, size - done, file);
    } while (done < size && errno == EINTR);
    return done == size && tyle_system_sync(file);
}

static bool replace_by_renaming(const char *target, const FileStatus *old, const uint8_t *bytes,
                                size_t size)
{
    char temporary[FILE_NAME_SIZE];
    FILE *file = open_temporary(target, old, temporary);
    if (!file) {
        return false;
    }
    const bool is_on_disk = write_and_sync(file, bytes, size);
    close_quietly(file);
    if (is_on_disk && tyle_system_rename(temporary, target)) {
        return true;
    }
    const int cause = errno;
    tyle_system_remove(temporary);
    return fail_with_errno(cause);
}

TyleStatus tyle_file_replace(const char *name, const void *bytes, size_t size, TyleError *error)
{
    const TyleStatus status = check_file_name(name, error);
    if (status != TYLE_OK) {
        return status;
    }
    char target[FILE_NAME_SIZE];
    if (!follow_links(name, target)) {
        return fail_to("write", name, error);
    }
    FileStatus old;
    const bool exists = tyle_system_look_up(target, &old);
    if (exists && !old.is_plain) {
        errno = old.is_folder ? EISDIR : EINVAL;
        return tyle_fail(error, TYLE_ERROR_IO, "cannot write %s: it is %s", shown_name(name),
                         old.is_folder ? "a directory" : "not a plain file");
    }
    /* A rename asks only the folder's leave, so the file's own is asked here. */
    const bool is_allowed = exists ? tyle_system_may_write(target) : errno == ENOENT;
    return is_allowed && replace_by_renaming(target, exists ? &old : NULL, bytes, size)
               ? TYLE_OK
               : fail_to("write", name, error);
}
