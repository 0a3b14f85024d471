/* Plays the scripted game and prints each level's hash, for .ci/run to compare between platforms.
 * No hash is recorded: a release may choose differently among equally cheap paths. */
#include "proof/game.h"

#include <inttypes.h>
#include <stdio.h>

int main(void)
{
    for (size_t i = 0; i < LEVEL_COUNT; i++) {
        printf("%016" PRIx64 " %s\n", play_level(&LEVELS[i], NULL, NULL), LEVELS[i].name);
    }
    return 0;
}
