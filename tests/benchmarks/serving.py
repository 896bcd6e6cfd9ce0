"""Checks `capacity`, the `openvino` back end and `--on` against what they stand for."""

import argparse
import json
import math
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np

from tests.benchmarks.engines import Arenascope, EngineError, OpenVino, call_cli
from tests.benchmarks.models import exported
from tests.benchmarks.paths import CLI

THREADS = 2
ROUNDS = 15
FRAMES_PER_SECOND = 15
BUDGET_MS = 100
HOLD_SECONDS = 60


def print_ratio(title: str, ours: Callable[[], float], theirs: Callable[[], float]) -> None:
    """The two take turns, since the machine's speed drifts."""
    try:
        ratios = sorted(ours() / theirs() for _ in range(ROUNDS))
    except EngineError as error:
        print(f"{title}: not measured: {error}")
        return
    print(f"{title}: {statistics.median(ratios):.2f} ({ratios[0]:.2f} to {ratios[-1]:.2f})")


def against_library(model: Path, precision: str, title: str) -> None:
    (declared,) = json.loads(call_cli(["inspect", str(model), "--json"]))["inputs"]
    inputs = {declared["name"]: np.random.default_rng(0).random((1, 3, 224, 224), np.float32)}
    ours = Arenascope(THREADS, "openvino", precision)
    theirs = OpenVino(THREADS, precision.replace("fp", "f"))
    print_ratio(
        f"Our figure for OpenVINO over the library's own, {title}",
        lambda: ours.median_ms(model, inputs, 0.3),
        lambda: theirs.median_ms(model, inputs, 0.6),
    )


def check_openvino(photos: Path) -> None:
    model = exported("resnet18")
    against_library(model, "fp32", "float32")
    against_library(model, "bf16", "bf16")
    with tempfile.TemporaryDirectory() as folder:
        quantised = Path(folder) / "int8.onnx"
        call_cli(["quantize", str(model), str(photos), str(quantised), "--max-drop", "100%"])
        against_library(quantised, "fp32", "int8")


def check_host(host: str) -> None:
    def median_ms(*flags: str) -> float:
        sweep = ["sweep", str(exported("resnet18")), "--batches", "1", "--min-time", "0.3"]
        report = call_cli([*sweep, "--trials", "0", "--no-verify", "--json", *flags])
        return float(json.loads(report)["points"][0]["median_ms"])

    print_ratio(
        f"The median on {host} over the one here", lambda: median_ms("--on", host), median_ms
    )


def capacity(model: Path, streams: int, *flags: str) -> Any:
    load = ["--streams", str(streams), "--fps", str(FRAMES_PER_SECOND)]
    budget = ["--latency-budget", f"{BUDGET_MS}ms", "--threads", str(THREADS)]
    command = [str(CLI), "capacity", str(model), *load, *budget, "--json", *flags]
    outcome = subprocess.run(command, capture_output=True, text=True, check=False)
    if outcome.returncode not in (0, 3):
        raise EngineError(outcome.stderr)
    return json.loads(outcome.stdout)


def check_capacity(model: Path) -> None:
    most = {}
    for backend in ("cpu", "onnxruntime", "openvino"):
        start = time.perf_counter()
        report = capacity(model, 4, "--backend", backend)
        most[backend] = report["most_streams"]
        print(f"{backend}, in {time.perf_counter() - start:.0f} s: {' '.join(report['text'])}")
    for streams in (most["cpu"], math.ceil(1.3 * most["cpu"])):
        report = capacity(model, streams, "--hold", str(HOLD_SECONDS))
        run = report["settings"][0]["runs"][0]
        print(
            f"{streams} streams held for {run['seconds']:.0f} s of {HOLD_SECONDS}: p99 "
            f"{run['latency_ms']:.0f} ms, {run['late']} of {run['frames']} late, {run['verdict']}"
        )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--capacity", type=Path, metavar="MODEL", help="such as yolox-nano.onnx")
    parser.add_argument("--openvino", type=Path, metavar="PHOTOS", help="to calibrate int8 on")
    parser.add_argument("--on", metavar="HOST", help="this machine, as ssh reaches it")
    options = parser.parse_args()
    if not (options.capacity or options.openvino or options.on):
        parser.error("name a check")
    if options.capacity:
        check_capacity(options.capacity)
    if options.openvino:
        check_openvino(options.openvino)
    if options.on:
        check_host(options.on)


if __name__ == "__main__":
    main()
