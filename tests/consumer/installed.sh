#!/bin/sh
# installed.sh static|shared: an installed tree works once it is moved and its build is gone.
. "$(dirname -- "$0")/common.sh"
kind=$1

shared=OFF
[ "$kind" = static ] || shared=ON
build "$root" library -DCMAKE_BUILD_TYPE=None -DTYLE_BUILD_TESTS=OFF -DBUILD_SHARED_LIBS=$shared \
    -DCMAKE_INSTALL_PREFIX="$work/installed" -DCMAKE_INSTALL_LIBDIR=lib
cmake --install library
mv installed moved
rm -rf library

diff -r "$root/include/tyle" moved/include/tyle
grep -rlF -e "$root/" -e "$work" moved/lib/cmake moved/lib/pkgconfig |
    expect_none "These files name the place where they were built"
find moved/share/doc -type f ! -name '*.md' ! -name '*.svg' ! -name '*.png' |
    expect_none "These are in the doc folder, and are no part of the manual"
[ -f moved/share/doc/tyle/docs/guide.md ] || fail "The manual was not installed"
pages=$(cd moved/share/doc/tyle && printf '%s;' README.md docs/*.md)
cmake -DROOT="$work/moved/share/doc/tyle" -DPAGES="${pages%;}" -P "$root/tests/docs/links.cmake"
use_installed_tree "$work/moved"

[ "$(uname)" = Linux ] || exit 0 # the rest reads ELF

if [ "$kind" = static ]; then
    nm -g --defined-only moved/lib/libtyle.a >symbols
    grep -q ' tyle_version$' symbols
    # Names that start with two underscores are the compiler's own.
    awk 'NF == 3 && $3 !~ /^(tyle_|__)/' symbols | expect_none "These symbols lack the prefix"
    "$CC" -shared -fPIC -Imoved/include game/game.c moved/lib/libtyle.a -o plug-in.so
else
    readelf -d moved/lib/libtyle.so >dynamic
    grep -q 'SONAME.*\[libtyle\.so\.0\]' dynamic || fail "The SONAME is not libtyle.so.0"
    grep NEEDED dynamic | grep -v '\[libc\.\|\[ld-' | expect_none "The library needs more than libc"

    "$CC" -E -P moved/include/tyle/tyle.h | grep -o 'tyle_[a-z0-9_]*(' | tr -d '(' | sort >declared
    nm -D --defined-only moved/lib/libtyle.so | awk '$3 !~ /^_/ { print $3 }' | sort >exported
    diff declared exported || fail "The exports (>) are not the public calls (<)"

    [ -f moved/lib/libtyle-level.so ] || exit 0
    "$CC" -E -P moved/include/tyle/level.h | grep -o 'tyle_[a-z0-9_]*(' | tr -d '(' | sort |
        comm -23 - declared >declared-by-level
    nm -D --defined-only moved/lib/libtyle-level.so | awk '$3 !~ /^_/ { print $3 }' | sort >exported
    diff declared-by-level exported || fail "tyle-level's exports (>) are not its public calls (<)"
fi
