/* One table of options gives both --help and what getopt_long needs. */
#include "terminal.h"

#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

enum { MOST_OPTIONS = 32, HELP_COLUMN = 24 };

static void print_help(const char *about, const Option *options)
{
    printf("Usage: %s [options]\n\n%s\n\nOptions:\n", program_name, about);
    for (const Option *option = options; option->name; option++) {
        int width = option->letter ? printf("  -%c, ", option->letter) : printf("      ");
        width += printf("--%s %s", option->name, option->value ? option->value : "");
        if (width >= HELP_COLUMN) {
            putchar('\n');
            width = 0;
        }
        printf("%*s%s\n", HELP_COLUMN - width, "", option->help);
    }
}

static bool parse_value(const Option *option, const char *text)
{
    if (option->text) {
        *option->text = text;
        return strncmp(text, "--", 2) != 0; /* in `--save --classic` the file was forgotten */
    }
    if (option->choice) {
        const char *word = option->value;
        for (*option->choice = 0; *word; ++*option->choice) {
            const size_t length = strcspn(word, "|");
            if (strlen(text) == length && strncasecmp(text, word, length) == 0) {
                return true;
            }
            word += length + (word[length] == '|');
        }
        return false;
    }
    if (option->no_limit && strcmp(text, option->no_limit) == 0) {
        *option->number = UINT64_MAX;
        return true;
    }
    errno = 0;
    *option->number = strtoull(text, NULL, 10);
    return errno == 0 && strspn(text, "0123456789") == strlen(text) &&
           *option->number >= option->least && *option->number <= option->most;
}

/* `text` is NULL if the option came without a value. */
static void set_value(const Option *option, const char *text)
{
    if (text && *text && parse_value(option, text)) {
        return;
    }
    char allowed[128];
    if (option->number) {
        snprintf(allowed, sizeof allowed, "a whole number from %" PRIu64 " to %" PRIu64 "%s%s",
                 option->least, option->most, option->no_limit ? " or " : "",
                 option->no_limit ? option->no_limit : "");
    } else {
        snprintf(allowed, sizeof allowed, "%s%s", option->text ? "a " : "", option->value);
    }
    if (!text) {
        fail(EXIT_BAD_OPTION, "--%s needs a value: %s", option->name, allowed);
    }
    fail(EXIT_BAD_OPTION, "--%s takes %s, not '%.200s'", option->name, allowed, text);
}

static void parse_arguments(char **argv, const Option *options)
{
    struct option longs[MOST_OPTIONS + 1] = {0};
    char letters[2 * MOST_OPTIONS + 3] = "+:"; /* stop at a stray word, and print nothing */
    char names[512] = "";
    for (int i = 0, length = 2; options[i].name; i++) {
        const Option *option = &options[i];
        longs[i] = (struct option){option->name, option->flag ? no_argument : required_argument,
                                   NULL, option->letter ? option->letter : 256 + i};
        if (option->letter) {
            length += sprintf(letters + length, option->flag ? "%c" : "%c:", option->letter);
        }
        snprintf(names + strlen(names), sizeof names - strlen(names), " --%s", option->name);
    }
    int argc = 0;
    while (argv[argc]) {
        argc++;
    }
    while (optind < argc) {
        const char *argument = argv[optind];
        const int found = getopt_long(argc, argv, letters, longs, NULL);
        const bool faulty = found == '?' || found == ':';
        int i = 0;
        while (longs[i].name && longs[i].val != (faulty ? optopt : found)) {
            i++;
        }
        if (!longs[i].name) {
            fail(EXIT_BAD_OPTION, "unknown option '%.200s'; the options are%s", argument, names);
        } else if (!options[i].flag) {
            set_value(&options[i], faulty ? NULL : optarg);
        } else if (faulty) {
            fail(EXIT_BAD_OPTION, "--%s takes no value", options[i].name);
        } else {
            *options[i].flag = true;
        }
    }
}

uint64_t read_options(char **argv, const char *about, const Option *options)
{
    uint64_t seed = system_fresh_seed();
    int color = COLOR_AUTO;
    bool help = false;
    bool version = false;
    const Option shared[] = {
        {"seed", "N", "Play the same game again (default: a fresh one)", .number = &seed,
         .most = UINT64_MAX},
        {"color", "auto|always|never", "Use colour (default: on a terminal)", .choice = &color},
        {"help", NULL, "Show this help", 'h', .flag = &help},
        {"version", NULL, "Show the version", 'v', .flag = &version},
    };
    Option all[MOST_OPTIONS + 1] = {0};
    size_t count = 0;
    for (; options[count].name; count++) {
        all[count] = options[count];
    }
    memcpy(all + count, shared, sizeof shared);

    parse_arguments(system_start(argv), all);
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
