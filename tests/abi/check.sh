#!/bin/sh
# check.sh COMPILER [FLAG...]: the assertions here hold for that compiler's target. The headers need
# no C library, so a 64-bit system can check for 32 bits with nothing more installed.
set -eu
here=$(dirname -- "$0")
set -- "$@" -std=c11 -ffreestanding -fsyntax-only
if ! echo '#include <stdint.h>' | "$@" -x c -; then
    echo "Skipped: the compiler has no such target."
    exit 77
fi
exec "$@" -I"$here/../../include" "$here"/release_*.c
