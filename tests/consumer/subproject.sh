#!/bin/sh
# subproject.sh static|shared: the library builds inside another project and leaves it alone.
# game/CMakeLists.txt checks the settings; this checks what is built and installed.
. "$(dirname -- "$0")/common.sh"

shared=OFF
[ "$1" = static ] || shared=ON
build game host -DLINK_BY=add_subdirectory -DTYLE_SOURCE="$root" -DBUILD_SHARED_LIBS=$shared \
    -DCMAKE_BUILD_TYPE=Debug
host/game

find host -name '*.o' | grep -v '/tyle\.dir/lib/\|/game\.dir/' |
    expect_none "More than the library was built"
find host -name 'CPack*' -o -name CTestTestfile.cmake -o -name compile_commands.json |
    expect_none "The host did not ask for these files"
cmake host -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
grep ' -O2 ' host/compile_commands.json | expect_none "The host asked for a debug build"

cmake --install host --prefix "$work/installed"
if grep -q 'level_game' host/compile_commands.json; then
    cmake --build host --target level_game
    host/level_game
fi
mv installed moved
rm -rf host
moved/bin/game
find moved ! -type d ! -name game ! -name 'libtyle.so.*' ! -name 'libtyle.*.dylib' |
    expect_none "The game does not need these files"
