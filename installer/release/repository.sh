# Part of release.sh: flat APT repositories, with a folder for each version. `staging` and `stable`
# are links to snapshots that never change, so one rename is all that a reader or a kill can see.
# shellcheck shell=bash disable=SC2154 # release.sh sets the variables.

# versions_in staging|stable
versions_in() {
    local each
    for each in "$folder/$1"/*/; do basename "$each"; done | sort -V
}

# point_at staging|stable SNAPSHOT: also removes the snapshots that neither uses, finished or not.
point_at() {
    sync --file-system "$folder"
    ln -sfT "$2" "$folder/.link"
    mv -T "$folder/.link" "$folder/$1"
    local each
    for each in "$folder"/snapshots/*; do
        [[ $each -ef $folder/stable || $each -ef $folder/staging ]] || rm -rf "$each"
    done
}

# replace_repository staging|stable VERSION_FOLDER...
replace_repository() {
    local each snapshot
    mkdir -p "$folder/snapshots"
    snapshot=$(mktemp -d "$folder/snapshots/$(date -u +%Y%m%dT%H%M%S).XXXXXX")
    chmod 755 "$snapshot"
    for each in "${@:2}"; do
        check_version_folder "$each"
        cp -R --reflink=auto "$each" "$snapshot"
    done
    (cd "$snapshot" && apt-ftparchive packages . | sed 's|^Filename: \./|Filename: |' >Packages)
    gzip -9nk "$snapshot/Packages"
    apt-ftparchive -o APT::FTPArchive::Release::Origin=Arenascope release "$snapshot" \
        >"$scratch/Release"
    sign --clearsign --output "$snapshot/InRelease" "$scratch/Release" || fail "could not sign the index"
    cp "$scratch/key.gpg" "$snapshot/arenascope.gpg"
    point_at "$1" "snapshots/${snapshot##*/}"
}

# check_repository FOLDER
check_repository() {
    local each
    check_signature "$1/InRelease"
    cmp -s "$scratch/key.gpg" "$1/arenascope.gpg" || fail "$1/arenascope.gpg is not the key; run stage again"
    for each in "$1"/*/; do
        check_version_folder "${each%/}"
    done
    gzip -dc "$1/Packages.gz" | cmp -s - "$1/Packages" || fail "the indices in $1 differ"

    local wanted=() apt=("$root/installer/scratch-apt.sh" "$scratch/apt" "$1" "$scratch/key.gpg")
    for each in "$1"/*/*.deb; do
        # shellcheck disable=SC2016 # These are dpkg's variables.
        wanted+=("$(dpkg-deb --show --showformat '${Package}:${Architecture}=${Version}' "$each")")
    done
    "${apt[@]}" update >&2 || fail "apt rejects the index of $1"
    "${apt[@]}" download "${wanted[@]}" >&2 || fail "apt rejects a package of $1"
}
