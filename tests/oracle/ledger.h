/* An allocator that keeps accounts and fails on request. It aborts if a block comes back with a
 * size other than its own. */
#ifndef TYLE_TESTS_ORACLE_LEDGER_H
#define TYLE_TESTS_ORACLE_LEDGER_H

#include <tyle/base.h>

typedef struct Ledger {
    TyleAllocator allocator;
    size_t bytes;      /* held now */
    size_t peak_bytes; /* held at once */
    size_t requests;   /* to allocate or resize, granted or not */
    size_t fail_at;    /* the request, counting from 1, that fails; 0 for none */
    size_t cap;        /* any request that would hold more bytes than this fails; 0 for no cap */
} Ledger;

/* Starts a ledger, which must then stay where it is, and returns its allocator. */
const TyleAllocator *ledger_open(Ledger *ledger);

/* Makes the nth request from now fail, counting from 1. */
void ledger_fail_in(Ledger *ledger, size_t nth);

#endif
