# Part of release.sh: from a tag to a folder of packages and their checksums.
# shellcheck shell=bash disable=SC2154 # release.sh sets the variables.

in_git() { git --no-optional-locks -C "$root" "$@"; }

# Sets commit.
find_commit() {
    commit=$(in_git rev-parse --quiet --verify "refs/tags/$tag^{commit}") || fail "there is no tag $tag"
}

check_checkout() {
    find_commit
    [[ $(in_git rev-parse HEAD) == "$commit" ]] || fail "$tag is not checked out"
    [[ -z $(in_git status --porcelain --untracked-files=normal) ]] ||
        fail "the working tree is not clean; see git status"
    grep -qF "project(Arenascope VERSION $version " "$root/CMakeLists.txt" ||
        fail "CMakeLists.txt does not give the version as $version"
}

is_prepared() { [[ -f $prepared/COMMIT && $(<"$prepared/COMMIT") == "$commit" ]]; }

require_prepared() {
    find_commit
    is_prepared || fail "$tag is not prepared, or has moved since; run prepare"
}

# Users may have it, and apt would not see that other files now go by the same version.
check_never_promoted() {
    [[ ! -e $folder/promoted/$version ]] ||
        fail "$version was promoted once, so it cannot be built again; release a new version"
}

# build_packages FOLDER: it appears only once it is whole. A clone has no ignored or stale files.
build_packages() {
    local clone=$folder/work/source packages=$folder/work/packages
    rm -rf "$folder/work"
    mkdir -p "$packages"
    git clone --quiet --no-checkout "$root" "$clone"
    git -C "$clone" checkout --quiet --detach "$commit"
    say "building $tag"
    (cd "$clone" && ./dev package >&2 && ./dev wheel >&2) || fail "the build failed"

    local main=("$clone/build/arenascope_${version}_"*.deb) tarball=("$clone"/build/*.tar.gz)
    ((${#main[@]} > 0 && ${#tarball[@]} > 0)) || fail "the build made no packages of $version"
    local wheel=("$clone/build/arenascope-$version-"*.whl)
    ((${#wheel[@]} > 0)) || fail "the build made no wheel of $version"
    mv "$clone"/build/*.deb "${tarball[@]}" "${wheel[@]}" "$packages"
    echo "$commit" >"$packages/COMMIT"
    list_checksums "$packages" >"$scratch/SHA256SUMS"
    mv "$scratch/SHA256SUMS" "$packages"
    mv -T "$packages" "$1"
}

# list_checksums FOLDER
list_checksums() {
    (cd "$1" && find . ! -type d ! -path ./SHA256SUMS ! -path ./SHA256SUMS.asc -printf '%P\0' |
        LC_ALL=C sort -z | xargs -0 sha256sum)
}

# check_version_folder FOLDER: it has the files that were signed, and no others.
check_version_folder() {
    check_signature "$1/SHA256SUMS.asc" "$1/SHA256SUMS"
    diff "$1/SHA256SUMS" <(list_checksums "$1") >&2 || fail "the files in $1 are not those that were signed"
}
