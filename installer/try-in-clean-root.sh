#!/usr/bin/env bash
# Tries a signed repository as a new user would, in a minimal Debian 12 root. It must run as root.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail

if (($# < 2 || $# > 3 || EUID != 0)); then
    cat >&2 <<'TEXT'
Usage, as root: installer/try-in-clean-root.sh REPOSITORY ROOT [MIRROR]

  REPOSITORY   Such as FOLDER/staging, from installer/release.sh
  ROOT         A folder for debootstrap to make, or a fresh root that it made
  MIRROR       The default is the one that this machine's apt uses

The rows and screenshots are left in ROOT/home/newcomer.
TEXT
    exit 2
fi

project=$(dirname "$(dirname "$(readlink -f "$0")")")
root=$(readlink -m "$2")
readonly project root repository=$1
source "$project/installer/in-root.sh"
[[ -f $repository/InRelease ]] || fail "$repository is not a signed repository"

make_root bookworm "$root" "${3-}"
mkdir -p "$root/srv/trial"
cp -R "$repository/." "$root/srv/trial/repository"
cp -R "$project/docs/examples/classify" "$project"/installer/{checks-in-root,newcomer}.sh "$root/srv/trial"
in_root "$root" bash /srv/trial/checks-in-root.sh
echo "All passed. Look at the screenshots in $root/home/newcomer."
