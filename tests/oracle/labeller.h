/* The labeller's validator. It looks inside the library, but calls nothing that is not exported. */
#ifndef TYLE_TESTS_ORACLE_LABELLER_H
#define TYLE_TESTS_ORACLE_LABELLER_H

#include <tyle/regions.h>

/* Works out again, cell by cell, all that the labeller of some regions keeps: labels, counts, block
 * edges and free lists. Returns what is wrong, or NULL if nothing is. */
const char *labeller_fault(const TyleRegions *regions);

#endif
