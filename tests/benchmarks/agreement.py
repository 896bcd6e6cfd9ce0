"""Compares Arenascope's outputs with ONNX Runtime's on a real photo, model by model."""

import argparse
import sys
from collections import Counter
from pathlib import Path

from tests.benchmarks.engines import Arenascope, EngineError, OnnxRuntime, worst_error
from tests.benchmarks.models import ALL_MODELS, exported
from tests.benchmarks.onnx_files import photo_inputs, read_graph, tolerance_for, without_noise
from tests.benchmarks.paths import CORPUS

# A file does not say which range of pixels it expects, so each model is given both.
BRIGHTEST = (1, 255)


def compare(model: Path, ours: Arenascope, peer: OnnxRuntime) -> tuple[str, str]:
    """A verdict, and the figure or the message behind it."""
    try:
        graph = read_graph(model)
        trials = [photo_inputs(graph, brightest) for brightest in BRIGHTEST]
        expected = [peer.outputs(model, inputs) for inputs in trials]
    except Exception as error:  # Whatever is wrong with this file, the others are still compared.
        return "no reference", str(error)
    try:
        worst = max(
            worst_error(without_noise(ours.outputs(model, inputs), theirs), theirs)
            for inputs, theirs in zip(trials, expected, strict=True)
        )
    except EngineError as error:
        return "not run", str(error).replace(f"{model}: ", "")
    return "agrees" if worst <= tolerance_for(graph) else "DIFFERS", f"{worst:.1e}"


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench agreement", description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, help="of ONNX files (default: the corpus)")
    parser.add_argument("--backend", default="cpu")
    parser.add_argument("--threads", type=int, default=2)
    arguments = parser.parse_args()
    models = sorted((arguments.folder or CORPUS / "onnx").glob("*.onnx"))
    if arguments.folder and not models:
        parser.error(f"there is no .onnx file in {arguments.folder}")
    models += map(exported, ALL_MODELS)

    ours = Arenascope(arguments.threads, arguments.backend)
    peer = OnnxRuntime(arguments.threads)
    print(f"{ours.title()} against {peer.title()}: worst relative L2 error of any output.\n")
    verdicts: Counter[str] = Counter()
    for model in models:
        verdict, detail = compare(model, ours, peer)
        verdicts[verdict] += 1
        print(f"{model.stem:<24}{verdict:<14}{' '.join(detail.split())[:120]}", flush=True)
    print("\n" + ", ".join(f"{verdict}: {count}" for verdict, count in verdicts.items()))
    sys.exit(3 if verdicts["DIFFERS"] else 0)


if __name__ == "__main__":
    main()
