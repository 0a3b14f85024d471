# shellcheck shell=sh
# What the run scripts share. Source it from a POSIX shell:
#
#   provide NEED...                      installs the needs that are missing, or else lists them
#   install_packages PACKAGE...          with apt-get
#   build_quietly ROOT BUILD TARGET [CMAKE_OPTION...]
#
# None reads stdin or writes to stdout, which belong to the program that is about to start.

# shellcheck disable=SC2034 # for the scripts that source this
level_needs='expat jansson png zlib zstd'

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
    expat | jansson | png | zlib | zstd)
        compiles "${CC:-cc}" c "#include <$1.h>\nint main(void) { return 0; }" ||
            pkg-config --exists "$1" || pkg-config --exists "lib$1"
        ;;
    check | libtcod) pkg-config --exists "$1" ;;
    opencv) # Debian's split packages have no .pc file
        pkg-config --exists opencv4 || test -f /usr/include/opencv4/opencv2/imgproc.hpp
        ;;
    *) command -v "$1" ;;
    esac </dev/null >/dev/null 2>&1
}

debian_packages() { # NEED...
    for need; do
        case $need in
        cc) echo gcc libc6-dev ;;
        c++) echo g++ ;;
        libfuzzer) echo clang libclang-rt-dev ;;
        libtcod) echo libtcod-dev ;;
        expat) echo libexpat1-dev ;;
        jansson | png | zstd) echo "lib$need-dev" ;;
        zlib) echo zlib1g-dev ;;
        opencv) echo libopencv-imgproc-dev ;;
        *) echo "$need" ;;
        esac
    done
}

as_root() {
    [ "$(id -u)" = 0 ] || set -- sudo "$@"
    echo "Running: $*" >&2
    "$@" </dev/null >&2
}

install_packages() {
    command -v apt-get >/dev/null || return
    # One unreachable source fails the update, though the others may have all that is needed.
    as_root apt-get update -qq || true
    as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qq -y --no-install-recommends "$@"
}

missing_of() { # NEED...
    for need; do
        is_present "$need" || printf ' %s' "$need"
    done
}

# The needs are cc, c++, cmake, make, pkg-config, check, libtcod, opencv, libfuzzer (clang with its
# sanitizers) and those in $level_needs. Any other is a program whose package has the same name.
provide() {
    missing=$(missing_of "$@")
    # shellcheck disable=SC2046,SC2086 # lists of names
    if [ -n "$missing" ] && install_packages $(debian_packages $missing); then
        missing=$(missing_of "$@")
    fi
    [ -n "$missing" ] || return 0
    echo "Please install these, then run this again:$missing" >&2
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
