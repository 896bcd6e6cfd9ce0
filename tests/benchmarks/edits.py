"""Holds `export --simplify` to onnxslim and ONNX Runtime, and compares two exports of one ViT."""

import json
import sys
import tempfile
from pathlib import Path

import onnx
import onnxslim

from tests.benchmarks.engines import OnnxRuntime, call_cli, worst_error
from tests.benchmarks.models import made_once
from tests.benchmarks.onnx_files import photo_inputs, read_graph, tolerance_for
from tests.benchmarks.paths import CORPUS, MODEL_CACHE

MOST_EXTRA_NODES = 1.05


def simplifies_well(model: Path, folder: Path) -> bool:
    ours = folder / model.name
    call_cli(["export", str(model), str(ours), "--simplify"])
    onnx.checker.check_model(str(ours), full_check=True)
    graph = read_graph(model)
    inputs = photo_inputs(graph, 1)
    peer = OnnxRuntime(1)
    error = worst_error(peer.outputs(ours, inputs), peer.outputs(model, inputs))
    nodes = len(read_graph(ours).node)
    slimmed = len(onnxslim.slim(onnx.load(model)).graph.node)
    size = ours.stat().st_size / model.stat().st_size
    print(f"| {model.stem} | {len(graph.node)} | {nodes} | {slimmed} | {size:.3f} | {error:.0e} |")
    return bool(error <= tolerance_for(graph) and size <= 1 and nodes <= MOST_EXTRA_NODES * slimmed)


def compare_exports() -> None:
    old, new = (
        str(made_once(MODEL_CACHE / f"vit-{age}.onnx", "export_vit_pair", age))
        for age in ("old", "new")
    )
    print("", *json.loads(call_cli(["diff", old, new, "--json"]))["summary"], sep="\n")
    report = json.loads(call_cli(["profile", old, new, "--min-time", "2", "--json"]))
    for block in report["differences"][:5]:
        print(f"{block['name']}: {block['ms']:.3f} ms, then {block['other_ms']:.3f} ms")


def main() -> None:
    print("| Model | Nodes | Simplified | onnxslim | Size | Error |\n|---|---|---|---|---|---|")
    with tempfile.TemporaryDirectory() as folder:
        models = sorted((CORPUS / "onnx").glob("*.onnx"))
        missed = [model.stem for model in models if not simplifies_well(model, Path(folder))]
    compare_exports()
    if missed:
        sys.exit(f"short of the goal: {', '.join(missed)}")


if __name__ == "__main__":
    main()
