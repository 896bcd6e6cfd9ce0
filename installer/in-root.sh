# Part of the try-*.sh scripts: minimal Debian roots, and commands inside them.
# shellcheck shell=bash

fail() {
    printf '%s: %s\n' "$(basename "$0" .sh)" "$*" >&2
    exit 1
}

# make_root SUITE ROOT [MIRROR]: keeps a root that is there, if no trial has used it.
make_root() {
    local mirror
    [[ ! $2 -ef / ]] || fail "the root must not be this system's"
    if [[ ! -e $2 ]]; then
        command -v debootstrap >/dev/null || fail "run: apt-get install debootstrap"
        # shellcheck disable=SC2016 # This is apt's variable.
        mirror=${3:-$(apt-get indextargets --format '$(REPO_URI)' 'Label: Debian' | sed -n 1p)}
        [[ -n $mirror ]] || fail "apt knows no Debian mirror; run apt-get update, or name one"
        debootstrap --variant=minbase "$1" "$2" "$mirror"
    fi
    [[ -f $2/etc/debian_version && ! -e $2/srv/trial ]] || fail "$2 is not a fresh Debian root"
}

# in_root ROOT COMMAND...: the mounts and the processes end with their namespaces, however it does.
in_root() {
    # shellcheck disable=SC2016 # The inner shell expands these.
    unshare --mount --pid --fork --kill-child sh -ec '
        root=$1 && shift
        mount -t proc proc "$root/proc"
        mount --rbind /dev "$root/dev"
        mount --rbind /sys "$root/sys"
        exec chroot "$root" env -i PATH=/usr/sbin:/usr/bin:/sbin:/bin "$@"
    ' sh "$@"
}
