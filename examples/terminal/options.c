#include "options.h"

#include "fail.h"
#include "screen.h"
#include "system.h"

#include <ctype.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { MOST_OPTIONS = 32, HELP_COLUMN = 24 };

static void print_help(const char *about, const Option *options)
{
    printf("Usage: %s [options]\n\n%s\n\nOptions:\n", program_name, about);
    for (const Option *option = options; option->name; option++) {
        int width = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
        width += printf("%s", option->name);
        width += option->value ? printf(" %s", option->value) : 0;
        if (width >= HELP_COLUMN) {
            putchar('\n');
            width = 0;
        }
        printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
    }
}

/* Finds the option that `argument` names. `*attached` gets the 7 of --rows=7 or -r7, or NULL. */
static const Option *find_option(const Option *options, const char *argument, const char **attached)
{
    const size_t length = strcspn(argument, "=");
    char names[512] = "";
    for (const Option *option = options; option->name; option++) {
        if (strlen(option->name) == length && strncmp(argument, option->name, length) == 0) {
            *attached = argument[length] ? argument + length + 1 : NULL;
            return option;
        }
        if (option->letter && argument[0] == '-' && argument[1] == option->letter &&
            !isalpha((unsigned char)argument[2])) {
            *attached = argument[2] ? argument + 2 : NULL;
            return option;
        }
        const size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, " %s", option->name);
    }
    fail(EXIT_BAD_OPTION, "unknown option '%.200s'; the options are%s", argument, names);
}

static bool parse_number(const Option *option, const char *text)
{
    if (option->no_limit && strcmp(text, option->no_limit) == 0) {
        *option->number = UINT64_MAX;
        return true;
    }
    uint64_t number = 0;
    for (const char *at = text; *at; at++) {
        const uint64_t digit = (uint64_t)(*at - '0');
        if (digit > 9 || number > (UINT64_MAX - digit) / 10) {
            return false;
        }
        number = number * 10 + digit;
    }
    *option->number = number;
    return number >= option->least && number <= option->most;
}

static bool parse_choice(const Option *option, const char *text)
{
    const char *word = option->value;
    for (*option->choice = 0; *word; ++*option->choice) {
        size_t same = 0;
        while (text[same] && word[same] != '|' &&
               tolower((unsigned char)text[same]) == word[same]) {
            same++;
        }
        const size_t length = strcspn(word, "|");
        if (same == length && !text[same]) {
            return true;
        }
        word += length + (word[length] == '|');
    }
    return false;
}

static bool parse_value(const Option *option, const char *text)
{
    if (option->text) {
        *option->text = text;
        return true;
    }
    return option->number ? parse_number(option, text) : parse_choice(option, text);
}

_Noreturn static void refuse_value(const Option *option, const char *text)
{
    char name[64];
    if (option->letter) {
        snprintf(name, sizeof name, "-%c/%s", option->letter, option->name);
    } else {
        snprintf(name, sizeof name, "%s", option->name);
    }
    char allowed[128];
    if (option->number) {
        snprintf(allowed, sizeof allowed, "a whole number from %" PRIu64 " to %" PRIu64 "%s%s",
                 option->least, option->most, option->no_limit ? " or " : "",
                 option->no_limit ? option->no_limit : "");
    } else {
        snprintf(allowed, sizeof allowed, "%s%s", option->text ? "a " : "",
                 option->flag ? "no value" : option->value);
    }
    if (!text) {
        fail(EXIT_BAD_OPTION, "%s needs a value: %s", name, allowed);
    }
    fail(EXIT_BAD_OPTION, "%s takes %s, not '%.200s'", name, allowed, text);
}

static void parse_arguments(char **arguments, const Option *options)
{
    while (*arguments) {
        const char *value = NULL;
        const Option *option = find_option(options, *arguments++, &value);
        if (option->flag && !value) {
            *option->flag = true;
            continue;
        }
        /* In `--save --classic` the file's name was forgotten. */
        if (!value && *arguments && strncmp(*arguments, "--", 2) != 0) {
            value = *arguments++;
        }
        if (option->flag || !value || !*value || !parse_value(option, value)) {
            refuse_value(option, value);
        }
    }
}

static void append_options(Option *all, const Option *more)
{
    size_t count = 0;
    while (all[count].name) {
        count++;
    }
    while (more->name && count < MOST_OPTIONS) {
        all[count++] = *more++;
    }
}

uint64_t read_options(char **argv, const char *about, const Option *options)
{
    uint64_t seed = system_fresh_seed();
    int color = COLOR_AUTO;
    bool help = false;
    bool version = false;
    const Option shared[] = {
        {"--seed", "N", "Play the same game again (default: a fresh one)", .number = &seed,
         .most = UINT64_MAX},
        {"--color", "auto|always|never", "Use colour (default: on a terminal)", .choice = &color},
        {"--help", NULL, "Show this help", 'h', .flag = &help},
        {"--version", NULL, "Show the version", 'v', .flag = &version},
        {0},
    };
    Option all[MOST_OPTIONS + 1] = {0};
    append_options(all, options);
    append_options(all, shared);

    argv = system_start(argv);
    parse_arguments(*argv ? argv + 1 : argv, all);
    if (help) {
        print_help(about, all);
        exit(EXIT_SUCCESS);
    }
    if (version) {
        printf("%s %s\n", program_name, tyle_version());
        exit(EXIT_SUCCESS);
    }
    screen_open((ColorMode)color);
    return seed;
}
