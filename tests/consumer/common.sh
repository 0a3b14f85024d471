# shellcheck shell=sh
# Sourced by each script here. It leaves them in an empty folder outside the tree, which holds a
# copy of the game that stands for someone else's project.
set -eu
root=$(CDPATH='' cd -- "$(dirname -- "$0")/../.." && pwd -P)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
trap 'exit 1' HUP INT TERM
cd "$work"
cp -R "$root/tests/consumer/game" game
export CC="${CC:-cc}" LC_ALL=C
unset CFLAGS LDFLAGS CMAKE_BUILD_TYPE DESTDIR

fail() {
    echo "$*" >&2
    exit 1
}

has() {
    command -v "$1" >/dev/null 2>&1
}

skip() {
    echo "Skipped: $*"
    exit 77
}

# Fails if stdin holds anything, and shows it under the complaint.
expect_none() { # COMPLAINT
    found=$(cat)
    [ -z "$found" ] || fail "$1:
$found"
}

code_block() { # LANGUAGE PAGE
    sed -n "/^\`\`\`$1\$/,/^\`\`\`\$/p" "$2" | grep -v '^```' || fail "$2 has no $1 block"
}

build() { # SOURCE BUILD [CMAKE_OPTION...]
    from=$1 into=$2
    shift 2
    cmake -S "$from" -B "$into" "$@"
    cmake --build "$into"
}

# Links and runs the game against the tree at PREFIX, by pkg-config and by find_package, and plays
# the examples there.
use_installed_tree() { # PREFIX
    pc_folder=$(dirname "$(find "$1" -name tyle.pc)")
    flags=$(PKG_CONFIG_LIBDIR=$pc_folder PKG_CONFIG_PATH='' pkg-config --cflags --libs tyle)
    # shellcheck disable=SC2086 # a list of flags
    "$CC" game/game.c $flags -Wl,-rpath,"$pc_folder/.." -o by-pkg-config
    [ "$(./by-pkg-config)" = "$(pkg-config --modversion "$pc_folder/tyle.pc")" ] ||
        fail "tyle.pc and the library disagree on the version"

    rm -rf by-find-package
    build game by-find-package -DLINK_BY=find_package -DCMAKE_PREFIX_PATH="$1"
    grep -q "^tyle_DIR:PATH=$1/" by-find-package/CMakeCache.txt || fail "found another libtyle"
    by-find-package/game

    if [ -f "$pc_folder/tyle-level.pc" ]; then
        flags=$(PKG_CONFIG_PATH=$pc_folder pkg-config --cflags --libs tyle-level)
        # shellcheck disable=SC2086 # a list of flags
        "$CC" game/level_game.c $flags -Wl,-rpath,"$pc_folder/.." -o level-by-pkg-config
        ./level-by-pkg-config
        cmake --build by-find-package --target level_game
        by-find-package/level_game
        "$1/bin/tyle-level" --help
    fi

    for example in tyle tyle-rampart; do
        echo q | "$1/bin/$example" --seed 1 >screen
        [ -s screen ] || fail "$example drew nothing"
    done
}
