# shellcheck shell=sh
# What the run scripts share. Source it from a POSIX shell:
#
#   provide NEED...                      installs those of the needs that are missing
#   build_quietly ROOT BUILD TARGET [CMAKE_OPTION...]
#
# Neither reads stdin or writes to stdout, which belong to the program that is about to start.

compiles() { # COMPILER LANGUAGE SOURCE [FLAG...]
    probe_compiler=$1 probe_language=$2 probe_source=$3
    shift 3
    probe_folder=$(mktemp -d) || return
    probe_status=0
    # shellcheck disable=SC2086 # CC may hold a launcher or flags
    printf '%b\n' "$probe_source" |
        $probe_compiler -x "$probe_language" - -o "$probe_folder/probe" "$@" || probe_status=$?
    rm -rf "$probe_folder"
    return "$probe_status"
}

# A compiler is tried, not just looked for: it can be installed without its headers or runtime.
is_present() {
    case $1 in
    cc) compiles "${CC:-cc}" c '#include <stdio.h>\nint main(void) { return 0; }' ;;
    c++) compiles "${CXX:-c++}" c++ '#include <cstdio>\nint main() {}' ;;
    libfuzzer)
        compiles clang c 'int LLVMFuzzerTestOneInput(void) { return 0; }' \
            -fsanitize=fuzzer,address,undefined
        ;;
    make) command -v make || command -v ninja ;;
    check | libtcod) pkg-config --exists "$1" ;;
    opencv) # Debian's split packages have no .pc file
        pkg-config --exists opencv4 || test -f /usr/include/opencv4/opencv2/imgproc.hpp
        ;;
    *) command -v "$1" ;;
    esac </dev/null >/dev/null 2>&1
}

packages_for() { # MANAGER NEED
    case $1:$2 in
    apt-get:cc) echo gcc libc6-dev ;;
    brew:cc | brew:c++ | brew:libfuzzer) echo llvm ;;
    *:cc) echo gcc ;;
    dnf:c++) echo gcc-c++ ;;
    pacman:c++) echo gcc ;;
    *:c++) echo g++ ;;
    apt-get:libfuzzer) echo clang libclang-rt-dev ;;
    *:libfuzzer) echo clang compiler-rt ;;
    dnf:pkg-config) echo pkgconf-pkg-config ;;
    pacman:pkg-config | brew:pkg-config) echo pkgconf ;;
    dnf:check | dnf:libtcod | dnf:opencv) echo "$2-devel" ;;
    apt-get:libtcod) echo libtcod-dev ;;
    apt-get:opencv) echo libopencv-imgproc-dev ;;
    *) echo "$2" ;;
    esac
}

package_manager() {
    for manager in apt-get dnf pacman brew; do
        if command -v "$manager" >/dev/null 2>&1; then
            echo "$manager"
            return
        fi
    done
}

say_and_run() {
    echo "Running: $*" >&2
    "$@" </dev/null >&2
}

as_root() {
    if [ "$(id -u)" = 0 ]; then
        say_and_run "$@"
    elif command -v sudo >/dev/null 2>&1; then
        say_and_run sudo "$@"
    else
        echo "Installing needs root, and there is no sudo." >&2
        return 1
    fi
}

install_packages() { # MANAGER PACKAGE...
    installer=$1
    shift
    case $installer in
    apt-get)
        # One unreachable source fails the update, though the others may have all that is needed.
        as_root apt-get update -qq || true
        as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y \
            --no-install-recommends "$@"
        ;;
    dnf) as_root dnf install -y "$@" ;;
    pacman) as_root pacman -S --needed --noconfirm "$@" ;;
    brew) say_and_run brew install "$@" ;;
    *)
        echo "Found none of apt-get, dnf, pacman and brew." >&2
        return 1
        ;;
    esac
}

missing_packages() { # MANAGER NEED...
    for_manager=$1
    shift
    for need in "$@"; do
        is_present "$need" || printf ' %s' "$(packages_for "$for_manager" "$need")"
    done
}

# The needs are cc, c++, cmake, make, pkg-config, check, libtcod, opencv and libfuzzer (clang with
# its sanitizers). Any other is a program whose package has the same name.
provide() {
    manager=$(package_manager)
    missing=$(missing_packages "$manager" "$@")
    [ -n "$missing" ] || return 0
    # shellcheck disable=SC2086 # a list of packages
    if install_packages "$manager" $missing; then
        missing=$(missing_packages "$manager" "$@")
        [ -n "$missing" ] || return 0
    fi
    echo "Please install these packages, then run this again:$missing" >&2
    return 1
}

processor_count() {
    getconf _NPROCESSORS_ONLN 2>/dev/null || echo 2
}

# Configures ROOT in BUILD and builds TARGET, which may be "all". Shows the log only on failure.
build_quietly() {
    source_folder=$1 build_folder=$2 target=$3
    shift 3
    cache=$build_folder/CMakeCache.txt
    # CMake refuses a cache that was made before the project was moved or copied.
    if [ -f "$cache" ] && ! grep -qxF "CMAKE_HOME_DIRECTORY:INTERNAL=$source_folder" "$cache"; then
        rm -rf "$cache" "$build_folder/CMakeFiles"
    fi
    if [ ! -f "$cache" ] && [ -z "${CMAKE_GENERATOR:-}" ] && command -v ninja >/dev/null 2>&1; then
        set -- -G Ninja "$@"
    fi
    if [ ! -f "$cache" ] && [ -t 2 ]; then
        echo "Building in $build_folder ..." >&2
    fi
    mkdir -p "$build_folder" || return
    {
        cmake -S "$source_folder" -B "$build_folder" "$@" &&
            cmake --build "$build_folder" --target "$target" \
                --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(processor_count)}"
    } </dev/null >"$build_folder/build.log" 2>&1 && return
    cat "$build_folder/build.log" >&2
    return 1
}
