#!/bin/sh
# The library and the games build with CMAKE_UNITY_BUILD, even as one batch, so no two files give
# one name two meanings. A macro that is defined twice is only a warning, hence -Werror.
. "$(dirname -- "$0")/common.sh"

build "$root" unity -DCMAKE_UNITY_BUILD=ON -DCMAKE_UNITY_BUILD_BATCH_SIZE=0 \
    -DCMAKE_BUILD_TYPE=None -DCMAKE_C_FLAGS='-Werror -Wno-error=shadow' -DTYLE_BUILD_TESTS=OFF
grep -q 'lib/map/grid\.c' unity/CMakeFiles/tyle.dir/Unity/unity_0_c.c || fail "There was no batch"
unity/examples/tyle-rampart --auto --seed 1 | grep -E '^You (win|lose)'
