#ifndef _WIN32
/* NOLINTNEXTLINE(bugprone-reserved-identifier): this is how a program asks for POSIX. */
#define _POSIX_C_SOURCE 200809L
/* NOLINTNEXTLINE(bugprone-reserved-identifier): macOS hides the window size without it. */
#define _DARWIN_C_SOURCE
#endif

#include "system.h"

#include "fail.h"

#include <errno.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32

#include <windows.h>

#include <io.h>
#include <shellapi.h>

static UINT first_code_page;

static void restore_code_page(void)
{
    SetConsoleOutputCP(first_code_page);
}

static char *to_utf8(const wchar_t *wide)
{
    const int size = WideCharToMultiByte(CP_UTF8, 0, wide, -1, NULL, 0, NULL, NULL);
    char *text = allocated(malloc((size_t)size));
    WideCharToMultiByte(CP_UTF8, 0, wide, -1, text, size, NULL, NULL);
    return text;
}

char **system_start(char **argv)
{
    first_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);

    int count = 0;
    wchar_t **wide = allocated(CommandLineToArgvW(GetCommandLineW(), &count));
    argv = allocated(calloc((size_t)count + 1, sizeof *argv));
    for (int i = 0; i < count; i++) {
        argv[i] = to_utf8(wide[i]);
    }
    LocalFree(wide);
    return argv;
}

bool system_input_is_terminal(void)
{
    DWORD mode;
    return GetConsoleMode(GetStdHandle(STD_INPUT_HANDLE), &mode);
}

bool system_output_is_terminal(void)
{
    const HANDLE output = GetStdHandle(STD_OUTPUT_HANDLE);
    DWORD mode;
    return GetConsoleMode(output, &mode) &&
           SetConsoleMode(output, mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
}

bool system_terminal_size(int *columns, int *rows)
{
    CONSOLE_SCREEN_BUFFER_INFO info;
    if (!GetConsoleScreenBufferInfo(GetStdHandle(STD_OUTPUT_HANDLE), &info)) {
        return false;
    }
    *columns = info.srWindow.Right - info.srWindow.Left + 1;
    *rows = info.srWindow.Bottom - info.srWindow.Top + 1;
    return true;
}

bool system_shows_utf8(void)
{
    return GetConsoleOutputCP() == CP_UTF8;
}

bool system_lacks_file(const char *name)
{
    const int length = MultiByteToWideChar(CP_UTF8, 0, name, -1, NULL, 0);
    wchar_t *wide = allocated(calloc((size_t)length + 1, sizeof *wide));
    MultiByteToWideChar(CP_UTF8, 0, name, -1, wide, length);
    const bool lacks = _waccess(wide, 0) != 0 && errno == ENOENT;
    free(wide);
    return lacks;
}

uint64_t system_fresh_seed(void)
{
    return (uint64_t)time(NULL) << 32 ^ (uint64_t)GetCurrentProcessId() << 16 ^ GetTickCount();
}

void system_pause(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}

#else

#include <sys/ioctl.h>
#include <unistd.h>

char **system_start(char **argv)
{
    return argv;
}

bool system_input_is_terminal(void)
{
    return isatty(STDIN_FILENO);
}

bool system_output_is_terminal(void)
{
    const char *kind = getenv("TERM");
    return isatty(STDOUT_FILENO) && !(kind && strcmp(kind, "dumb") == 0);
}

bool system_terminal_size(int *columns, int *rows)
{
    if (!isatty(STDOUT_FILENO)) {
        return false;
    }
    struct winsize size;
    const bool known = ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) == 0 && size.ws_col && size.ws_row;
    *columns = known ? size.ws_col : 80;
    *rows = known ? size.ws_row : 24;
    return true;
}

/* Goes by the locale's name, which is right even where that locale is not installed. */
bool system_shows_utf8(void)
{
    const char *const variables[] = {"LC_ALL", "LC_CTYPE", "LANG"};
    for (size_t i = 0; i < sizeof variables / sizeof *variables; i++) {
        const char *name = getenv(variables[i]);
        if (name && *name) {
            return strstr(name, "UTF-8") || strstr(name, "utf-8") || strstr(name, "UTF8") ||
                   strstr(name, "utf8");
        }
    }
    return false;
}

bool system_lacks_file(const char *name)
{
    return access(name, F_OK) != 0 && errno == ENOENT;
}

uint64_t system_fresh_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec << 32 ^ (uint64_t)getpid() << 16 ^ (uint64_t)now.tv_nsec;
}

void system_pause(int milliseconds)
{
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

#endif
