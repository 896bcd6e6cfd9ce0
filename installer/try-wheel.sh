#!/usr/bin/env bash
# Tries the wheel as a new user would, in minimal roots of Debian. It must run as root.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail

if (($# < 2 || EUID != 0)); then
    cat >&2 <<'TEXT'
Usage, as root: installer/try-wheel.sh WHEEL FOLDER [SUITE...]

  WHEEL    From ./dev wheel, with the portable tarball beside it
  FOLDER   Where debootstrap makes a root for each suite, or has made a fresh one
  SUITE    The default is bullseye, bookworm and trixie: Debian 11, 12 and 13

The rows and screenshots are left in FOLDER/SUITE/home/newcomer.
TEXT
    exit 2
fi

here=$(dirname "$(readlink -f "$0")")
folder=$(readlink -m "$2")
name=$(basename "$1" .whl)
tarball=$(dirname "$1")/${name/-py3-none/}.tar.gz
readonly here folder wheel=$1 tarball
source "$here/in-root.sh"
[[ -f $wheel && -f $tarball ]] || fail "there is no $wheel, or no $tarball"

shift 2
(($# > 0)) || set -- bullseye bookworm trixie
mkdir -p "$folder"
for suite; do
    root=$folder/$suite
    make_root "$suite" "$root"
    mkdir -p "$root/srv/trial"
    cp "$wheel" "$tarball" "$here"/{newcomer,wheel-checks-in-root}.sh "$root/srv/trial"
    # With this machine's settings for pip, which the root lacks.
    python=$(in_root "$root" apt-cache show --no-all-versions python3 | sed -En 's/^Version: ([0-9]+\.[0-9]+).*/\1/p')
    python3 -m pip download --quiet --dest "$root/srv/trial/wheels" --python-version "$python" \
        --only-binary :all: --platform=manylinux{_2_28,_2_27,2014}_x86_64 numpy onnxruntime
    in_root "$root" bash /srv/trial/wheel-checks-in-root.sh
done
echo "All passed. Look at the screenshots in $folder/*/home/newcomer."
