/* The command line. A game lists its options in a table, which gives both the parser and --help. */
#ifndef TYLE_EXAMPLES_OPTIONS_H
#define TYLE_EXAMPLES_OPTIONS_H

#include <stdbool.h>
#include <stdint.h>

/* Exactly one of `flag`, `number`, `choice` and `text` says where the value goes. */
typedef struct Option {
    const char *name;  /* such as "--rows" */
    const char *value; /* such as "N"; for a choice, its words: "line|lamp|cone" */
    const char *help;
    char letter; /* of the short form, or 0 */
    bool *flag;
    uint64_t *number;
    uint64_t least, most;
    const char *no_limit; /* a word that may stand for a number, and gives UINT64_MAX */
    int *choice;          /* gets the word's place in `value`, from 0 */
    const char **text;
} Option;

/* Reads `options`, a table that ends with a NULL name, and those that both games have. Opens the
 * screen, and returns the seed. A bad option, --help and --version end the program. */
uint64_t read_options(char **argv, const char *about, const Option *options);

#endif
