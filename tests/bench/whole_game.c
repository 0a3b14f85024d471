#include "whole_game.h"

#include <math.h>
#include <stdlib.h>
#include <time.h>

enum { ROUNDS = 5, ROUNDS_WITH_PEER = 2 };

static double time_once(Work *work, void *context)
{
    const clock_t start = clock();
    work(context);
    return (double)(clock() - start) / CLOCKS_PER_SEC;
}

/* Keeps the best time of each system in each frame, so that an interruption is no slow frame. */
static void play_round(const WholeGame *game, int round, Times *best)
{
    const bool has_peer = round < ROUNDS_WITH_PEER;
    game->start(game->context);
    for (int frame = 0; frame <= game->frames; frame++) {
        game->prepare(game->context);
        for (size_t i = 0; i < game->system_count; i++, best++) {
            if (round == 0) {
                *best = (Times){INFINITY, INFINITY};
            }
            if (has_peer) {
                best->peer = fmin(best->peer, time_once(game->systems[i].peer, game->context));
            }
            best->ours = fmin(best->ours, time_once(game->systems[i].ours, game->context));
        }
        if (has_peer) {
            game->check(game->context);
        }
    }
    game->finish(game->context);
}

static Times sum_of(const Times *times, size_t count, size_t stride)
{
    Times sum = {0, 0};
    for (size_t i = 0; i < count; i++) {
        sum.ours += times[i * stride].ours;
        sum.peer += times[i * stride].peer;
    }
    return sum;
}

void time_whole_game(const WholeGame *game)
{
    const size_t systems = game->system_count;
    const size_t frames = (size_t)game->frames;
    Times *best = allocate((frames + 1) * systems, sizeof *best);
    for (int round = 0; round < ROUNDS; round++) {
        play_round(game, round, best);
    }

    const Times *warm = best + systems;
    Score score = score_open(game->title, "libtcod");
    for (size_t i = 0; i < systems; i++) {
        score_case(&score, game->systems[i].name,
                   per_item(sum_of(warm + i, frames, systems), frames));
    }
    Times slowest = {0, 0};
    for (size_t frame = 0; frame < frames; frame++) {
        const Times whole = sum_of(warm + frame * systems, systems, 1);
        slowest = (Times){fmax(slowest.ours, whole.ours), fmax(slowest.peer, whole.peer)};
    }
    score_case(&score, "ALL: the mean frame", per_item(sum_of(warm, frames * systems, 1), frames));
    score_case(&score, "ALL: the slowest frame", slowest);
    score_case(&score, "ALL: the first frame", sum_of(best, systems, 1));
    free(best);
}
