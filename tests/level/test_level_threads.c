/* Many threads may read one project. */
#include "sample_levels.h"

#include <pthread.h>

typedef struct Reading {
    const TyleProject *project;
    uint64_t hash;
} Reading;

static void *read_project(void *context)
{
    Reading *reading = context;
    TileGrid *grid = tyle_level_grid(tyle_project_level(reading->project, NULL),
                                     &(TyleLevelRule)WALLS(), 1, NULL, NULL);
    reading->hash = hash_project(reading->project) ^ tyle_grid_hash(grid);
    tyle_grid_destroy(grid);
    return NULL;
}

START_TEST(threads_agree_with_one)
{
    for (size_t index = 0; index < COUNT_OF(SAMPLE_LEVELS); index++) {
        TyleProject *project = load_sample(index, NULL, NULL);
        ck_assert_ptr_nonnull(project);
        Reading alone = {project, 0};
        Reading readings[4];
        pthread_t threads[4];
        for (size_t i = 0; i < COUNT_OF(threads); i++) {
            readings[i] = alone;
            ck_assert_int_eq(pthread_create(&threads[i], NULL, read_project, &readings[i]), 0);
        }
        read_project(&alone);
        for (size_t i = 0; i < COUNT_OF(threads); i++) {
            pthread_join(threads[i], NULL);
            ck_assert_uint_eq(readings[i].hash, alone.hash);
        }
        tyle_project_destroy(project);
    }
}
END_TEST

void add_tests(TCase *tests)
{
    tcase_add_test(tests, threads_agree_with_one);
}
