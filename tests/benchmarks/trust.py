"""Checks the figures against outside clocks, and `compare` against known answers."""

import argparse
import json
import statistics
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from tests.benchmarks.engines import Arenascope, OnnxRuntime, call_cli
from tests.benchmarks.models import exported
from tests.benchmarks.paths import CLI

THREADS = 2
ROUNDS = 7
# The second has 15% more layers.
LAYERS, SLOWER_LAYERS = 40, 46


def report_of(*arguments: object) -> Any:
    return json.loads(call_cli([*map(str, arguments), "--threads", str(THREADS), "--json"]))


def against_outside_clock(model: Path) -> float:
    """Loading is taken out of the outside time as the time of a replay of one run."""

    def replay(runs: int) -> tuple[float, float]:
        start = time.perf_counter()
        report = report_of("replay", model, "--batches", 1, "--repeat", runs)
        return 1000 * (time.perf_counter() - start), report["batches"][0]["median_ms"]

    runs = 400
    loading_ms, _ = replay(1)
    outside_ms, median_ms = replay(runs + 1)
    return median_ms / ((outside_ms - loading_ms) / runs)


def against_library(model: Path) -> float:
    name = onnx.load(model, load_external_data=False).graph.input[0].name
    inputs = {name: np.random.default_rng(0).random((1, 3, 224, 224), np.float32)}
    ours = Arenascope(THREADS, "onnxruntime").median_ms(model, inputs, 0.4)
    return ours / OnnxRuntime(THREADS).median_ms(model, inputs, 1)


def steps_against_run(model: Path) -> float:
    report = report_of("profile", model)
    return float(sum(step["ms"] for step in report["steps"]) / report["run_ms"])


def chain(folder: Path, layers: int) -> Path:
    """Like convolutions, each of which passes its input on, so that values stay in range."""
    kernel = np.zeros((32, 32, 3, 3), np.float32)
    kernel[:, :, 1, 1] = np.eye(32)
    weights = [numpy_helper.from_array(kernel, f"w{index}") for index in range(layers)]
    nodes = [
        helper.make_node("Conv", [f"t{index}", f"w{index}"], [f"t{index + 1}"], pads=[1] * 4)
        for index in range(layers)
    ]
    first, last = (
        helper.make_tensor_value_info(f"t{index}", TensorProto.FLOAT, ["N", 32, 56, 56])
        for index in (0, layers)
    )
    graph = helper.make_graph(nodes, "chain", [first], [last], weights)
    path = folder / f"chain-{layers}.onnx"
    opset = helper.make_opsetid("", 17)
    onnx.save(helper.make_model(graph, opset_imports=[opset], ir_version=8), path)
    return path


def judge_gate(folder: Path, tries: int, sweep_flags: list[str]) -> None:
    usual, slower = chain(folder, LAYERS), chain(folder, SLOWER_LAYERS)
    verdicts: dict[str, Counter[str]] = {"itself": Counter(), "15% slower": Counter()}
    for attempt in range(tries):
        files = [folder / f"{name}-{attempt}.json" for name in ("old", "same", "slower")]
        for model, file in zip((usual, usual, slower), files, strict=True):
            report_of("sweep", model, "--batches", 1, "--output", file, *sweep_flags)
        for counts, new in zip(verdicts.values(), files[1:], strict=True):
            command = [str(CLI), "compare", str(files[0]), str(new), "--fail-above", "5%", "--json"]
            outcome = subprocess.run(command, capture_output=True, check=False)
            point = json.loads(outcome.stdout)["points"][0]
            counts[point["verdict"] + (" (fails)" if point["fails"] else "")] += 1
    for name, counts in verdicts.items():
        print(f"Against {name}: " + ", ".join(f"{n} {kind}" for kind, n in counts.most_common()))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, epilog="Other flags go to the sweeps.")
    parser.add_argument("--tries", type=int, default=20, help="of the gate")
    parser.add_argument("--only-gate", action="store_true")
    parser.add_argument("--keep", type=Path, help="a folder for the gate's results files")
    options, sweep_flags = parser.parse_known_args()
    checks: dict[str, Callable[[Path], float]] = {
        "Our median over an outside clock's mean": against_outside_clock,
        "Our figure for ONNX Runtime over the library's own": against_library,
        "A profile's steps over its run": steps_against_run,
    }
    for title, check in {} if options.only_gate else checks.items():
        ratios = sorted(check(exported("resnet18")) for _ in range(ROUNDS))
        print(f"{title}: {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")
    with tempfile.TemporaryDirectory() as name:
        judge_gate(options.keep or Path(name), options.tries, sweep_flags)


if __name__ == "__main__":
    main()
