"""Measures peak resident memory through changing batch sizes, for Arenascope and ONNX Runtime."""

import argparse
import statistics
import subprocess
import sys
from pathlib import Path

import numpy as np

from tests.benchmarks.engines import OnnxRuntime
from tests.benchmarks.models import ALL_MODELS, exported
from tests.benchmarks.paths import CLI, CORPUS, ROOT

BATCHES = (1, 8, 3, 16, 5, 11, 32, 2, 7, 13)
THREADS = 2


def peak_mib(command: list[str]) -> float:
    # GNU time is small; a child of this process would inherit its high-water mark.
    timed = ["time", "--format", "%M", *command]
    result = subprocess.run(timed, cwd=ROOT, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)
    return int(result.stderr.split()[-1]) / 1024


def ours(model: Path) -> float:
    batches = ",".join(map(str, BATCHES))
    flags = ["--batches", batches, "--threads", str(THREADS), "--no-fallback"]
    return peak_mib([str(CLI), "replay", str(model), *flags])


def theirs(model: Path) -> float:
    return peak_mib([sys.executable, "-m", "tests.benchmarks.memory", "--replay", str(model)])


def replay_in_onnxruntime(model: Path) -> None:
    session = OnnxRuntime(THREADS).session(model)
    port = session.get_inputs()[0]
    images = np.random.default_rng(0).random((max(BATCHES), *port.shape[1:]), np.float32)
    for batch in BATCHES:
        session.run(None, {port.name: images[:batch]})


def print_table(names: list[str]) -> None:
    tiny = CORPUS / "onnx" / "cifar10.onnx"
    if not tiny.exists():
        tiny = ROOT / "resources" / "samples" / "digits.onnx"
    our_floor, their_floor = ours(tiny), theirs(tiny)
    print(f"Peak resident MiB through batches {BATCHES}, each side less its own figure on")
    print(f"{tiny.stem} ({our_floor:.0f} and {their_floor:.0f}). Less is better.\n")
    print(f"{'Model':<18}{'Arenascope':>12}{OnnxRuntime(THREADS).title():>22}{'Ratio':>8}")

    ratios = []
    for model in map(exported, names):
        own, other = ours(model) - our_floor, theirs(model) - their_floor
        ratios.append(own / other)
        print(f"{model.stem:<18}{own:>12.0f}{other:>22.0f}{ratios[-1]:>8.2f}", flush=True)
    print(f"\nGeometric mean: {statistics.geometric_mean(ratios):.2f}")


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench memory", description=__doc__)
    parser.add_argument("--models", default=",".join(ALL_MODELS), help="torchvision's names")
    parser.add_argument("--replay", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()
    if arguments.replay:
        replay_in_onnxruntime(arguments.replay)
    else:
        print_table(arguments.models.split(","))


if __name__ == "__main__":
    main()
