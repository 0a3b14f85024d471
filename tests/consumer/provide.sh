#!/bin/sh
# tests/tools/provide.sh on pretended machines. Their PATH is one folder with a few real tools and an
# apt-get that only keeps a log, so nothing is installed.
. "$(dirname -- "$0")/common.sh"
shell=$(command -v sh)

pretend() { # PROGRAM BODY
    printf '#!%s\n%s\n' "$shell" "$2" >"bin/$1"
    chmod +x "bin/$1"
}

# A machine that has neither cmake nor Check until its apt-get has run.
new_machine() { # USER_ID
    rm -rf bin
    mkdir bin
    : >log
    ln -s "$(command -v env)" "$(command -v cp)" bin
    pretend id "echo $1"
    pretend make true
    pretend pkg-config "[ -x '$work/bin/cmake' ]"
    pretend apt-get 'echo "apt-get $*" >>log; echo noise; cp bin/make bin/cmake'
}

run_provide() {
    PATH=$work/bin "$shell" -euc '. "$0"; provide make cmake check' \
        "$root/tests/tools/provide.sh" >out 2>said
}

expect_install() { # COMMAND
    run_provide || fail "provide failed: $(cat said)"
    [ "$(tail -n 1 log)" = "$1" ] || fail "Expected '$1', not '$(cat log)'"
    grep -q "^Running: .*apt-get install" said || fail "provide did not say what it ran"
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

install='apt-get install -qq -y --no-install-recommends cmake check'
new_machine 0
expect_install "$install"
new_machine 1000
pretend sudo 'printf "sudo " >>log; "$@"'
expect_install "sudo $install"

new_machine 1000 # and no sudo
expect_refusal
new_machine 0
pretend apt-get false
expect_refusal
pretend apt-get true # which succeeds and installs nothing
expect_refusal
rm bin/apt-get
expect_refusal
grep Running said | expect_none "provide ran something without apt-get"
