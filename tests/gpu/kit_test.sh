#!/usr/bin/env bash
# kit_test.sh BUILD_FOLDER: the kit works from another folder, and never passes without a card.
set -euo pipefail

scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
(cd "$(dirname "$0")/../.." && python3 -B -m tests.gpu.kit.pack "$1" "$scratch")
mkdir "$scratch/a server" "$scratch/elsewhere"
tar -C "$scratch/a server" -xf "$scratch/arenascope-gpu-kit.tar.xz"
cd "$scratch/elsewhere"

# expect STATUS PATTERN ARGUMENT...: the pattern must be in the report.
expect() {
    local status=0
    "../a server/arenascope-gpu-kit/check" "${@:3}" || status=$?
    ((status == $1)) && grep -Pzq "(?s)$2" gpu-report.txt && return
    echo "expected status $1 and /$2/, and got status $status"
    exit 1
}

CUDA_VISIBLE_DEVICES=-1 expect 77 'SKIPPED: .*NVIDIA driver'
expect 77 'cases run on the card.*operators: passed.*REHEARSED' --stand-in --stages operators
ARENASCOPE_STAND_IN_FAIL=cudaLaunchKernel expect 1 \
    'cudaLaunchKernel failed.*steps: FAILED.*== sanitizer.*FAILED: steps' \
    --stand-in --stages steps,sanitizer
