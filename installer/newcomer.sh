# Part of the checks that run inside a root: an ordinary user, and what is expected of them.
# shellcheck shell=bash
export DEBIAN_FRONTEND=noninteractive LC_ALL=C.UTF-8
readonly trial=/srv/trial

heading() { printf '\n== %s\n' "$*"; }

fail() {
    echo "FAILED: $*" >&2
    exit 1
}

# With no recommendations, so that what a package depends on must be enough.
add() {
    apt-get install -y -qq --no-install-recommends -o Dpkg::Options::=--force-unsafe-io "$@" \
        >>$trial/apt.log
}

as_user() { runuser -u newcomer -- env -C /home/newcomer "$@"; }

# expect PATTERN COMMAND...: it succeeds for an ordinary user, and prints that.
expect() {
    as_user "${@:2}" | tee $trial/output
    grep -Eq "$1" $trial/output || fail "${*:2} did not print $1"
}

[[ $0 == $trial/* ]] || fail "run one of the try-*.sh scripts instead"
printf '#!/bin/sh\nexit 101\n' | install /dev/stdin /usr/sbin/policy-rc.d # No daemon starts.
useradd --create-home newcomer
