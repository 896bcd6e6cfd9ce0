#!/usr/bin/env bash
# test-on-debian-13.sh ROOT COMMAND...: runs that on a copy of the working tree, in a root of
# Debian 13 that is kept for the next time. `./dev newest` calls it.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail

project=$(dirname "$(dirname "$(readlink -f "$0")")")
root=$(readlink -m "$1")
readonly project root copy=/srv/arenascope
source "$project/installer/in-root.sh"
((EUID == 0)) || fail "it must run as root"

make_root trixie "$root"
mkdir -p "$root$copy"
find "$root$copy" -mindepth 1 -maxdepth 1 ! -name build -exec rm -r {} +
git -C "$project" ls-files -z --cached --others --exclude-standard |
    tar -c -C "$project" --null --files-from - --ignore-failed-read | tar -x -C "$root$copy"

# pip has to get through the same proxy there, and to trust the same authorities.
[[ ! -d /usr/local/share/ca-certificates ]] || cp -R /usr/local/share/ca-certificates "$root/usr/local/share"
mapfile -t settings < <(env | grep -Ei '^(https?_proxy|no_proxy|PIP_(CERT|INDEX_URL)|CMAKE_BUILD_PARALLEL_LEVEL)=')
in_root "$root" env -C $copy HOME=/root LANG=C.UTF-8 "${settings[@]}" "${@:2}"
