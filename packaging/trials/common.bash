# shellcheck shell=bash
# Shared by the trials, which run from the top of the checkout.
cache=${FEATHERLOCK_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/featherlock}

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# Fails unless the command ends with that status.
# usage: expect_status STATUS COMMAND...
expect_status() {
    local wanted=$1 status=0
    shift
    "$@" >/dev/null 2>&1 || status=$?
    ((status == wanted)) || fail "exit status $status, not $wanted, from: $*"
}

. packaging/trials/root.bash
. packaging/trials/cipher-jobs.bash
. packaging/trials/document-jobs.bash
