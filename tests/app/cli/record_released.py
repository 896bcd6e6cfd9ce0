"""Records the exit status and the JSON fields of each command of a release, in data/released.json.

Usage: python3 record_released.py PATH/TO/THE/RELEASED/arenascope-cli
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

DATA = Path(__file__).parent / "data"
ROOT = DATA.parents[3]

QUICK = "--min-time 0.01 --threads 1"
INPUTS = "--input a=DATA/input_0.npy --input b=c=DATA/input_1.npy"
RESULTS = "ROOT/tests/engine/measure/data/results-v1.json"
COMMANDS = [
    "--version",
    "inspect sample:digits",
    "inspect DATA/unknown_operator.onnx",
    "inspect DATA/gone.onnx",
    "inspect sample:digits --shape 1x",
    f"run DATA/two_inputs.onnx {INPUTS} --output-dir TEMP/out",
    "run DATA/two_inputs.onnx --input DATA/input_0.npy --output-dir TEMP/out",
    "plan sample:digits --max-batch 4",
    "plan DATA/binarizer.onnx",
    "plan DATA/binarizer.onnx --no-fallback",
    "plan --buffers DATA/buffers.csv",
    "plan",
    f"sweep sample:digits --batches 1,2 {QUICK}",
    f"sweep DATA/two_inputs.onnx --batches 2 --dim length=3,5 --trials 0 {QUICK}",
    f"sweep sample:digits --batches 1 --memory-budget 1 {QUICK}",
    f"sweep sample:digits --batches 1 --memory-budget 1M --trials 0 {QUICK}",
    f"trial sample:digits --batch 2 {QUICK}",
    "trial DATA/unknown_operator.onnx",
    f"compare {RESULTS} {RESULTS}",
    f"compare {RESULTS} {RESULTS} --metric memory --fail-above 5%",
    f"compare {RESULTS} {RESULTS} --fail-above 5",
    f"profile sample:digits {QUICK}",
    f"profile sample:digits --onnxruntime {QUICK}",
    "replay sample:digits --batches 3,1 --strategy padded",
    "verify sample:digits",
    "verify DATA/fixed_batch.onnx DATA/negation.onnx",
    "verify sample:digits --backend cpu",
    "diff DATA/fixed_batch.onnx DATA/negation.onnx",
    "diff DATA/fixed_batch.onnx DATA/negation.onnx --fail-on-change",
    "export DATA/fixed_batch.onnx TEMP/open.onnx --dynamic-batch",
    "peak --threads 1",
    "predict sample:digits ROOT/resources/samples/digits --timings",
    "predict sample:digits ROOT/resources/samples/digits --output TEMP/rows.csv",
    "predict sample:digits ROOT/resources/samples/digits --output TEMP/rows.txt",
    "fetch --list",
    "fetch",
]
# What is in these depends on the machine, or on its timings.
VARYING = ("libraries", "unusable_backends", "warnings", "ties", "undecided")


def fields_of(value: object, pointer: str) -> Iterator[str]:
    """JSON pointers, each with its type unless it is null. An array's first item stands for all."""
    if pointer.endswith(VARYING) or "/p9" in pointer or "heap_" in pointer or value is None:
        yield pointer
    elif isinstance(value, dict) and value:
        for key, item in value.items():
            yield from fields_of(item, f"{pointer}/{key}")
    elif isinstance(value, list) and value:
        yield from fields_of(value[0], f"{pointer}/0")
    else:
        kinds = {bool: "boolean", str: "string", dict: "object", list: "array"}
        yield f"{pointer} {kinds.get(type(value), 'number')}"


def record(program: str, command: str) -> dict[str, object]:
    with tempfile.TemporaryDirectory() as folder:
        words = command.split()
        for name, path in (("DATA", DATA), ("ROOT", ROOT), ("TEMP", folder)):
            words = [word.replace(f"{name}/", f"{path}/") for word in words]
        done = subprocess.run([program, *words, "--json"], capture_output=True, check=False)
    fields = list(fields_of(json.loads(done.stdout), "")) if done.stdout else []
    return {"command": command, "status": done.returncode, "fields": fields}


if __name__ == "__main__":
    lines = ",\n".join(json.dumps(record(sys.argv[1], command)) for command in COMMANDS)
    (DATA / "released.json").write_text(f"[\n{lines}\n]\n")
