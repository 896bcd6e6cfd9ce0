"""Times the Graph page: opening, unfolding and panning, and its memory on a very large model."""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

import numpy as np
import onnx
from onnx import TensorProto, helper, numpy_helper

from tests.benchmarks.engines import call_cli
from tests.benchmarks.models import exported
from tests.benchmarks.paths import CLI, MODEL_CACHE

ROUNDS = 3
# As torchvision's documentation gives them, in thousand millions.
PUBLISHED_MACS = {"resnet18": 1.81, "resnet50": 4.09, "mobilenet_v2": 0.30}


def save_graph(
    path: Path, nodes: list[onnx.NodeProto], weights: list[onnx.TensorProto], width: int
) -> Path:
    first, last = (
        helper.make_tensor_value_info(name, TensorProto.FLOAT, ["N", width])
        for name in (nodes[0].input[0], nodes[-1].output[0])
    )
    graph = helper.make_graph(nodes, path.stem, [first], [last], weights)
    opset = helper.make_opsetid("", 17)
    onnx.save(helper.make_model(graph, opset_imports=[opset], ir_version=8), path)
    return path


def skip_graph(folder: Path, count: int) -> Path:
    """A seeded chain that never repeats. A third of its nodes also read one up to 50 back."""
    random = np.random.default_rng(0)
    nodes, weights = [], []
    for index in range(count):
        op = str(random.choice(["Add", "Mul", "MatMul", "Relu", "Sigmoid", "Tanh"]))
        inputs = [f"t{index}"]
        if op == "MatMul":
            inputs.append(f"w{index}")
            weights.append(numpy_helper.from_array(random.random((8, 8), np.float32), inputs[1]))
        elif op in ("Add", "Mul"):
            inputs.append(f"t{max(index - random.integers(1, 51), 0)}")
        nodes.append(helper.make_node(op, inputs, [f"t{index + 1}"], f"{op}_{index}"))
    return save_graph(folder / f"skips-{count}.onnx", nodes, weights, 8)


def gibibyte_model(folder: Path) -> Path:
    """64 products of 16 MiB each, with their weights in a file beside the model."""
    side, count = 2048, 64
    block = np.random.default_rng(0).random((side, side), np.float32).tobytes()
    nodes, weights = [], []
    with (folder / "weights.bin").open("wb") as data:
        for index in range(count):
            weight = TensorProto(name=f"w{index}", data_type=TensorProto.FLOAT, dims=[side, side])
            weight.data_location = TensorProto.EXTERNAL
            place = {"location": "weights.bin", "offset": data.tell(), "length": len(block)}
            for key, value in place.items():
                weight.external_data.add(key=key, value=str(value))
            data.write(block)
            weights.append(weight)
            nodes.append(helper.make_node("MatMul", [f"t{index}", weight.name], [f"t{index + 1}"]))
    return save_graph(folder / "gibibyte.onnx", nodes, weights, side)


def measure(model: Path, *flags: str) -> dict[str, float]:
    """The medians of ROUNDS processes."""
    command = ["time", "--format", "%M", str(CLI.with_name("graph-bench")), str(model), *flags]
    rounds = []
    for _ in range(ROUNDS):
        result = subprocess.run(command, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            sys.exit(result.stderr)
        rounds.append(json.loads(result.stdout) | {"mib": int(result.stderr.split()[-1]) / 1024})
    return {key: statistics.median(figures[key] for figures in rounds) for key in rounds[0]}


def print_row(name: str, figures: dict[str, float]) -> None:
    keys = ("nodes", "boxes", "open_ms", "unfold_ms", "pan_ms", "slowest_pan_ms", "mib")
    cells = (
        f"{figures[key]:,.{1 if 'pan' in key else 0}f}" if key in figures else "-" for key in keys
    )
    print(f"{name:<14}", *(f"{cell:>12}" for cell in cells), flush=True)


def main() -> None:
    argparse.ArgumentParser("./dev bench graph", description=__doc__).parse_args()
    print(f"The window at 1280×720, drawn in memory; medians of {ROUNDS} processes. A frame is the")
    print("median while panning all nodes unfolded: at actual size, and at the slowest zoom.\n")
    titles = ("Nodes", "Boxes", "Open ms", "Unfold ms", "Frame ms", "Slowest ms", "Peak MiB")
    print(f"{'Model':<14}", *(f"{title:>12}" for title in titles))
    print_row("densenet121", measure(exported("densenet121"), "--unfold"))
    with tempfile.TemporaryDirectory(dir=MODEL_CACHE) as name:
        small = measure(skip_graph(Path(name), 10_000), "--unfold")
        print_row("skips", small)
        large = measure(skip_graph(Path(name), 100_000), "--unfold")
        print_row("skips", large)
        print_row("1 GiB", measure(gibibyte_model(Path(name))))
    print(
        f"\nTen times the nodes open in {large['open_ms'] / small['open_ms']:.1f} times the time."
    )
    for model, published in PUBLISHED_MACS.items():
        macs = json.loads(call_cli(["inspect", str(exported(model)), "--json"]))["macs"]
        print(f"{model}: {macs / 1e9:.2f} GMAC; torchvision gives {published:.2f}.")


if __name__ == "__main__":
    main()
