#!/usr/bin/env bash
# tidy_unit.sh BUILD_FOLDER UNIT: runs clang-tidy on one translation unit, unless it has passed
# before with the same linter, settings, flags and text. Run it from the project's root.
set -euo pipefail

readonly build=$1 unit=$2 root=$PWD
readonly passed=${XDG_CACHE_HOME:-$HOME/.cache}/arenascope-lint
# libstdc++ 12's stable_sort calls a function that it has deprecated. GCC still reports our own calls.
readonly tidy=(clang-tidy-22 -p "$build" --config-file=.clang-tidy --quiet
    --extra-arg=-Wno-unknown-warning-option --extra-arg=-fno-caret-diagnostics
    --extra-arg=-Wno-deprecated-declarations)

compile=$(jq -r --arg unit "$unit" 'first(.[] | select(.file == $unit)).command' \
    "$build/compile_commands.json")
# Every file that the unit includes, without the clone's own path.
key=$({
    clang-tidy-22 --version | grep version
    echo "${tidy[*]} $compile"
    cat .clang-tidy
    cd "$build" && eval "${compile/ -o * -c / -M -MT unit }" | sed 's/^unit://; s/\\$//' | xargs cat
} | sed "s|$root||g" | sha256sum)
readonly mark=$passed/${key%% *}

[[ -e $mark ]] || "${tidy[@]}" "$unit"
mkdir -p "$passed"
touch "$mark"
