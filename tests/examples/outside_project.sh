#!/usr/bin/env bash
# outside_project.sh BUILD_FOLDER: installs the engine, moves it, and builds and runs the manual's
# classifier against it, on each back end that is there.
set -euo pipefail
build=$1
examples=$(dirname "$(readlink -f "$0")")/../../docs/examples
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT

for component in runtime development; do
    cmake --install "$build" --prefix "$scratch/first" --component $component >/dev/null
done
mv "$scratch/first" "$scratch/moved"
cmake -S "$examples/classify" -B "$scratch/build" -G Ninja -DCMAKE_PREFIX_PATH="$scratch/moved"
cmake --build "$scratch/build"

backends=(cpu cpu-plain)
[[ ! -e $scratch/moved/lib/arenascope/libonnxruntime.so ]] || backends+=(onnxruntime)
for backend in "${backends[@]}"; do
    for digit in 2 7; do
        answer=$("$scratch/build/classify" sample:digits \
            "$scratch/moved/share/arenascope/samples/digits/$digit.png" "$backend")
        echo "$backend, $digit.png: $answer"
        [[ $answer == "class $digit" ]]
    done
done
