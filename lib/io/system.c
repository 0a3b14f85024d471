/* The only file that calls the system. */

/* NOLINTBEGIN(bugprone-reserved-identifier): the system's headers ask for these names. */
#ifdef _WIN32
#undef _CRT_SECURE_NO_WARNINGS
#define _CRT_SECURE_NO_WARNINGS
#else
#undef _GNU_SOURCE /* which would select another strerror_r */
#undef _POSIX_C_SOURCE
#define _POSIX_C_SOURCE 200809L
#undef _DARWIN_C_SOURCE
#define _DARWIN_C_SOURCE
#undef _FILE_OFFSET_BITS
#define _FILE_OFFSET_BITS 64
#endif
/* NOLINTEND(bugprone-reserved-identifier) */

#include "system.h"

#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32

#include <io.h>
#include <windows.h>

static const char FOLDER_ENDS[] = "/\\:";

enum { LONGEST_RENAME_PAUSE_MS = 512 };

static bool widen_name(const char *name, wchar_t wide[FILE_NAME_SIZE])
{
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, name, -1, wide, FILE_NAME_SIZE) > 0 ||
           fail_with_errno(GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ);
}

static FILE *open_stream(const char *name, int flags, const char *stream_mode)
{
    wchar_t wide[FILE_NAME_SIZE];
    const int file = widen_name(name, wide)
                         ? _wopen(wide, flags | _O_BINARY | _O_NOINHERIT, _S_IREAD | _S_IWRITE)
                         : -1;
    FILE *stream = file >= 0 ? _fdopen(file, stream_mode) : NULL;
    if (file >= 0 && !stream) {
        _close(file);
    }
    return stream;
}

bool tyle_system_look_up(const char *name, FileStatus *status)
{
    wchar_t wide[FILE_NAME_SIZE];
    struct _stat64 found;
    if (!widen_name(name, wide) || _wstat64(wide, &found) != 0) {
        return false;
    }
    *status = (FileStatus){.is_plain = (found.st_mode & _S_IFMT) == _S_IFREG,
                           .is_folder = (found.st_mode & _S_IFMT) == _S_IFDIR,
                           .size = (uint64_t)found.st_size};
    return true;
}

bool tyle_system_may_write(const char *name)
{
    enum { WRITE_ACCESS = 2 };
    wchar_t wide[FILE_NAME_SIZE];
    return widen_name(name, wide) && _waccess(wide, WRITE_ACCESS) == 0;
}

FILE *tyle_system_open(const char *name)
{
    return open_stream(name, _O_RDONLY, "rb");
}

/* The new file gets the access rights that its folder hands down. */
FILE *tyle_system_create(const char *name, const FileStatus *old)
{
    (void)old;
    return open_stream(name, _O_WRONLY | _O_CREAT | _O_EXCL, "wb");
}

bool tyle_system_sync(FILE *file)
{
    return _commit(_fileno(file)) == 0;
}

/* A virus scanner holds a file open for a moment after it is written, so a refusal is tried again,
 * for about a second in all. */
bool tyle_system_rename(const char *from, const char *to)
{
    wchar_t wide_from[FILE_NAME_SIZE];
    wchar_t wide_to[FILE_NAME_SIZE];
    if (!widen_name(from, wide_from) || !widen_name(to, wide_to)) {
        return false;
    }
    const DWORD flags = MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH;
    for (DWORD pause = 1; !MoveFileExW(wide_from, wide_to, flags); pause *= 2) {
        const DWORD cause = GetLastError();
        if (cause != ERROR_ACCESS_DENIED && cause != ERROR_SHARING_VIOLATION) {
            return fail_with_errno(EIO);
        }
        if (pause > LONGEST_RENAME_PAUSE_MS) {
            return fail_with_errno(cause == ERROR_ACCESS_DENIED ? EACCES : EBUSY);
        }
        Sleep(pause);
    }
    return true;
}

void tyle_system_remove(const char *name)
{
    wchar_t wide[FILE_NAME_SIZE];
    if (widen_name(name, wide)) {
        _wunlink(wide);
    }
}

size_t tyle_system_read_link(const char *name, char target[FILE_NAME_SIZE])
{
    (void)name;
    target[0] = '\0';
    return 0;
}

unsigned long tyle_system_process_id(void)
{
    return GetCurrentProcessId();
}

bool tyle_system_describe(int cause, char *text, size_t size)
{
    return strerror_s(text, size, cause) == 0;
}

#else

#include <unistd.h>

static const char FOLDER_ENDS[] = "/";

/* Sets `result` to that of a system call, once no signal has interrupted it. */
#define RETRY_INTERRUPTED(result, call)                                                            \
    do {                                                                                           \
        (result) = (call);                                                                         \
    } while ((result) < 0 && errno == EINTR)

static int open_descriptor(const char *name, int flags, mode_t permissions)
{
    int file;
    RETRY_INTERRUPTED(file, open(name, flags | O_CLOEXEC | O_NOCTTY, permissions));
    return file;
}

static FILE *open_stream(int file, const char *stream_mode)
{
    FILE *stream = file >= 0 ? fdopen(file, stream_mode) : NULL;
    if (file >= 0 && !stream) {
        close(file);
    }
    return stream;
}

bool tyle_system_look_up(const char *name, FileStatus *status)
{
    struct stat found;
    int result;
    RETRY_INTERRUPTED(result, stat(name, &found));
    if (result == 0) {
        *status =
            (FileStatus){S_ISREG(found.st_mode), S_ISDIR(found.st_mode), found.st_mode & 0777U,
                         found.st_uid,           found.st_gid,           (uint64_t)found.st_size};
    }
    return result == 0;
}

/* Not access(), which would answer for the player where a game runs as its own user or group. */
bool tyle_system_may_write(const char *name)
{
    const int file = open_descriptor(name, O_WRONLY, 0);
    if (file >= 0) {
        close(file);
    }
    return file >= 0;
}

FILE *tyle_system_open(const char *name)
{
    return open_stream(open_descriptor(name, O_RDONLY, 0), "rb");
}

FILE *tyle_system_create(const char *name, const FileStatus *old)
{
    const int file = open_descriptor(name, O_WRONLY | O_CREAT | O_EXCL, old ? 0600 : 0666);
    if (file >= 0 && old) {
        /* Each may be refused by itself. The group goes first, so that no other is ever let in, and
         * the owner last, since only an owner may do the other two. */
        int result;
        RETRY_INTERRUPTED(result, fchown(file, (uid_t)-1, (gid_t)old->group));
        RETRY_INTERRUPTED(result, fchmod(file, (mode_t)old->permissions));
        RETRY_INTERRUPTED(result, fchown(file, (uid_t)old->owner, (gid_t)-1));
    }
    return open_stream(file, "wb");
}

static bool sync_descriptor(int file)
{
    int result = -1;
#ifdef F_FULLFSYNC
    /* On macOS, fsync stops at the drive's cache. */
    RETRY_INTERRUPTED(result, fcntl(file, F_FULLFSYNC));
#endif
    if (result != 0) {
        RETRY_INTERRUPTED(result, fsync(file));
    }
    return result == 0;
}

bool tyle_system_sync(FILE *file)
{
    return sync_descriptor(fileno(file));
}

/* Once the name has moved there is no way back, so a folder that cannot be synced is no error. */
bool tyle_system_rename(const char *from, const char *to)
{
    int result;
    RETRY_INTERRUPTED(result, rename(from, to));
    if (result != 0) {
        return false;
    }
    char folder_name[FILE_NAME_SIZE];
    (void)snprintf(folder_name, sizeof folder_name, "%.*s.", (int)tyle_system_folder_length(to),
                   to);
    const int folder = open_descriptor(folder_name, O_RDONLY, 0);
    if (folder >= 0) {
        sync_descriptor(folder);
        close(folder);
    }
    return true;
}

void tyle_system_remove(const char *name)
{
    unlink(name);
}

size_t tyle_system_read_link(const char *name, char target[FILE_NAME_SIZE])
{
    ssize_t length;
    RETRY_INTERRUPTED(length, readlink(name, target, FILE_NAME_SIZE));
    return length > 0 ? (size_t)length : 0;
}

unsigned long tyle_system_process_id(void)
{
    return (unsigned long)getpid();
}

bool tyle_system_describe(int cause, char *text, size_t size)
{
    return strerror_r(cause, text, size) == 0;
}

#endif

size_t tyle_system_folder_length(const char *name)
{
    size_t length = strlen(name);
    while (length > 0 && !strchr(FOLDER_ENDS, name[length - 1])) {
        length--;
    }
    return length;
}
