#!/bin/sh
# subproject.sh add_subdirectory|FetchContent: the library builds inside another project and leaves
# it alone. game/CMakeLists.txt checks the settings; this checks what is built and installed.
. "$(dirname -- "$0")/common.sh"

# One of the two is static and one shared, and the second takes an archive as it would a release.
if [ "$1" = add_subdirectory ]; then
    build game host -DLINK_BY="$1" -DTYLE_SOURCE="$root"
else
    tar -czf tyle.tar.gz -C "$root" CMakeLists.txt tyle.pc.in include lib examples tests
    build game host -DLINK_BY="$1" -DTYLE_SOURCE="$work/tyle.tar.gz" -DBUILD_SHARED_LIBS=ON
fi
host/game

find host -name '*.o' | grep -v '/tyle\.dir/lib/\|/game\.dir/' |
    expect_none "More than the library was built"
find host -name 'CPack*' -o -name CTestTestfile.cmake -o -name compile_commands.json |
    expect_none "The host did not ask for these files"
mkdir installed
cmake --install host --prefix "$work/installed"
find installed ! -type d | expect_none "The host did not ask to install these files"
