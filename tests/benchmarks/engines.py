"""The engines that are compared. To add a peer, write a class and list it in PEERS."""

import json
import math
import statistics
import subprocess
import tempfile
import time
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Protocol

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from tests.benchmarks.paths import CLI

Array = NDArray[Any]
Inputs = Mapping[str, Array]

WARM_UP_RUNS = 3
MIN_SAMPLES = 5


class EngineError(Exception):
    """An engine could not load or run a model."""


class Engine(Protocol):
    """No thread of an engine outlives a call, so none takes time from the next engine."""

    def title(self) -> str: ...

    def outputs(self, model: Path, inputs: Inputs) -> list[Array]: ...

    def median_ms(self, model: Path, inputs: Inputs, seconds: float) -> float: ...


@dataclass
class Arenascope:
    threads: int
    backend: str = "cpu"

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
        (point,) = json.loads(self._call("sweep", model, arguments))["points"]
        return float(point["median_ms"])

    def _call(self, command: str, model: Path, arguments: Sequence[str]) -> str:
        options = ["--backend", self.backend, "--no-fallback", "--threads", str(self.threads)]
        line = [str(CLI), command, str(model), *options, *arguments]
        result = subprocess.run(line, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            raise EngineError(result.stderr.strip() or f"exit status {result.returncode}")
        return result.stdout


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


PEERS: dict[str, Callable[[int], Engine]] = {"onnxruntime": OnnxRuntime}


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
