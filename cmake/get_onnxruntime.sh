#!/usr/bin/env bash
# get_onnxruntime.sh BUILD_FOLDER: puts ONNX Runtime's header and licences where CMake looks for
# them, and its library where the programs do. It fetches only what is missing or has another version.
set -euo pipefail

# The makers' wheel has the library and no header. An old header keeps us to an old API.
# From 1.29 on it embeds curl and Mbed TLS, for telemetry. We ship the library, and Debian's security
# updates would not reach those copies.
readonly library_version=1.28.0 header_version=1.16.0 rattler_version=0.30.0
readonly build=$1 folder=$1/onnxruntime

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

# unpack_wheel REQUIREMENT
unpack_wheel() {
    [[ -d $scratch/venv ]] || python3 -m venv "$scratch/venv"
    "$scratch/venv/bin/pip" install --quiet --disable-pip-version-check --retries 1 --no-deps \
        --only-binary :all: --target "$scratch/wheels" --upgrade "$1"
}

# Only the header is used, and it is the same on every platform.
unpack_header_package() {
    local package="onnxruntime-cpp ==$header_version *_cpu"
    if command -v micromamba >/dev/null; then
        micromamba create --quiet --yes --no-deps --platform linux-64 --root-prefix "$scratch/cache" \
            --prefix "$scratch/conda" --override-channels --channel conda-forge "$package"
    else
        unpack_wheel "py-rattler==$rattler_version"
        PYTHONPATH=$scratch/wheels python3 "$(dirname "$0")/unpack_conda_package.py" "$package" \
            "$scratch/conda" "$scratch/cache"
    fi
}

# is_current FILE VERSION
is_current() { [[ -e $1 && -e $folder/$(basename "$1")-$2 ]]; }

# keep SOURCE FILE VERSION: a running program keeps the file that it has open.
keep() {
    install -D -m 644 "$1" "$2.part"
    mv "$2.part" "$2"
    rm -f "$folder/$(basename "$2")"-*
    touch "$folder/$(basename "$2")-$3"
}

readonly header=$folder/onnxruntime_c_api.h library=$build/lib/arenascope/libonnxruntime.so
if ! is_current "$header" $header_version; then
    echo "dev: getting ONNX Runtime's header from conda-forge's onnxruntime-cpp $header_version"
    unpack_header_package
    keep "$(find "$scratch/conda" -name onnxruntime_c_api.h)" "$header" $header_version
fi
if ! is_current "$library" $library_version || [[ ! -e $folder/ThirdPartyNotices.txt ]]; then
    echo "dev: getting ONNX Runtime $library_version from its makers' wheel"
    unpack_wheel "onnxruntime==$library_version"
    install -m 644 "$scratch"/wheels/onnxruntime/{LICENSE,ThirdPartyNotices.txt} "$folder"
    keep "$scratch/wheels/onnxruntime/capi/libonnxruntime.so.$library_version" "$library" \
        $library_version
fi
