#!/usr/bin/env bash
# package.sh BUILD_FOLDER OUTPUT_FOLDER: makes the Debian packages and the tarball of a finished
# build. `./dev package` builds first.
set -euo pipefail
shopt -s inherit_errexit
umask 022
export LC_ALL=C.UTF-8

fail() {
    printf 'package: %s\n' "$*" >&2
    exit 1
}

(($# == 2)) || fail "usage: package.sh BUILD_FOLDER OUTPUT_FOLDER"
here=$(dirname "$(readlink -f "$0")")
build=$(readlink -f "$1")
output=$(readlink -f "$2")
architecture=$(dpkg --print-architecture)
readonly here build output architecture
readonly maintainer=${ARENASCOPE_MAINTAINER:-Arenascope project <packages@arenascope.invalid>}

declare version cuda_release cuda_folders
# shellcheck source=/dev/null
source "$build/package-facts.sh"
readonly nvidia_packages=("cuda-cudart-$cuda_release" "libcublas-$cuda_release"
    "libcudnn9-cuda-${cuda_release%-*}")

# Files are dated by the commit, so that one build always gives the same packages.
: "${SOURCE_DATE_EPOCH:=$(git -C "$here" log -1 --format=%ct 2>/dev/null || date +%s)}"
export SOURCE_DATE_EPOCH

# Beside the output, so that a finished file arrives by a rename. dpkg-shlibdeps wants debian/control.
scratch=$(mktemp -d "$output/.packaging.XXXXXX")
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
mkdir debian finished
touch debian/control
readonly bundle=arenascope-$version-linux-$architecture

# install_component COMPONENT PACKAGE: into the package's tree, and into the tarball's.
install_component() {
    cmake --install "$build" --component "$1" --prefix "$scratch/debian/$2/usr" --strip >/dev/null
    # Where this machine keeps its libraries means nothing on another.
    find "debian/$2" -type f \( -path '*/usr/bin/*' -o -name '*.so*' \) ! -name libonnxruntime.so \
        -exec chrpath --delete {} +
    mkdir -p "$bundle"
    cp -a "debian/$2/usr/." "$bundle"
}

# A build goes on without these, but a package must not.
check_completeness() {
    local file
    for file in bin/arenascope{,-cli} lib/arenascope/{codecs,libonnxruntime}.so \
        share/man/man1/arenascope.1 share/doc/arenascope/licences/onnxruntime{,-third-party}.txt; do
        [[ -e $bundle/$file ]] || fail "the build has no $file"
    done
    grep -q '^Back ends.* onnxruntime' <<<"$(env -u ARENASCOPE_ONNXRUNTIME "$bundle/bin/arenascope-cli" --version)" ||
        fail "the build cannot use ONNX Runtime"
}

# linked_packages PACKAGE: those whose libraries its binaries link. NVIDIA's need not come from a
# package, so they are only recommended.
linked_packages() {
    local binaries options=()
    mapfile -t binaries < <(find "debian/$1/usr" -type f \( -path '*/usr/bin/*' -o -name '*.so*' \))
    ((${#binaries[@]} > 0)) || return 0
    [[ $1 != arenascope-cuda ]] ||
        options=(--ignore-missing-info "${cuda_folders[@]/#/-l}" "${nvidia_packages[@]/#/-x}")
    dpkg-shlibdeps -O --warnings=0 "-x$1" "${options[@]}" "${binaries[@]}" | sed 's/^shlibs:Depends=//'
}

# add_documents PACKAGE
add_documents() {
    local share=debian/$1/usr/share
    install -D -m 644 "$here/copyright" "$share/doc/$1/copyright"
    printf '%s\n\n  * Release %s.\n\n -- %s  %s\n' "arenascope ($version) stable; urgency=medium" \
        "$version" "$maintainer" "$(date -uR -d "@$SOURCE_DATE_EPOCH")" |
        gzip -9n >"$share/doc/$1/changelog.gz"
    [[ ! -d $share/man ]] || gzip -9nr "$share/man"
}

# register_libraries PACKAGE: for ldconfig, and for packages that others link against ours.
register_libraries() {
    local library
    for library in "debian/$1"/usr/lib/*.so*; do
        [[ -f $library && ! -L $library ]] || continue
        echo 'activate-noawait ldconfig' >"debian/$1/DEBIAN/triggers"
        if [[ ${library##*/} =~ ^(.+)\.so\.([0-9]+) ]]; then
            echo "${BASH_REMATCH[1]} ${BASH_REMATCH[2]} $1 (>= $version)" >>"debian/$1/DEBIAN/shlibs"
        fi
    done
}

# write_control PACKAGE
write_control() {
    local linked nvidia=${nvidia_packages[*]}
    linked=$(linked_packages "$1")
    cat <<TEXT
Package: $1
Source: arenascope
Version: $version
Architecture: $architecture
Maintainer: $maintainer
Installed-Size: $(du -sk --apparent-size "debian/$1/usr" | cut -f1)
Priority: optional
TEXT
    sed -e "s/@VERSION@/$version/" -e "s/@LINKED@/$linked/" -e "s/@NVIDIA@/${nvidia// /, }/" \
        "$here/control/$1"
}

# make_deb PACKAGE
make_deb() {
    local tree=debian/$1
    mkdir "$tree/DEBIAN"
    add_documents "$1"
    register_libraries "$1"
    write_control "$1" >"$tree/DEBIAN/control"
    (cd "$tree" && find usr -type f -print0 | sort -z | xargs -0 md5sum >DEBIAN/md5sums)
    dpkg-deb --root-owner-group --build "$tree" "finished/$1_${version}_$architecture.deb" >/dev/null
}

make_tarball() {
    {
        echo "Run bin/arenascope or bin/arenascope-cli from here; the folder can be moved as a whole."
        echo "They need these packages of Debian 12, or the same libraries from elsewhere:"
        echo
        sed -n 's/^Depends: //p' debian/arenascope/DEBIAN/control | sed 's/, /\n/g' | sed 's/^/  /'
        echo
        echo "share/doc/arenascope/docs/installing.md says more."
    } >"$bundle/README.txt"
    tar --create --sort=name --mtime="@$SOURCE_DATE_EPOCH" --owner=0 --group=0 --numeric-owner \
        "$bundle" | gzip -n >"finished/$bundle.tar.gz"
}

packages=(arenascope libarenascope-dev)
install_component runtime arenascope
check_completeness
install_component development libarenascope-dev
if [[ -n $cuda_release ]]; then
    packages+=(arenascope-cuda)
    install_component cuda arenascope-cuda
else
    echo "package: this build has no CUDA module, so there is no arenascope-cuda" >&2
    rm -f "$output/arenascope-cuda_${version}_$architecture.deb"
fi
for package in "${packages[@]}"; do
    make_deb "$package"
done
make_tarball
for file in finished/*; do
    mv "$file" "$output"
    echo "$output/${file##*/}"
done
