#!/bin/sh
# lib/*/*.c compiles with -Iinclude and nothing else, and links without libm. The objects
# then show that the library has no global state, and never prints, aborts or skips its allocator.
. "$(dirname -- "$0")/common.sh"

printf '%s\n' "$root"/lib/*/*.c | sed 's|.*/||' | sort | uniq -d |
    expect_none "These names are used twice, so one object file would replace the other"
"$CC" -I"$root/include" -c "$root"/lib/*/*.c
"$CC" -I"$root/include" game/game.c ./*.o -o by-hand
./by-hand

[ "$(uname)" = Linux ] || exit 0 # the rest reads ELF

# .data.rel.ro holds constant tables of pointers, which only the loader writes.
size -A ./*.o >sections
awk '/:$/ { file = $1 }
     $1 ~ /^\.t?(data|bss)/ && $1 !~ /^\.data\.rel\.ro/ && $2 > 0 { print file, $1 }' sections |
    expect_none "These objects hold writable data"

nm -A -u ./*.o >imports
grep -E ' _*(abort|assert_fail|exit|v?printf|puts|putchar|perror|stdout|stderr)$' imports |
    expect_none "The library must not print or end the program"
grep -E ' (s?rand|strtok|getenv|setlocale)$' imports | expect_none "These calls use global state"
grep -E ' (malloc|calloc|realloc|free|strdup|qsort)$' imports | grep -v '^\./alloc\.o:' |
    expect_none "These calls go round the object's allocator"
