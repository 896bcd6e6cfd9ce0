"""Holds the Python package to the command line's time, to flat memory, and to living with others.

    ./dev bench python [time] [overhead] [memory] [neighbours]

The status is 1 if a goal is missed.
"""

import functools
import importlib
import os
import random
import site
import statistics
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np

from tests.benchmarks.engines import (
    Arenascope,
    Array,
    OnnxRuntime,
    in_own_process,
    relative_error,
    time_calls,
)
from tests.benchmarks.models import INPUT_NAME, examples_for, exported
from tests.benchmarks.paths import ROOT

site.addsitedir(str(ROOT / "build" / "python"))
for folder in (ROOT / "build" / "venv" / "opencv").glob("lib/*/site-packages"):
    site.addsitedir(str(folder))

DIGITS = Path("sample:digits")
SAMPLES = ROOT / "resources" / "samples"
CORES = len(os.sched_getaffinity(0))
ROUNDS = 31


def verdict(figure: str, goal: str, met: bool) -> bool:
    print(f"{figure}; the goal is {goal}: {'met' if met else 'MISSED'}", flush=True)
    return met


def digit_images(batch: int) -> Array:
    return np.random.default_rng(0).random((batch, 1, 16, 16), np.float32)


def python_ms(model: Path, images: Array, threads: int, seconds: float, reuse: bool) -> float:
    import arenascope

    with arenascope.compile(model, shape=images.shape, threads=threads) as program:
        out = [port.empty() for port in program.outputs] if reuse else None
        return time_calls(functools.partial(program.run, {INPUT_NAME: images}, out), seconds)


def alternate(
    model: Path, images: Array, threads: int, seconds: float, reuse: bool = False
) -> list[tuple[float, float]]:
    """The command line's median and Python's, in each round. Each has a new process."""
    ours = functools.partial(Arenascope(threads).median_ms, model, {INPUT_NAME: images}, seconds)
    python = functools.partial(in_own_process, python_ms, model, images, threads, seconds, reuse)
    rounds = []
    for turn in range(ROUNDS):
        times = {side: side() for side in ((ours, python) if turn % 2 else (python, ours))}
        rounds.append((times[ours], times[python]))
    return rounds


def resnet_time() -> bool:
    met = True
    for batch in (1, 8):
        rounds = alternate(exported("resnet50"), examples_for("resnet50", batch), CORES, 1)
        command, python = (statistics.median(side) for side in zip(*rounds, strict=True))
        excess = sorted(python / command - 1 for command, python in rounds)
        middle = statistics.median(excess)
        figure = (
            f"ResNet-50, batch {batch}, {CORES} threads: {python:.2f} ms against {command:.2f}, "
            f"{middle:+.1%} (rounds from {excess[0]:+.1%} to {excess[-1]:+.1%})"
        )
        met &= verdict(figure, "within 3%", middle <= 0.03)
    return met


def call_overhead() -> bool:
    met = True
    for reuse in (False, True):
        rounds = alternate(DIGITS, digit_images(1), 1, 0.3, reuse)
        added = sorted(1000 * (python - command) for command, python in rounds)
        middle = statistics.median(added)
        figure = (
            f"{DIGITS}, into {'`out`' if reuse else 'new arrays'}: a call adds {middle:.1f} µs "
            f"to {1000 * statistics.median(command for command, _ in rounds):.1f} "
            f"(rounds from {added[0]:.1f} to {added[-1]:.1f})"
        )
        met &= verdict(figure, "under 10 µs", middle < 10)
    return met


def resident_kib() -> int:
    return int(Path("/proc/self/statm").read_text().split()[1]) * os.sysconf("SC_PAGESIZE") >> 10


def flat_memory() -> bool:
    import arenascope

    images, chance, marks = digit_images(32), random.Random(0), []
    with arenascope.compile(DIGITS, max_batch=len(images), threads=1) as program:
        out = program.outputs[0].empty()
        for calls in (1_000, 100_000):
            for call in range(calls):
                program.run(images[: chance.randint(1, len(images))], out if call % 2 else None)
            marks.append(resident_kib())
    figure = f"100,000 calls at random batches: resident memory grew by {marks[1] - marks[0]} KiB"
    return verdict(figure, "flat, within 256 KiB", marks[1] - marks[0] <= 256)


def with_neighbours() -> bool:
    """Each library brings a BLAS, codecs or a Qt of its own, and both sides use theirs."""
    torch, cv2 = (importlib.import_module(name) for name in ("torch", "cv2"))
    import arenascope

    photos = [
        cv2.imread(str(SAMPLES / "digits" / f"{d}.png"), cv2.IMREAD_GRAYSCALE) for d in range(10)
    ]
    resized = np.stack([cv2.resize(photo, (16, 16)) for photo in photos])
    images = torch.from_numpy(resized)[:, None] / 255 @ torch.eye(16)
    (expected,) = OnnxRuntime(1).outputs(SAMPLES / "digits.onnx", {INPUT_NAME: images.numpy()})

    def error_on(backend: str) -> float:
        out = torch.empty(expected.shape)
        with arenascope.compile(DIGITS, max_batch=len(images), backend=backend) as program:
            program.run(images, out)
        return relative_error(out.numpy(), expected)

    with ThreadPoolExecutor() as pool:
        error = max(pool.map(error_on, ("cpu", "cpu-plain", "onnxruntime")))
    video = cv2.VideoCapture(str(SAMPLES / "clip.mp4"))
    frames = sum(1 for _ in iter(video.grab, False))
    predicted = arenascope.predict(DIGITS, SAMPLES / "clip.mp4")["images"]
    figure = (
        f"After torch {torch.__version__} and cv2 {cv2.__version__}: three back ends are within "
        f"{error:.0e} of ONNX Runtime, and predict reads {predicted} of {frames} frames"
    )
    return verdict(figure, "1e-4 and all", error < 1e-4 and predicted == frames > 0)


def main() -> None:
    parts: dict[str, Callable[[], bool]] = {
        "time": resnet_time,
        "overhead": call_overhead,
        "memory": functools.partial(in_own_process, flat_memory),
        "neighbours": functools.partial(in_own_process, with_neighbours),
    }
    chosen = sys.argv[1:] or list(parts)
    if not parts.keys() >= set(chosen):
        sys.exit(f"the parts are {', '.join(parts)}")
    met = [parts[name]() for name in chosen]
    sys.exit(0 if all(met) else 1)


if __name__ == "__main__":
    main()
