#!/usr/bin/env bash
# Cross-compiles the preset linux-arm64, and runs its kernel tests under QEMU. Debian's libraries
# for Arm are unpacked into the build folder, so the system gets no second architecture.
set -euo pipefail
cd "$(dirname "$0")/.."

readonly build=$PWD/build/linux-arm64
readonly packages=(
    libcli11-dev libexpected-dev libfmt-dev libfmt9 libgfortran5 libgmock-dev libgtest-dev libhwy-dev
    libhwy1 libnettle8 libopenblas-pthread-dev libopenblas0-pthread libprotozero-dev nettle-dev
    libflatbuffers-dev libutfcpp-dev libzip-dev nlohmann-json3-dev
)

arm_apt() {
    apt-get -qq -o APT::Architecture=arm64 -o APT::Architectures::=arm64 -o APT::Sandbox::User="$(id -un)" \
        -o Dir::State="$build/apt" -o Dir::State::status=/dev/null -o Dir::Cache="$build/apt" "$@"
}

unpack_libraries() {
    local package
    rm -rf "$build/apt" "$build/root"
    mkdir -p "$build/apt/lists/partial"
    arm_apt update
    (cd "$build/apt" && arm_apt download "${packages[@]}")
    for package in "$build"/apt/*.deb; do
        dpkg-deb --extract "$package" "$build/root"
    done
    rm -r "$build/apt"
    echo "${packages[*]}" >"$build/root/packages"
}

[[ $(cat "$build/root/packages" 2>/dev/null) == "${packages[*]}" ]] || unpack_libraries
cmake --preset linux-arm64 --log-level=WARNING ${ARENASCOPE_WERROR:+"-DARENASCOPE_WERROR=$ARENASCOPE_WERROR"}
cmake --build --preset linux-arm64 --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-$(nproc)}"
ctest --preset linux-arm64 --parallel "$(nproc)"
