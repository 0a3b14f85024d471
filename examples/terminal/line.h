/* Reading the player's commands, a whole line at a time. */
#ifndef TYLE_EXAMPLES_LINE_H
#define TYLE_EXAMPLES_LINE_H

#define NOT_RECOGNISED "Input not recognised. Try again."

/* Prints `prompt` and returns the next line, valid until the next call, or NULL at the end of
 * input.
 *
 * The line is in lower case, with one space between words and none round them. A byte that is not
 * printable ASCII becomes '~', and so does a whole line of more than 65,535 characters: no game
 * knows that command. */
const char *read_line(const char *prompt);

#endif
