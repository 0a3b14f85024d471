#include "fail.h"

#include <ctype.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

void fail(int exit_status, const char *format, ...)
{
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    /* The text may quote an argument, and must stay one line. */
    for (char *at = text; *at; at++) {
        if (iscntrl((unsigned char)*at)) {
            *at = '?';
        }
    }
    fflush(stdout);
    fprintf(stderr, "%s: %s\n", program_name, text);
    exit(exit_status);
}

TyleStatus checked(TyleStatus status)
{
    if (status < TYLE_OK) {
        fail(EXIT_FAILURE, "%s", tyle_status_text(status));
    }
    return status;
}

void *allocated(void *object)
{
    if (!object) {
        fail(EXIT_FAILURE, "%s", tyle_status_text(TYLE_ERROR_MEMORY));
    }
    return object;
}
