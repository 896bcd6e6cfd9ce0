"""The engines that are compared. To add a peer, write a class and list it in PEERS."""

import json
import math
import multiprocessing
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path
from typing import Any, Protocol, TypeVar

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from tests.benchmarks.paths import CLI

Array = NDArray[Any]
Inputs = Mapping[str, Array]
T = TypeVar("T")

WARM_UP_RUNS = 3
MIN_SAMPLES = 5


class EngineError(Exception):
    """An engine could not load or run a model."""


class PeerCrashError(EngineError):
    """The process that a peer ran in was killed."""


class Engine(Protocol):
    """No thread of an engine outlives a call, so none takes time from the next engine."""

    def title(self) -> str: ...

    def outputs(self, model: Path, inputs: Inputs) -> list[Array]: ...

    def median_ms(self, model: Path, inputs: Inputs, seconds: float) -> float: ...


@dataclass
class Arenascope:
    threads: int
    backend: str = "cpu"
    precision: str = "fp32"

    def title(self) -> str:
        return f"Arenascope {self.backend}"

    def outputs(self, model: Path, inputs: Inputs) -> list[Array]:
        with tempfile.TemporaryDirectory() as name:
            folder = Path(name)
            arguments = ["--output-dir", name]
            for index, (input_name, values) in enumerate(inputs.items()):
                np.save(folder / f"input_{index}.npy", values)
                arguments += ["--input", f"{input_name}={folder}/input_{index}.npy"]
            self._call("run", model, arguments)
            count = len(list(folder.glob("output_*.npy")))
            return [np.load(folder / f"output_{index}.npy") for index in range(count)]

    def median_ms(self, model: Path, inputs: Inputs, seconds: float) -> float:
        batch = len(next(iter(inputs.values())))
        arguments = ["--batches", str(batch), "--min-time", str(seconds), "--no-verify", "--json"]
        arguments += ["--trials", "0"]
        for name, values in inputs.items():
            arguments += ["--shape", f"{name}={'x'.join(map(str, values.shape))}"]
        (point,) = json.loads(self._call("sweep", model, arguments))["points"]
        return float(point["median_ms"])

    def peak_gflops(self, precision: str) -> float:
        report = call_cli(["peak", "--threads", str(self.threads), "--json"])
        peaks = json.loads(report)["gflops_by_precision"]
        if precision not in peaks:
            raise EngineError(f"this processor has no {precision}")
        return float(peaks[precision])

    def _call(self, command: str, model: Path, arguments: Sequence[str]) -> str:
        options = ["--backend", self.backend, "--no-fallback", "--threads", str(self.threads)]
        options += ["--backend-option", f"precision={self.precision}"]
        return call_cli([command, str(model), *options, *arguments])


@dataclass
class OnnxRuntime:
    threads: int

    def title(self) -> str:
        return f"ONNX Runtime {onnxruntime.__version__}"

    def outputs(self, model: Path, inputs: Inputs) -> list[Array]:
        try:
            return list(self.session(model).run(None, inputs))
        except Exception as error:  # Its exceptions have no base of their own.
            raise EngineError(f"{self.title()}: {error}") from error

    def median_ms(self, model: Path, inputs: Inputs, seconds: float) -> float:
        session = self.session(model)
        return time_calls(lambda: session.run(None, inputs), seconds)

    def session(self, model: Path) -> onnxruntime.InferenceSession:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = self.threads
        options.log_severity_level = 4
        return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])


@dataclass
class OpenVino:
    """Compiled for the exact shapes, which is its fastest way. Its threads last as long as their
    process, so each call gets a process of its own."""

    threads: int
    precision: str = "f32"

    def title(self) -> str:
        return f"OpenVINO {metadata.version('openvino')}"

    def outputs(self, model: Path, inputs: Inputs) -> list[Array]:
        return in_own_process(self._outputs, model, inputs)

    def median_ms(self, model: Path, inputs: Inputs, seconds: float) -> float:
        return in_own_process(self._median_ms, model, inputs, seconds)

    def _outputs(self, model: Path, inputs: Inputs) -> list[Array]:
        return list(self._request(model, inputs).infer(dict(inputs)).to_tuple())

    def _median_ms(self, model: Path, inputs: Inputs, seconds: float) -> float:
        request = self._request(model, inputs)
        request.infer(dict(inputs))  # Later calls find the inputs in place, and copy nothing.
        return time_calls(lambda: request.infer(share_outputs=True), seconds)

    def _request(self, model: Path, inputs: Inputs) -> Any:
        settings = {
            "PERFORMANCE_HINT": "LATENCY",
            "INFERENCE_PRECISION_HINT": self.precision,
            "INFERENCE_NUM_THREADS": self.threads,
        }
        try:
            core = import_openvino().Core()
            network = core.read_model(model)
            network.reshape({name: list(values.shape) for name, values in inputs.items()})
            return core.compile_model(network, "CPU", settings).create_infer_request()
        except RuntimeError as error:
            raise EngineError(f"{self.title()}: {error}") from error


PEERS: dict[str, Callable[[int], Engine]] = {"onnxruntime": OnnxRuntime, "openvino": OpenVino}


def import_openvino() -> Any:
    # Importing its model converter sends a usage report.
    sys.modules["openvino.tools"] = None  # type: ignore[assignment]
    import openvino

    return openvino


def call_cli(arguments: Sequence[str]) -> str:
    result = subprocess.run([CLI, *arguments], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        raise EngineError(result.stderr.strip() or f"exit status {result.returncode}")
    return result.stdout


def in_own_process(function: Callable[..., T], *arguments: object) -> T:
    with ProcessPoolExecutor(1, multiprocessing.get_context("fork")) as pool:
        try:
            return pool.submit(function, *arguments).result()
        except BrokenProcessPool as error:
            raise PeerCrashError("a peer's process crashed") from error


def time_calls(call: Callable[[], object], seconds: float) -> float:
    """The median, in milliseconds."""
    for _ in range(WARM_UP_RUNS):
        call()
    samples: list[float] = []
    deadline = time.perf_counter() + seconds
    while (start := time.perf_counter()) < deadline or len(samples) < MIN_SAMPLES:
        call()
        samples.append(time.perf_counter() - start)
    return 1000 * statistics.median(samples)


def relative_error(actual: Array, expected: Array) -> float:
    """‖actual - expected‖₂ / ‖expected‖₂. Infinite if shapes or non-finite elements differ."""
    if actual.shape != expected.shape:
        return math.inf
    finite = np.isfinite(expected)
    if not np.array_equal(actual[~finite], expected[~finite], equal_nan=True):
        return math.inf
    reference = expected[finite].astype(np.float64)
    distance = float(np.linalg.norm(actual[finite] - reference))
    if math.isnan(distance):
        return math.inf
    return distance / (float(np.linalg.norm(reference)) or 1)


def worst_error(actual: Sequence[Array], expected: Sequence[Array]) -> float:
    if len(actual) != len(expected):
        return math.inf
    return max(map(relative_error, actual, expected))
