/* Timing work, and printing the tables. */
#define _POSIX_C_SOURCE 200809L /* NOLINT(bugprone-reserved-identifier): asks for a fine clock */

#include "bench.h"

#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>

enum { FEWEST_ROUNDS = 2, MOST_ROUNDS = 7, NAME_WIDTH = 40 };

/* In seconds. A round is long enough for the clock, and slow work gets fewer of them. */
static const double SHORTEST_ROUND = 0.004;
static const double PATIENCE = 1;

_Noreturn void give_up(const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    fputs("bench: ", stderr);
    vfprintf(stderr, format, arguments);
    fputs("\n", stderr);
    va_end(arguments);
    exit(EXIT_FAILURE);
}

void *allocate(size_t count, size_t item_size)
{
    void *block = calloc(count > 0 ? count : 1, item_size);
    require(block, "out of memory");
    return block;
}

typedef struct Timer {
    Work *work;
    void *context;
    long calls; /* in a round */
    int rounds;
    double spent, best;
} Timer;

/* Times one more round, unless there have been enough. One that proves too short is run again with
 * more calls, which also warms up whatever is quick enough for that to matter. */
static void run_round(Timer *timer)
{
    if (timer->rounds >= FEWEST_ROUNDS && timer->spent > PATIENCE) {
        return;
    }
    for (;; timer->calls *= 2) {
        const clock_t start = clock();
        for (long i = 0; i < timer->calls; i++) {
            timer->work(timer->context);
        }
        const double seconds = (double)(clock() - start) / CLOCKS_PER_SEC;
        if (seconds >= SHORTEST_ROUND) {
            timer->best = fmin(timer->best, seconds / (double)timer->calls);
            timer->spent += seconds;
            timer->rounds++;
            return;
        }
    }
}

static Timer timer_for(Work *work, void *context)
{
    return (Timer){.work = work, .context = context, .calls = 1, .best = INFINITY};
}

double best_time(Work *work, void *context)
{
    Timer timer = timer_for(work, context);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        run_round(&timer);
    }
    return timer.best;
}

Times race(Work *ours, Work *peer, void *context)
{
    return race_apart(ours, context, peer, context);
}

Times race_apart(Work *ours, void *our_context, Work *peer, void *peer_context)
{
    Timer our_timer = timer_for(ours, our_context);
    Timer peer_timer = timer_for(peer, peer_context);
    for (int round = 0; round < MOST_ROUNDS; round++) {
        run_round(&our_timer);
        run_round(&peer_timer);
    }
    return (Times){our_timer.best, peer_timer.best};
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

Times per_item(Times times, size_t count)
{
    return (Times){times.ours / (double)count, times.peer / (double)count};
}

/* Twelve characters wide. */
static void print_seconds(double seconds)
{
    static const char *const units[] = {"s ", "ms", "us", "ns"};
    int unit = 0;
    for (; seconds < 1 && unit < 3; unit++) {
        seconds *= 1000;
    }
    printf("%9.*f %s", seconds < 10 ? 2 : 1, seconds, units[unit]);
}

void print_title(const char *title)
{
    printf("\n%s\n", title);
}

void print_time(const char *name, double seconds, const char *remark)
{
    printf("  %-*s", NAME_WIDTH, name);
    print_seconds(seconds);
    printf("   %s\n", remark);
}

void print_slowdown(const char *name, double hard_seconds, double easy_seconds, double at_most)
{
    const double ratio = hard_seconds / easy_seconds;
    char remark[100];
    snprintf(remark, sizeof remark, "%.2f x its twin; at most %g x: %s", ratio, at_most,
             ratio <= at_most ? "met" : "MISSED");
    print_time(name, hard_seconds, remark);
}

Score score_open(const char *title, const char *peer)
{
    printf("\n%s, beside %s\n", title, peer);
    printf("  %-*s%12s%12s%12s\n", NAME_WIDTH, "", "libtyle", "peer", "ratio");
    return (Score){.worst = INFINITY};
}

void score_case(Score *score, const char *name, Times times)
{
    const double ratio = times.peer / times.ours;
    score->cases++;
    score->log_sum += log(ratio);
    score->worst = fmin(score->worst, ratio);
    printf("  %-*s", NAME_WIDTH, name);
    print_seconds(times.ours);
    print_seconds(times.peer);
    printf("%10.1f x\n", ratio);
}

static void print_verdict(const char *name, double ratio, double required)
{
    printf("  %-*s%34.1f x", NAME_WIDTH, name, ratio);
    if (required > 0) {
        printf("   required %g x: %s", required, ratio >= required ? "met" : "MISSED");
    }
    printf("\n");
}

void score_close(const Score *score, double required_mean, double required_worst)
{
    if (score->cases == 0) {
        printf("  none of these maps suits this row\n");
        return;
    }
    print_verdict("geometric mean", exp(score->log_sum / score->cases), required_mean);
    print_verdict("worst case", score->worst, required_worst);
}
