/* Watches a scripted game. It hashes every answer, and when a call runs out of memory it checks
 * that nothing changed and has the call made again. It ends the program at any breach. */
#ifndef TYLE_TESTS_PROOF_REFEREE_H
#define TYLE_TESTS_PROOF_REFEREE_H

#include <tyle/tyle.h>

enum { MOST_CALLS = 4096 };

/* The state of the world before each call of a game. The first game writes it, and a replay in
 * which an allocation fails is held to it. */
typedef struct Journal {
    bool is_written;
    uint64_t states[MOST_CALLS];
} Journal;

typedef struct Referee {
    uint64_t hash;
    TyleStatus status; /* of the last call */
    TyleError error;   /* for the calls that take one */
    const char *call;
    size_t call_count;
    bool has_retried;
    Journal *journal; /* NULL: no call may fail */
    uint64_t (*hash_world)(const void *context);
    const void *context;
} Referee;

/* Makes a call that returns a status. As it may be made twice, its arguments must have no side
 * effects. After a failure `out_size` must be 0: the size of the container that the call fills. */
#define TRY_TO_FILL(referee, call, out_size)                                                       \
    for (begin_call(referee, #call); must_retry(referee, call);) {                                 \
        require(referee, (out_size) == 0, "left something in `out`");                              \
    }
#define TRY(referee, call) TRY_TO_FILL(referee, call, 0)

/* The same for calls that return a new object, and for those of them that take referee->error. */
#define MAKE(referee, object, call) TRY(referee, ((object) = (call)) ? TYLE_OK : TYLE_ERROR_MEMORY)
#define MAKE_OR_EXPLAIN(referee, object, call)                                                     \
    TRY(referee, ((object) = (call)) ? TYLE_OK : (referee)->error.status)

void begin_call(Referee *referee, const char *call);
bool must_retry(Referee *referee, TyleStatus status);
void require(const Referee *referee, bool condition, const char *complaint);

/* These hash values, never their bytes in memory, which differ from machine to machine. */
void hash_number(uint64_t *hash, int64_t number);
void hash_real(uint64_t *hash, double real);
void hash_point(uint64_t *hash, TylePoint point);
void hash_bytes(uint64_t *hash, const void *bytes, size_t size);
void hash_text(uint64_t *hash, const char *text);
void hash_cells(uint64_t *hash, const TyleCells *cells);
void hash_path(uint64_t *hash, const TylePath *path);
void hash_grid(uint64_t *hash, const TileGrid *grid);
void hash_memory(uint64_t *hash, const TyleMemory *memory);
void hash_inventory(uint64_t *hash, const TyleInventory *inventory);
void hash_save(uint64_t *hash, const TyleSave *save);

#endif
