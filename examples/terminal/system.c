#include "terminal.h"

#include <stdlib.h>
#include <string.h>
#include <time.h>

#ifdef _WIN32

#include <windows.h>

#include <shellapi.h>

static UINT first_code_page;

static void restore_code_page(void)
{
    SetConsoleOutputCP(first_code_page);
}

char **system_start(char **argv)
{
    first_code_page = GetConsoleOutputCP();
    SetConsoleOutputCP(CP_UTF8);
    atexit(restore_code_page);
    DWORD mode;
    if (GetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), &mode)) {
        SetConsoleMode(GetStdHandle(STD_OUTPUT_HANDLE), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }

    int count = 0;
    wchar_t **wide = allocated(CommandLineToArgvW(GetCommandLineW(), &count));
    argv = allocated(calloc((size_t)count + 1, sizeof *argv));
    for (int i = 0; i < count; i++) {
        const int size = WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, NULL, 0, NULL, NULL);
        argv[i] = allocated(malloc((size_t)size));
        WideCharToMultiByte(CP_UTF8, 0, wide[i], -1, argv[i], size, NULL, NULL);
    }
    LocalFree(wide);
    return argv;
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

uint64_t system_fresh_seed(void) /* MinGW's C library lacks timespec_get */
{
    return (uint64_t)time(NULL) << 32 ^ GetTickCount();
}

void system_pause(int milliseconds)
{
    Sleep((DWORD)milliseconds);
}

#else

#include <langinfo.h>
#include <locale.h>
#include <sys/ioctl.h>
#include <unistd.h>

char **system_start(char **argv)
{
    return argv;
}

bool system_terminal_size(int *columns, int *rows)
{
    struct winsize size;
    if (ioctl(STDOUT_FILENO, TIOCGWINSZ, &size) != 0) {
        return false;
    }
    *columns = size.ws_col ? size.ws_col : 80;
    *rows = size.ws_row ? size.ws_row : 24;
    return true;
}

bool system_shows_utf8(void)
{
    setlocale(LC_CTYPE, "");
    const bool utf8 = strcmp(nl_langinfo(CODESET), "UTF-8") == 0;
    setlocale(LC_CTYPE, "C"); /* commands are ASCII, and in Turkish "HINT" is not "hint" */
    return utf8;
}

uint64_t system_fresh_seed(void)
{
    struct timespec now = {0};
    timespec_get(&now, TIME_UTC);
    return (uint64_t)now.tv_sec << 32 ^ (uint64_t)now.tv_nsec;
}

void system_pause(int milliseconds)
{
    nanosleep(&(struct timespec){milliseconds / 1000, milliseconds % 1000 * 1000000L}, NULL);
}

#endif
