#!/usr/bin/env bash
# Fuzzes the targets that `./dev fuzz` has built. docs/fuzzing.md has the details.
set -euo pipefail

usage() {
    cat <<'TEXT'
Usage: ./dev fuzz [--seconds N] [--jobs N] [-LIBFUZZER_FLAG=VALUE...] [TARGET...]

Fuzzes each target named, or all, for 600 seconds by default, and one at a time on each core.
Logs, the inputs that reach new code and those that find a fault go to build/fuzz/runs.
TEXT
}

root=$(readlink -f "$(dirname "${BASH_SOURCE[0]}")/../..")
readonly root fuzzers=$root/build/fuzz/test-bin/fuzzers runs=$root/build/fuzz/runs
readonly largest_input=32768

seconds=600
jobs=$(getconf _NPROCESSORS_ONLN)
targets=()
flags=()
while (($# > 0)); do
    case $1 in
    --seconds) seconds=${2-} && shift ;;
    --jobs) jobs=${2-} && shift ;;
    -h | --help) usage && exit ;;
    -*=*) flags+=("$1") ;;
    *) targets+=("$1") ;;
    esac
    shift || break
done

# The engine answers a failed allocation with a message, so only one that it never checks is a fault.
export ASAN_OPTIONS=allocator_may_return_null=1:max_allocation_size_mb=256${ASAN_OPTIONS:+:$ASAN_OPTIONS}
export UBSAN_OPTIONS=print_stacktrace=1 OPENBLAS_NUM_THREADS=1
# Clang's sanitizers can crash at start under the address randomisation of newer kernels.
fixed_addresses=(setarch "$(uname -m)" --addr-no-randomize)
"${fixed_addresses[@]}" true 2>/dev/null || fixed_addresses=()

mapfile -t known < <("${fixed_addresses[@]}" "$fuzzers" --list)
((${#targets[@]} > 0)) || targets=("${known[@]}")
for target in "${targets[@]}"; do
    if [[ " ${known[*]} " != *" $target "* || ! "$seconds $jobs" =~ ^[1-9][0-9]*\ [1-9][0-9]*$ ]]; then
        { usage && echo "The targets are: ${known[*]}"; } >&2
        exit 2
    fi
done

# copy_corpus_seeds TARGET FOLDER
copy_corpus_seeds() {
    local -A patterns=([onnx]='*.onnx' [mxnet_symbol]='*.json' [mxnet_arrays]='*ndarray*'
        [buffer_table]='*.csv' [tflite]='*.tflite')
    [[ -n ${ARENASCOPE_CORPUS-} && -n ${patterns[$1]-} ]] || return 0
    find "$ARENASCOPE_CORPUS/" -name "${patterns[$1]}" -size "-${largest_input}c" \
        -exec cp --force --target-directory "$2" {} +
}

# fuzz TARGET: prints one line of figures, and fails if it found a fault.
fuzz() {
    local folder=$runs/$1 outcome=clean TIMEFORMAT='%0R s of wall time, %0U + %0S s of CPU'
    local command=("${fixed_addresses[@]}" "$fuzzers" "--target=$1")
    mkdir -p "$folder"/{seeds,grown,faults,tmp}
    export TMPDIR=$folder/tmp
    "${command[@]}" "--write-seeds=$folder/seeds"
    copy_corpus_seeds "$1" "$folder/seeds"
    [[ ! -d $root/tests/fuzz/findings/$1 ]] || cp "$root/tests/fuzz/findings/$1"/* "$folder/seeds"
    [[ ! -f $root/tests/fuzz/dictionaries/$1.txt ]] ||
        command+=("-dict=$root/tests/fuzz/dictionaries/$1.txt")

    touch "$folder/started"
    { time "${command[@]}" "-max_total_time=$seconds" "-max_len=$largest_input" -len_control=0 \
        -timeout=120 -print_final_stats=1 "-artifact_prefix=$folder/faults/" \
        "${flags[@]}" "$folder/grown" "$folder/seeds" &>"$folder/log"; } 2>"$folder/time" ||
        outcome="FAULT, see $folder/log"
    # With -fork and -ignore_crashes, the status does not tell.
    [[ -z $(find "$folder/faults" -type f -newer "$folder/started" ! -name 'slow-*') ]] ||
        outcome="FAULT, see $folder/faults"
    awk -v name="$1" -v outcome="$outcome" -v time="$(tail -n 1 "$folder/time")" '
        $3 == "cov:" { edges = $4 }
        $2 == "cov:" { edges = $3; runs = substr($1, 2) }
        $1 == "stat::number_of_executed_units:" { runs = $2 }
        END { printf "%s: %s, %d runs, %d edges: %s\n", name, time, runs, edges, outcome }
    ' "$folder/log"
    [[ $outcome == clean ]]
}

status=0 running=0
for target in "${targets[@]}"; do
    if ((++running > jobs)); then
        wait -n || status=1
        ((running--))
    fi
    fuzz "$target" &
done
for (( ; running > 0; running--)); do
    wait -n || status=1
done
exit "$status"
