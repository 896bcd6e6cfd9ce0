#!/usr/bin/env bash
# Tries a signed repository as a new user would, in a minimal Debian 12 root. It must run as root.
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

fail() {
    printf 'try-in-clean-root: %s\n' "$*" >&2
    exit 1
}

project=$(dirname "$(dirname "$(readlink -f "$0")")")
root=$(readlink -m "$2")
readonly project root repository=$1
[[ -f $repository/InRelease ]] || fail "$repository is not a signed repository"
[[ ! $root -ef / ]] || fail "the root must not be this system's"

if [[ ! -e $root ]]; then
    command -v debootstrap >/dev/null || fail "run: apt-get install debootstrap"
    # shellcheck disable=SC2016 # This is apt's variable.
    mirror=${3:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
    [[ -n $mirror ]] || fail "apt knows no Debian mirror; run apt-get update, or name one"
    debootstrap --variant=minbase bookworm "$root" "$mirror"
fi
[[ -f $root/etc/debian_version && ! -e $root/srv/trial ]] || fail "$root is not a fresh Debian root"

mkdir -p "$root/srv/trial"
cp -R "$repository/." "$root/srv/trial/repository"
cp -R "$project/docs/examples/classify" "$project/installer/checks-in-root.sh" "$root/srv/trial"

# The mounts and the processes end with their namespaces, however this script does.
# shellcheck disable=SC2016 # The inner shell expands these.
unshare --mount --pid --fork --kill-child sh -ec '
    mount -t proc proc "$1/proc"
    mount --rbind /dev "$1/dev"
    mount --rbind /sys "$1/sys"
    exec chroot "$1" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin bash /srv/trial/checks-in-root.sh
' sh "$root"
echo "All passed. Look at the screenshots in $root/home/newcomer."
