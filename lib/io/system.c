/* The only file that calls the system. */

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

#include "system.h"

#include <fcntl.h>
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

#ifdef _WIN32

#include <io.h>
#include <windows.h>

static const char FOLDER_ENDS[] = "/\\:";

static bool widen(const char *name, wchar_t wide[NAME_SIZE])
{
    return MultiByteToWideChar(CP_UTF8, MB_ERR_INVALID_CHARS, name, -1, wide, NAME_SIZE) > 0 ||
           fail_with(GetLastError() == ERROR_INSUFFICIENT_BUFFER ? ENAMETOOLONG : EILSEQ);
}

bool tyle_system_look_up(const char *name, Entry *entry)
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

int tyle_system_open(const char *name)
{
    wchar_t wide[NAME_SIZE];
    return widen(name, wide) ? _wopen(wide, _O_RDONLY | _O_BINARY | _O_NOINHERIT) : -1;
}

/* The new file gets the access rights that its folder hands down. */
int tyle_system_create(const char *name, const Entry *old)
{
    (void)old;
    wchar_t wide[NAME_SIZE];
    const int flags = _O_WRONLY | _O_CREAT | _O_EXCL | _O_BINARY | _O_NOINHERIT;
    return widen(name, wide) ? _wopen(wide, flags, _S_IREAD | _S_IWRITE) : -1;
}

ptrdiff_t tyle_system_read(int file, uint8_t *bytes, unsigned size)
{
    return _read(file, bytes, size);
}

ptrdiff_t tyle_system_write(int file, const uint8_t *bytes, unsigned size)
{
    return _write(file, bytes, size);
}

bool tyle_system_flush(int file)
{
    return _commit(file) == 0;
}

bool tyle_system_close(int file)
{
    return _close(file) == 0;
}

bool tyle_system_rename(const char *from, const char *to)
{
    wchar_t wide_from[NAME_SIZE];
    wchar_t wide_to[NAME_SIZE];
    return widen(from, wide_from) && widen(to, wide_to) &&
           (MoveFileExW(wide_from, wide_to, MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH) ||
            fail_with(GetLastError() == ERROR_ACCESS_DENIED       ? EACCES
                      : GetLastError() == ERROR_SHARING_VIOLATION ? EBUSY
                                                                  : EIO));
}

void tyle_system_remove(const char *name)
{
    wchar_t wide[NAME_SIZE];
    if (widen(name, wide)) {
        _wunlink(wide);
    }
}

size_t tyle_system_read_link(const char *name, char target[NAME_SIZE])
{
    (void)name;
    target[0] = '\0';
    return 0;
}

unsigned long tyle_system_process_id(void)
{
    return GetCurrentProcessId();
}

#else

#include <unistd.h>

static const char FOLDER_ENDS[] = "/";

bool tyle_system_look_up(const char *name, Entry *entry)
{
    struct stat status;
    if (stat(name, &status) != 0) {
        return false;
    }
    *entry = (Entry){S_ISREG(status.st_mode), S_ISDIR(status.st_mode), status.st_mode & 0777U,
                     (uint64_t)status.st_size};
    return true;
}

int tyle_system_open(const char *name)
{
    int file;
    do {
        file = open(name, O_RDONLY | O_CLOEXEC | O_NOCTTY);
    } while (file < 0 && errno == EINTR);
    return file;
}

int tyle_system_create(const char *name, const Entry *old)
{
    const mode_t mode = old ? (mode_t)old->permissions : 0666;
    const int file = open(name, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, mode);
    if (file >= 0 && old) {
        /* Undoes the umask. It fails only where the file system has no permissions to keep. */
        (void)fchmod(file, mode);
    }
    return file;
}

ptrdiff_t tyle_system_read(int file, uint8_t *bytes, unsigned size)
{
    return read(file, bytes, size);
}

ptrdiff_t tyle_system_write(int file, const uint8_t *bytes, unsigned size)
{
    return write(file, bytes, size);
}

bool tyle_system_flush(int file)
{
#ifdef F_FULLFSYNC
    /* On macOS, fsync stops at the drive's cache. */
    if (fcntl(file, F_FULLFSYNC) == 0) {
        return true;
    }
#endif
    return fsync(file) == 0;
}

bool tyle_system_close(int file)
{
    return close(file) == 0;
}

/* Once the name has moved there is no way back, so a folder that cannot be flushed is no error. */
bool tyle_system_rename(const char *from, const char *to)
{
    if (rename(from, to) != 0) {
        return false;
    }
    char folder_name[NAME_SIZE];
    (void)snprintf(folder_name, sizeof folder_name, "%.*s.", (int)tyle_system_folder_length(to),
                   to);
    const int folder = tyle_system_open(folder_name);
    if (folder >= 0) {
        tyle_system_flush(folder);
        tyle_system_close(folder);
    }
    return true;
}

void tyle_system_remove(const char *name)
{
    unlink(name);
}

size_t tyle_system_read_link(const char *name, char target[NAME_SIZE])
{
    const ssize_t length = readlink(name, target, NAME_SIZE);
    return length > 0 ? (size_t)length : 0;
}

unsigned long tyle_system_process_id(void)
{
    return (unsigned long)getpid();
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
