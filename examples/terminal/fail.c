#include "terminal.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

/* Prints a line of UTF-8 with a '?' for each C0 or C1 control, which a terminal would obey. */
static void print_without_controls(const unsigned char *text, FILE *to)
{
    for (int bytes_to_come = 0; *text; text++) {
        if (text[0] == 0xC2 && text[1] >= 0x80 && text[1] < 0xA0) {
            bytes_to_come = 0;
            text++;
        }
        const bool continues = bytes_to_come > 0 && (*text & 0xC0) == 0x80;
        const bool control = !continues && (*text < ' ' || (*text >= 0x7F && *text < 0xA0));
        bytes_to_come =
            continues ? bytes_to_come - 1 : (*text >= 0xC2) + (*text >= 0xE0) + (*text >= 0xF0);
        fputc(control ? '?' : *text, to);
    }
    fputc('\n', to);
}

void print_line(const char *format, ...)
{
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    print_without_controls((const unsigned char *)text, stdout);
}

void fail(int exit_status, const char *format, ...)
{
    char text[8192];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(text, sizeof text, format, arguments);
    va_end(arguments);
    fflush(stdout);
    fprintf(stderr, "%s: ", program_name);
    print_without_controls((const unsigned char *)text,
                           stderr); /* it may quote what the user typed */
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
    checked(object ? TYLE_OK : TYLE_ERROR_MEMORY);
    return object;
}
