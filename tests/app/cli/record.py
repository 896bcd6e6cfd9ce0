"""Writes the small models in data/, with inputs and ONNX Runtime's outputs for two_inputs.onnx."""

from pathlib import Path

import numpy as np
import onnx
import onnxruntime
from onnx import TensorProto, helper

DATA = Path(__file__).parent / "data"


def tensor(
    name: str, shape: list[int | str], dtype: int = TensorProto.FLOAT
) -> onnx.ValueInfoProto:
    return helper.make_tensor_value_info(name, dtype, shape)


def save(graph: onnx.GraphProto) -> Path:
    path = DATA / f"{graph.name}.onnx"
    opsets = [helper.make_opsetid("", 17)]
    opsets += [helper.make_opsetid(node.domain, 1) for node in graph.node if node.domain]
    onnx.save(helper.make_model(graph, opset_imports=opsets, ir_version=8), path)
    return path


def record_two_inputs() -> None:
    nodes = [
        helper.make_node("Add", ["a", "b=c"], ["sum"], "add"),
        helper.make_node("Shape", ["sum"], ["shape"], "measure"),
        helper.make_node("Gather", ["shape", "one"], ["columns"], "pick"),
    ]
    inputs = [tensor("a", ["N", "length"]), tensor("b=c", ["N", "length"])]
    outputs = [tensor("sum", ["N", "length"]), tensor("columns", [], TensorProto.INT64)]
    one = helper.make_tensor("one", TensorProto.INT64, [], [1])
    model = save(helper.make_graph(nodes, "two_inputs", inputs, outputs, [one]))

    values = np.arange(12, dtype=np.float32).reshape(2, 2, 3)
    for index, array in enumerate(values):
        np.save(DATA / f"input_{index}.npy", array)
    session = onnxruntime.InferenceSession(model)
    for index, array in enumerate(session.run(None, {"a": values[0], "b=c": values[1]})):
        np.save(DATA / f"output_{index}.npy", array)


def record_one_node(name: str, operator: str, node_name: str) -> None:
    shape: list[int | str] = [1, 3, 8, 8]
    node = helper.make_node(operator, ["x"], ["y"], node_name)
    save(helper.make_graph([node], name, [tensor("x", shape)], [tensor("y", shape)]))


def record_binarizer() -> None:
    """An operator that ONNX Runtime has and we lack."""
    node = helper.make_node("Binarizer", ["x"], ["y"], "binarize", domain="ai.onnx.ml")
    save(helper.make_graph([node], "binarizer", [tensor("x", ["N", 3])], [tensor("y", ["N", 3])]))


def record_colours() -> None:
    """A classifier whose classes are red, green and blue."""
    nodes = [helper.make_node("GlobalAveragePool", ["x"], ["y"], "average")]
    inputs, outputs = [tensor("x", ["N", 3, 4, 4])], [tensor("y", ["N", 3, 1, 1])]
    save(helper.make_graph(nodes, "colours", inputs, outputs))


if __name__ == "__main__":
    record_two_inputs()
    record_one_node("fixed_batch", "Relu", "relu")
    record_binarizer()
    record_colours()
    record_one_node("negation", "Neg", "negate")
    record_one_node("unknown_operator", "Frobnicate", "red\x1b[31m")
