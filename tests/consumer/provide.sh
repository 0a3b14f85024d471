#!/bin/sh
# tests/tools/provide.sh on pretended machines. Their PATH is one folder with a few real tools and a
# package manager that only keeps a log, so nothing is installed.
. "$(dirname -- "$0")/common.sh"
shell=$(command -v sh)

pretend() { # PROGRAM BODY
    printf '#!%s\n%s\n' "$shell" "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# A machine that has neither cmake nor Check until its package manager has run.
new_machine() { # USER_ID [MANAGER]
    rm -rf bin
    mkdir bin
    : >log
    ln -s "$(command -v env)" "$(command -v cp)" bin
    pretend id "echo $1"
    pretend make true
    pretend pkg-config "[ -x '$work/bin/cmake' ]"
    [ $# = 1 ] || pretend "$2" "echo $2 \"\$*\" >>log; echo noise; cp bin/make bin/cmake"
}

run_provide() {
    PATH=$work/bin "$shell" -euc '. "$0"; provide make cmake check' \
        "$root/tests/tools/provide.sh" >out 2>said
}

expect_install() { # COMMAND
    run_provide || fail "provide failed: $(cat said)"
    [ "$(tail -n 1 log)" = "$1" ] || fail "Expected '$1', not '$(cat log)'"
    grep -q "^Running: .*$1" said || fail "provide did not say what it ran"
    expect_none "provide wrote to stdout" <out
    : >log
    run_provide
    cat log said | expect_none "provide had more to do on a second run"
}

expect_refusal() {
    if run_provide; then
        fail "provide claimed success"
    fi
    grep -q 'Please install.*: cmake check' said || fail "No packages are named in: $(cat said)"
}

new_machine 0 apt-get
expect_install 'apt-get install -qq -y --no-install-recommends cmake check'
new_machine 0 dnf
expect_install 'dnf install -y cmake check-devel'
new_machine 0 pacman
expect_install 'pacman -S --needed --noconfirm cmake check'
new_machine 1000 brew
expect_install 'brew install cmake check'

new_machine 1000 dnf
pretend sudo 'printf "sudo " >>log; "$@"'
expect_install 'sudo dnf install -y cmake check-devel'

new_machine 1000 dnf # and no sudo
expect_refusal
new_machine 0 # with no package manager
expect_refusal
pretend pacman false
expect_refusal
pretend pacman true # which succeeds and installs nothing
expect_refusal
