/* The only file that calls the system. Its first half gives POSIX and Windows the same few calls,
 * which report failure through errno, and its second half is written in those. */

/* NOLINTBEGIN(bugprone-reserved-identifier): the system's headers ask for these names. */
#ifdef _WIN32
#undef _CRT_SECURE_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
#else
#undef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#undef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE
#undef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif
/* NOLINTEND(bugprone-reserved-identifier) */

#include "file.h"

#include "../base/error.h"
#include "../base/utf8.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

enum {
    NAME_SIZE = 4096,
    LONGEST_SHOWN_NAME = 200, /* so that a message has room for the cause */
    LONGEST_TRANSFER = 1 << 24,
    MOST_TEMPORARIES = 100000,
    MOST_LINKS = 40,
    NOT_A_PLAIN_FILE = -1 /* a cause that errno lacks */
};

typedef struct Entry {
    bool is_plain, is_folder;
    unsigned permissions;
    uint64_t size;
} Entry;

static size_t folder_length(const char *name);

static bool fail_with(int cause)
{
    errno = cause;
    return false;
}

#ifdef _WIN32

#include <io.h>
#include <windows.h>

static const char FOLDER_ENDS[] = "/\\:";

static bool widen(const char *name, wchar_t wide[NAME_SIZE])
{
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, name, -1, wide, NAME_SIZE) > 0 ||
           fail_with(GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ);
}

static bool look_up(const char *name, Entry *entry)
{
    wchar_t wide[NAME_SIZE];
    struct _stat64 status;
    if (!widen(name, wide) || _wstat64(wide, &status) != 0) {
        return false;
    }
    *entry = (Entry){(status.st_mode & _S_IFMT) == _S_IFREG, (status.st_mode & _S_IFMT) == _S_IFDIR,
                     0, (uint64_t)status.st_size};
    return true;
}

static int open_to_read(const char *name)
{
    wchar_t wide[NAME_SIZE];
    return widen(name, wide) ? _wopen(wide, _O_RDONLY | _O_BINARY | _O_NOINHERIT) : -1;
}

/* The new file gets the access rights that its folder hands down. */
static int open_new(const char *name, const Entry *old)
{
    (void)old;
    wchar_t wide[NAME_SIZE];
    const int flags = _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT;
    return widen(name, wide) ? _wopen(wide, flags, _S_IREAD | _S_IWRITE) : -1;
}

static ptrdiff_t read_some(int file, uint8_t *bytes, unsigned size)
{
    return _read(file, bytes, size);
}

static ptrdiff_t write_some(int file, const uint8_t *bytes, unsigned size)
{
    return _write(file, bytes, size);
}

static bool flush_file(int file)
{
    return _commit(file) == 0;
}

static bool close_file(int file)
{
    return _close(file) == 0;
}

static bool move_over(const char *from, const char *to)
{
    wchar_t wide_from[NAME_SIZE];
    wchar_t wide_to[NAME_SIZE];
    return widen(from, wide_from) && widen(to, wide_to) &&
           (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
            fail_with(GetLastError() == ERROR_ACCESS_DENIED       ? EACCES
                      : GetLastError() == ERROR_SHARING_VIOLATION ? EBUSY
                                                                  : EIO));
}

static void remove_file(const char *name)
{
    wchar_t wide[NAME_SIZE];
    if (widen(name, wide)) {
        _wunlink(wide);
    }
}

static size_t read_link(const char *name, char target[NAME_SIZE])
{
    (void)name;
    target[0] = '\0';
    return 0;
}

static unsigned long process_id(void)
{
    return GetCurrentProcessId();
}

#else

#include <unistd.h>

static const char FOLDER_ENDS[] = "/";

static bool look_up(const char *name, Entry *entry)
{
    struct stat status;
    if (stat(name, &status) != 0) {
        return false;
    }
    *entry = (Entry){S_ISREG(status.st_mode), S_ISDIR(status.st_mode), status.st_mode & 0777U,
                     (uint64_t)status.st_size};
    return true;
}

static int open_to_read(const char *name)
{
    int file;
    do {
        file = open(name, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    } while (file < 0 && errno == EINTR);
    return file;
}

/* The new file is never more open than `old`, if there is one. */
static int open_new(const char *name, const Entry *old)
{
    const mode_t mode = old ? (mode_t)old->permissions : 0666;
    const int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file >= 0 && old) {
        /* Undoes the umask. It fails only where the file system has no permissions to keep. */
        (void)fchmod(file, mode);
    }
    return file;
}

static ptrdiff_t read_some(int file, uint8_t *bytes, unsigned size)
{
    return read(file, bytes, size);
}

static ptrdiff_t write_some(int file, const uint8_t *bytes, unsigned size)
{
    return write(file, bytes, size);
}

static bool flush_file(int file)
{
#ifdef F_FULLFSYNC
    /* On macOS, fsync stops at the drive's cache. */
    if (fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(file) == 0;
}

static bool close_file(int file)
{
    return close(file) == 0;
}

/* Once the name has moved there is no way back, so a folder that cannot be flushed is no error. */
static bool move_over(const char *from, const char *to)
{
    if (rename(from, to) != 0) {
        return false;
    }
    char folder_name[NAME_SIZE];
    (void)snprintf(folder_name, sizeof folder_name, "%.*s.", (int)folder_length(to), to);
    const int folder = open_to_read(folder_name);
    if (folder >= 0) {
        flush_file(folder);
        close_file(folder);
    }
    return true;
}

static void remove_file(const char *name)
{
    unlink(name);
}

/* The length of what a symbolic link points to, with no zero after it; 0 for anything else. */
static size_t read_link(const char *name, char target[NAME_SIZE])
{
    const ssize_t length = readlink(name, target, NAME_SIZE);
    return length > 0 ? (size_t)length : 0;
}

static unsigned long process_id(void)
{
    return (unsigned long)getpid();
}

#endif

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
        const ptrdiff_t got =
            read_some(file, out->items + out->count, transfer_size(out->capacity - out->count));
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
    if (look_up(name, &entry) && entry.is_folder) {
        return fail_to("read", name, EISDIR, error);
    }
    const int file = open_to_read(name);
    if (file < 0) {
        return fail_to("read", name, errno, error);
    }
    status = read_to_end(file, name, entry.is_plain ? entry.size : 0, allocator, out, error);
    close_file(file);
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
    if (!name || !look_up(name, &entry) || !entry.is_plain || entry.size < LEAST_PREVIEWED_SIZE ||
        entry.size > MAX_INPUT_SIZE || !ARRAY_RESERVE(allocator, out, PREVIEW_SIZE)) {
        return false;
    }
    const int file = open_to_read(name);
    if (file >= 0) {
        out->count = read_some(file, out->items, PREVIEW_SIZE) == PREVIEW_SIZE ? PREVIEW_SIZE : 0;
        close_file(file);
    }
    if (out->count == 0) {
        ARRAY_RELEASE(allocator, out);
    }
    return out->count > 0;
}

/* The length of a name up to and with its last slash. */
static size_t folder_length(const char *name)
{
    size_t length = strlen(name);
    while (length > 0 && !strchr(FOLDER_ENDS, name[length - 1])) {
        length--;
    }
    return length;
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
        const size_t length = read_link(target, link);
        if (length == 0) {
            return true;
        }
        fits = end_name_with(target, link[0] == '/' ? 0 : folder_length(target), link, length);
    }
    return fits && fail_with(ELOOP);
}

/* Opens a file beside `target` under a name that nothing else has, or returns -1. */
static int open_temporary(const char *target, char temporary[NAME_SIZE])
{
    Entry old;
    const bool exists = look_up(target, &old);
    if (exists && !old.is_plain) {
        errno = old.is_folder ? EISDIR : NOT_A_PLAIN_FILE;
        return -1;
    }
    const size_t folder = folder_length(target);
    memcpy(temporary, target, folder);
    for (int attempt = 0; attempt < MOST_TEMPORARIES; attempt++) {
        char base[48];
        (void)snprintf(base, sizeof base, "tyle-%lu-%d.tmp", process_id(), attempt);
        const int file = end_name_with(temporary, folder, base, strlen(base))
                             ? open_new(temporary, exists ? &old : NULL)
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
        const ptrdiff_t put = write_some(file, bytes + done, transfer_size(size - done));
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
    if (write_all(file, bytes, size) && flush_file(file)) {
        return close_file(file);
    }
    const int cause = errno;
    close_file(file);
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
    if (!write_and_close(file, bytes, size) || !move_over(temporary, target)) {
        const int cause = errno;
        remove_file(temporary);
        return fail_to("write", name, cause, error);
    }
    return TYLE_OK;
}
