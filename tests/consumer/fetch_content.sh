#!/bin/sh
# The README's CMake project works as it stands, and optimises the library but not the game.
. "$(dirname -- "$0")/common.sh"
has git || skip "there is no git."

mkdir origin
tar -cf - -C "$root" CMakeLists.txt tyle.pc.in include lib | tar -xf - -C origin
git -C origin init -q
git -C origin checkout -q -b main
git -C origin add .
git -C origin -c user.name=test -c user.email=test@example.invalid -c commit.gpgsign=false \
    commit -q -m 'A release'

code_block cmake "$root/README.md" | sed "s|LIBTYLE_URL|$work/origin|" >game/CMakeLists.txt
build game host -DCMAKE_EXPORT_COMPILE_COMMANDS=ON
host/game

grep '"command".*/tyle\.dir/' host/compile_commands.json >library
grep -v ' -O2 ' library | expect_none "These were built unoptimised"
grep '"command".*/game\.dir/.* -O' host/compile_commands.json |
    expect_none "The game's own flags were changed"
