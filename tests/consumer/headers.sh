#!/bin/sh
# headers.sh c|c++: each public header compiles alone, and twice over, without a warning.
. "$(dirname -- "$0")/common.sh"
language=$1

if [ "$language" = c ]; then
    compiler=$CC standard=c11
else
    compiler=${CXX:-c++} standard=c++11
    has "$compiler" || skip "there is no C++ compiler."
fi
set -- -x "$language" -std=$standard -Wall -Wextra -pedantic -Werror -I"$root/include"

for header in "$root"/include/tyle/*.h; do
    name=${header##*/}
    printf '#include <tyle/%s>\n' "$name" "$name" | "$compiler" "$@" -fsyntax-only -
    [ "$name" = tyle.h ] || [ "$name" = level.h ] ||
        grep -q "^#include \"$name\"" "$root/include/tyle/tyle.h" ||
        fail "tyle.h does not include $name"
done

# Declaring a call again with C linkage is an error if its header left it with C++ linkage.
if [ "$language" = c++ ]; then
    printf '#include <tyle/%s.h>\n' tyle level >all.h
    "$CC" -E -P -I"$root/include" all.h | grep -o 'tyle_[a-z0-9_]*(' | tr -d '(' >calls
    {
        cat all.h
        sed 's/.*/extern "C" decltype(&) &;/' calls
    } | "$compiler" "$@" -fsyntax-only -

    code_block cpp "$root/docs/guide.md" >sample
    "$compiler" "$@" -include tyle/tyle.h -fsyntax-only sample
fi
