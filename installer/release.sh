#!/usr/bin/env bash
# Takes a tag to a signed APT repository, a step at a time. docs/releasing.md has the details.
# shellcheck source-path=SCRIPTDIR
set -euo pipefail
shopt -s inherit_errexit nullglob
umask 022

usage() {
    cat <<'TEXT'
Usage: installer/release.sh STEP TAG [--key KEY] [--folder FOLDER]

  dry-run    Check the tools, the tag and the key, and say what the steps would do
  prepare    Build the tag in a fresh clone, and write and sign the checksums
  stage      Make FOLDER/staging: all that FOLDER/stable has, and this version
  verify     Check the staged signatures and checksums, and fetch each package with apt
  promote    Verify, then make the staged repository FOLDER/stable
  rollback   Take this version out of both repositories

  --key KEY         The GPG key that signs; the default is $ARENASCOPE_RELEASE_KEY
  --folder FOLDER   Where releases are kept; the default is $ARENASCOPE_RELEASE_FOLDER

TAG is v and the version, such as v1.2.3. Any step can be run again.
TEXT
}

say() { printf 'release: %s\n' "$*" >&2; }

fail() {
    say "$@"
    exit 1
}

wrong_usage() {
    say "$@"
    usage >&2
    exit 2
}

root=$(dirname "$(dirname "$(readlink -f "$0")")")
readonly root
source "$root/installer/release/signing.sh"
source "$root/installer/release/building.sh"
source "$root/installer/release/repository.sh"

check_tools() {
    local tool
    for tool in apt-ftparchive apt-get flock git gpg gpgv; do
        command -v "$tool" >/dev/null ||
            fail "$tool is missing; run: apt-get install apt-utils git gpg gpg-agent gpgv"
    done
}

step_dry-run() {
    check_checkout
    check_signing
    local nearest=$folder
    while [[ ! -e $nearest ]]; do nearest=$(dirname "$nearest"); done
    [[ -d $nearest && -w $nearest ]] || fail "cannot write in $nearest"
    if is_prepared; then
        say "prepare would keep $prepared"
    else
        check_never_promoted
        say "prepare would build $tag ($commit) into $prepared, signed by $fingerprint"
    fi
    say "stage would make $folder/staging with: $({ echo "$version" && versions_in stable; } | sort -uV | xargs)"
    say "verify would check it, and promote would make it $folder/stable"
    say "nothing was changed"
}

step_prepare() {
    check_checkout
    check_signing
    if is_prepared; then
        check_version_folder "$prepared"
        say "$tag is prepared already"
        return
    fi
    check_never_promoted
    # A build outlives a failure to sign, as when the agent forgets the passphrase meanwhile.
    local built=$folder/work/$commit
    [[ -d $built ]] || build_packages "$built"
    (cd "$built" && sha256sum --check --strict --quiet SHA256SUMS) ||
        fail "the build was changed; remove $built and prepare again"
    sign --armor --detach-sign --output "$built/SHA256SUMS.asc" "$built/SHA256SUMS" ||
        fail "could not sign; the build is kept, so unlock the key and prepare again"
    mkdir -p "$folder/prepared"
    [[ ! -e $prepared ]] || mv -T "$prepared" "$(mktemp -d "$folder/work/old.XXXXXX")"
    mv -T "$built" "$prepared"
    rm -rf "$folder/work"
    say "prepared $prepared"
}

step_stage() {
    require_prepared
    check_signing
    local kept
    mapfile -t kept < <(versions_in stable | grep -vxF "$version")
    replace_repository staging "$prepared" "${kept[@]/#/$folder/stable/}"
    say "staged $(versions_in staging | xargs); to try it, see docs/releasing.md"
}

step_verify() {
    require_prepared
    cmp -s "$prepared/SHA256SUMS" "$folder/staging/$version/SHA256SUMS" ||
        fail "$tag is not staged as it was prepared; run stage"
    [[ $(versions_in staging) == "$({ echo "$version" && versions_in stable; } | sort -uV)" ]] ||
        fail "staging is not stable with $version added; run stage again"
    check_repository "$folder/staging"
    say "verified $(versions_in staging | xargs)"
}

step_promote() {
    step_verify
    mkdir -p "$folder/promoted"
    cp "$prepared/COMMIT" "$folder/promoted/$version"
    point_at stable "$(readlink "$folder/staging")"
    say "promoted $tag to $folder/stable"
}

# apt ignores an index older than the one that it has, so the old repository cannot just come back.
step_rollback() {
    local name kept
    for name in stable staging; do
        if [[ ! -d $folder/$name/$version ]]; then
            say "$name does not have $version"
            continue
        fi
        check_signing
        mapfile -t kept < <(versions_in $name | grep -vxF "$version")
        replace_repository $name "${kept[@]/#/$folder/$name/}"
        say "took $version out of $name"
    done
}

key=${ARENASCOPE_RELEASE_KEY-} folder=${ARENASCOPE_RELEASE_FOLDER-} words=()
while (($# > 0)); do
    case $1 in
    -h | --help) usage && exit ;;
    --key | --folder)
        (($# > 1)) || wrong_usage "$1 needs a value"
        printf -v "${1#--}" %s "$2"
        shift
        ;;
    -*) wrong_usage "there is no option $1" ;;
    *) words+=("$1") ;;
    esac
    shift
done
((${#words[@]} == 2)) || wrong_usage "give a step and a tag"
readonly step=${words[0]} tag=${words[1]} version=${words[1]#v}
declare -F "step_$step" >/dev/null || wrong_usage "there is no step $step"
[[ $tag =~ ^v[0-9]+\.[0-9]+\.[0-9]+$ ]] || wrong_usage "$tag is not a tag such as v1.2.3"
[[ -n $key && -n $folder ]] || wrong_usage "give --key and --folder"
folder=$(readlink -m "$folder")
readonly folder prepared=$folder/prepared/$version

check_tools
scratch=$(mktemp -d)
readonly scratch
trap 'rm -rf "$scratch"' EXIT
find_key
if [[ $step != dry-run ]]; then
    mkdir -p "$folder"
    exec 9<"$folder"
    flock --nonblock 9 || fail "another step is running in $folder"
fi
"step_$step"
