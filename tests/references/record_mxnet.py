"""Records what MXNet 1.9.1 computes and infers, for tests/engine/formats/mxnet and the corpus.

It needs an environment of its own: `pip install mxnet==1.9.1 "numpy<1.24"`.
"""

import json
import math
import multiprocessing
import os
from pathlib import Path
from typing import Any
from unittest import mock

import mxnet as mx
import numpy as np

from tests.benchmarks.paths import CORPUS, ROOT
from tests.references.mxnet_cases import CASES, Inputs, Symbol
from tests.references.recording import Array, seeded_input, write_record

DATA = ROOT / "tests" / "engine" / "formats" / "mxnet" / "data"

# The shape of the input, and the top of its range.
PAIRS = {
    "lenet": ([3, 1, 28, 28], 1),
    "lffd-plate": ([1, 3, 200, 264], 255),
    "mnist-mlp": ([3, 1, 28, 28], 1),
    "mobileface-v1": ([2, 1, 100, 100], 255),
    "mobileface-v3": ([2, 3, 112, 112], 255),
}
WEIGHTLESS = {
    "inception-bn-symbol.json": [2, 3, 224, 224],
    "maskrcnn-resnet18-symbol.json": [1, 3, 600, 800],
    "mobilenet-int8-symbol.json": [2, 3, 224, 224],
    "resnet50-v2-symbol.json": [2, 3, 224, 224],
    "save_000800.json": [2, 200],
    "ssd512-resnet50-symbol.json": [2, 3, 512, 512],
    "yolov3-mobileface-symbol.json": [2, 256, 320, 3],
}
OLD_NAMES = {"elemwise_add": "_Plus", "elemwise_mul": "_Mul", "add_n": "ElementWiseSum"}


def forward(symbol: Symbol, inputs: dict[str, Array], weights: dict[str, Any]) -> list[Array]:
    shapes = {name: values.shape for name, values in inputs.items()}
    if "softmax_label" in symbol.list_arguments():
        shapes["softmax_label"] = label_shape(symbol, shapes)
    executor = symbol.simple_bind(mx.cpu(), grad_req="null", **shapes)
    for name, array in {**executor.arg_dict, **executor.aux_dict}.items():
        if name not in inputs and not name.endswith("label"):
            array[:] = weights[name]
    return [output.asnumpy() for output in executor.forward(is_train=False, **inputs)]


def forward_json(text: str, inputs: dict[str, Array], weights: dict[str, Any]) -> list[Array]:
    return forward(mx.sym.load_json(text), inputs, weights)


def label_shape(symbol: Symbol, shapes: dict[str, Any]) -> Any:
    """MXNet infers it unless the label is reshaped, and it then has the data's."""
    arguments = dict(
        zip(symbol.list_arguments(), symbol.infer_shape_partial(**shapes)[0], strict=True)
    )
    return arguments["softmax_label"] or next(iter(shapes.values()))


def variable_shapes(symbol: Symbol, shapes: dict[str, Any]) -> dict[str, Any]:
    """Of the weights: neither inputs nor labels."""
    arguments, _, states = symbol.infer_shape_partial(**shapes)
    names = symbol.list_arguments() + symbol.list_auxiliary_states()
    return {
        name: shape
        for name, shape in zip(names, arguments + states, strict=True)
        if name not in shapes and not name.endswith("label")
    }


def as_version_0_8(graph: dict[str, Any]) -> dict[str, Any]:
    """With no version, `param` for `attrs`, and BatchNorm's statistics left out."""
    kept = [i for i, node in enumerate(graph["nodes"]) if "_moving_" not in node["name"]]

    def entries(old: list[list[int]]) -> list[list[int]]:
        return [[kept.index(node), output] for node, output, _ in old if node in kept]

    nodes = [
        {
            "op": node["op"],
            "name": node["name"],
            "param": node.get("attrs", {}),
            "inputs": entries(node["inputs"]),
        }
        for node in (graph["nodes"][i] for i in kept)
    ]
    variables = [i for i, node in enumerate(nodes) if node["op"] == "null"]
    return {"nodes": nodes, "arg_nodes": variables, "heads": entries(graph["heads"])}


def record_cases() -> None:
    """One line of cases.jsonl has each graph, and cases.params has the arrays of them all."""
    lines = []
    arrays: dict[str, Any] = {}
    # MXNet's own kernels define its operators, but in this build only oneDNN's can run an RNN.
    os.environ |= {"MXNET_MKLDNN_ENABLED": "0", "MXNET_STORAGE_FALLBACK_LOG_VERBOSE": "0"}
    own_kernels = multiprocessing.get_context("spawn").Pool(1)
    del os.environ["MXNET_MKLDNN_ENABLED"]
    for name, case in CASES.items():
        inputs = Inputs()
        with mx.name.Prefix(f"{name}_"):
            graph = json.loads(case(inputs).tojson())
        if name.startswith("old_"):
            graph = as_version_0_8(graph)
        if name == "aliases":
            for node in graph["nodes"]:
                node["op"] = OLD_NAMES.get(node["op"], node["op"])
        symbol = mx.sym.load_json(json.dumps(graph))

        shapes = {key: values.shape for key, values in inputs.values.items()}
        weights = {
            key: inputs.random.uniform(0.01 if key.endswith("_var") else -1, 1, shape)
            for key, shape in variable_shapes(symbol, shapes).items()
        }
        arguments = (json.dumps(graph), inputs.values, weights)
        is_recurrent = any(node["op"] == "RNN" for node in graph["nodes"])
        outputs = (
            forward_json(*arguments) if is_recurrent else own_kernels.apply(forward_json, arguments)
        )
        arrays |= {f"arg:{key}": mx.nd.array(values) for key, values in weights.items()}
        arrays |= {f"{name}/{key}": mx.nd.array(values) for key, values in inputs.values.items()}
        for i, output in enumerate(outputs):
            arrays[f"{name}/output{i}"] = mx.nd.array(output, dtype=output.dtype)
        lines.append(json.dumps({"name": name, **graph}, separators=(",", ":")) + "\n")
    own_kernels.terminate()
    (DATA / "cases.jsonl").write_text("".join(lines))
    mx.nd.save(str(DATA / "cases.params"), arrays)


def record_array_formats() -> None:
    """Each array but the scalar has the same elements."""
    elements = np.array([[0, 1, 0], [0, 0, 0], [2, 0, 3]], np.float32)
    dense = mx.nd.array(elements)
    types = ("float16", "float32", "float64", "int8", "int32", "int64", "uint8")
    mx.nd.save(str(DATA / "dense.params"), {name: dense.astype(name) for name in types})
    mx.nd.save(str(DATA / "sparse.params"), {s: dense.tostype(s) for s in ("csr", "row_sparse")})
    mx.npx.set_np()
    arrays = {"matrix": mx.np.array(elements), "scalar": mx.np.array(7)}
    mx.npx.save(str(DATA / "numpy.params"), arrays)
    mx.npx.reset_np()
    with (DATA / "archive.params").open("wb") as archive:  # As MXNet 2 has it.
        np.savez(archive, matrix=elements, scalar=np.float32(7))
    # Every size and offset is then in a ZIP64 record, as in a file of over 2 GiB.
    with mock.patch("zipfile.ZIP64_LIMIT", 0), (DATA / "zip64.params").open("wb") as archive:
        np.savez(archive, matrix=elements, scalar=np.float32(7))

    network = mx.gluon.nn.HybridSequential(prefix="net_")
    with network.name_scope():
        network.add(mx.gluon.nn.Conv2D(2, 3), mx.gluon.nn.MaxPool2D(), mx.gluon.nn.Dense(2))
    mx.random.seed(0)
    network.initialize()
    network.hybridize()
    network(mx.nd.ones((1, 3, 8, 8)))
    network.export(str(DATA / "gluon"))
    network.save_parameters(str(DATA / "save_parameters.params"))


def record_pairs() -> None:
    for name, (shape, high) in PAIRS.items():
        model = Path("mxnet") / f"{name}-symbol.json"
        stored = mx.nd.load(str(CORPUS / "mxnet" / f"{name}-0000.params"))
        weights = {key.partition(":")[2]: values for key, values in stored.items()}
        description, values = seeded_input("data", shape, seed=0, low=0, high=high)
        outputs = forward(load_without_hints(CORPUS / model), {"data": values}, weights)
        write_record(
            "mxnet_" + name.replace("-", "_"),
            model=str(model),
            peer=f"MXNet {mx.__version__}",
            tolerance=1e-4,
            inputs=[description],
            outputs=outputs,
        )


def load_without_hints(path: Path) -> Symbol:
    """MXNet holds an input to the shape that it was trained at."""
    graph = json.loads(path.read_text())
    graph["nodes"][0].get("attrs", {}).pop("__shape__", None)
    return mx.sym.load_json(json.dumps(graph))


def record_shapes() -> None:
    """The shape of each node's first output, in the order of the file."""
    lines = []
    for file, shape in WEIGHTLESS.items():
        symbol = mx.sym.load(str(CORPUS / "mxnet" / file))
        graph = json.loads(symbol.tojson())
        graph["heads"] = [
            [i, 0, 0] for i, node in enumerate(graph["nodes"]) if node["op"] != "null"
        ]
        _, outputs, _ = mx.sym.load_json(json.dumps(graph)).infer_shape(data=tuple(shape))
        record = {
            "model": file,
            "input": shape,
            "parameters": sum(
                map(math.prod, variable_shapes(symbol, {"data": tuple(shape)}).values())
            ),
            "shapes": " ".join("×".join(map(str, output)) for output in outputs),
        }
        lines.append(json.dumps(record, ensure_ascii=False) + "\n")
    (DATA / "shapes.jsonl").write_text("".join(lines))


def main() -> None:
    # Fusing for oneDNN changes the results of lffd-plate, which reads tensors before their ReLU.
    os.environ["MXNET_SUBGRAPH_BACKEND"] = "NONE"
    record_cases()
    record_array_formats()
    record_pairs()
    record_shapes()


if __name__ == "__main__":
    main()
