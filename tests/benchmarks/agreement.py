"""Compares Arenascope's outputs with ONNX Runtime's on a real photo, model by model."""

import argparse
import math
import sys
from collections import Counter
from pathlib import Path

import numpy as np
import onnx

from tests.benchmarks.engines import (
    Arenascope,
    Array,
    EngineError,
    Inputs,
    OnnxRuntime,
    worst_error,
)
from tests.benchmarks.models import ALL_MODELS, exported
from tests.benchmarks.paths import CORPUS
from tests.benchmarks.photo import crops

OPEN_EXTENT = 320
# A file does not say which range of pixels it expects, so each model is given both.
BRIGHTEST = (1, 255)
FULL_TOLERANCE = 1e-3
# ONNX Runtime's sigmoid is off by up to this much, which is all of a score that is nearly 0.
NOISE = 2.5e-7
REDUCED_TOLERANCES = {
    onnx.TensorProto.FLOAT16: 2e-2,
    onnx.TensorProto.INT8: 3e-2,
    onnx.TensorProto.UINT8: 3e-2,
}


def photo_shaped(shape: list[int]) -> Array:
    """From 0 to 255: images where the shape is that of images, else just the photo's values."""
    match shape:
        case [count, 1 | 3 as channels, height, width]:
            return crops(count, height, width)[..., :channels].transpose(0, 3, 1, 2)
        case [count, height, width, 1 | 3 as channels]:
            return crops(count, height, width)[..., :channels]
    return np.resize(crops(1, OPEN_EXTENT, OPEN_EXTENT), math.prod(shape)).reshape(shape)


def photo_inputs(graph: onnx.GraphProto, brightest: int) -> Inputs:
    weights = {weight.name for weight in graph.initializer}
    inputs = {}
    for port in graph.input:
        if port.name in weights:
            continue
        declared = port.type.tensor_type
        shape = [
            dim.dim_value if dim.dim_value > 0 else OPEN_EXTENT if axis else 1
            for axis, dim in enumerate(declared.shape.dim)
        ]
        dtype = onnx.helper.tensor_dtype_to_np_dtype(declared.elem_type)
        inputs[port.name] = np.array(photo_shaped(shape) * brightest / 255, dtype, order="C")
    return inputs


def without_noise(actual: list[Array], expected: list[Array]) -> list[Array]:
    """An output that is within NOISE at every element counts as equal."""
    return [
        theirs if ours.shape == theirs.shape and np.allclose(ours, theirs, 0, NOISE) else ours
        for ours, theirs in zip(actual, expected, strict=True)
    ]


def compare(model: Path, ours: Arenascope, peer: OnnxRuntime) -> tuple[str, str]:
    """A verdict, and the figure or the message behind it."""
    try:
        graph = onnx.load(model, load_external_data=False).graph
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
    tolerance = max(
        (REDUCED_TOLERANCES.get(weight.data_type, FULL_TOLERANCE) for weight in graph.initializer),
        default=FULL_TOLERANCE,
    )
    return "agrees" if worst <= tolerance else "DIFFERS", f"{worst:.1e}"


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
