"""Writes small TFLite files with LiteRT's own schema."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import flatbuffers
import numpy as np
from ai_edge_litert import schema_py_generated as schema

from tests.references.recording import Array

Coding = tuple[Any, Any]  # The scale and the zero point, or one of each for every channel.


@dataclass
class Like:
    """A result's type. LiteRT works out its shape."""

    dtype: str = "float32"
    coding: Coding | None = None


class Subgraph:
    def __init__(self, model: Any) -> None:
        self.model = model
        self.index = len(model.subgraphs)
        self.graph = schema.SubGraphT()
        self.graph.tensors, self.graph.operators = [], []
        self.graph.inputs, self.graph.outputs = [], []
        self.feeds: dict[str, Array] = {}
        self.random = np.random.default_rng(self.index)
        model.subgraphs.append(self.graph)

    def another(self) -> "Subgraph":
        return Subgraph(self.model)

    def tensor(self, name: str, like: Like, shape: Sequence[int] = (), axis: int = 0) -> int:
        tensor = schema.TensorT()
        tensor.name = f"{name}_{len(self.graph.tensors)}"
        tensor.type = getattr(schema.TensorType, like.dtype.upper())
        tensor.shape = list(shape)
        if like.coding:
            tensor.quantization = schema.QuantizationParametersT()
            tensor.quantization.scale = np.atleast_1d(like.coding[0]).tolist()
            tensor.quantization.zeroPoint = np.atleast_1d(like.coding[1]).tolist()
            tensor.quantization.quantizedDimension = axis
        self.graph.tensors.append(tensor)
        return len(self.graph.tensors) - 1

    def values(self, shape: Sequence[int], dtype: str = "float32") -> Array:
        if dtype.startswith("float"):
            return self.random.uniform(-1, 1, shape).astype(dtype)
        low, high = (0, 256) if dtype == "uint8" else (-127, 128)
        return self.random.integers(low, high, shape).astype(dtype)

    def input(self, values: Array, coding: Coding | None = None) -> int:
        index = self.tensor("input", Like(values.dtype.name, coding), values.shape)
        self.graph.inputs.append(index)
        self.feeds[self.graph.tensors[index].name] = values
        return index

    def constant(self, values: Any, coding: Coding | None = None, axis: int = 0) -> int:
        array = np.asarray(values)
        if not isinstance(values, np.ndarray | np.generic):
            array = array.astype("float32" if array.dtype.kind == "f" else "int32")
        index = self.tensor("constant", Like(array.dtype.name, coding), array.shape, axis)
        self.graph.tensors[index].buffer = self.buffer(array.tobytes())
        return index

    def weight(self, *shape: int) -> int:
        return self.constant(self.values(shape))

    def state(self, *shape: int) -> int:
        index = self.tensor("state", Like(), shape)
        self.graph.tensors[index].isVariable = True
        return index

    def buffer(self, data: bytes) -> int:
        buffer = schema.BufferT()
        buffer.data = np.frombuffer(data, np.uint8)
        self.model.buffers.append(buffer)
        return len(self.model.buffers) - 1

    def node(
        self, op: str, inputs: Sequence[int], likes: Sequence[Like], kind: str = "", **options: Any
    ) -> list[int]:
        """`kind` names its table of options. A custom operator's are `custom`, as bytes."""
        code, node = schema.OperatorCodeT(), schema.OperatorT()
        code.builtinCode = getattr(schema.BuiltinOperator, op, schema.BuiltinOperator.CUSTOM)
        code.deprecatedBuiltinCode = min(code.builtinCode, 127)
        code.version = 2 if op == "BROADCAST_TO" else 1  # It never had a first.
        if "custom" in options:
            code.customCode, node.customOptions = op, list(options.pop("custom"))
        if kind:
            node.builtinOptionsType = getattr(schema.BuiltinOptions, f"{kind}Options")
            node.builtinOptions = getattr(schema, f"{kind}OptionsT")(**options)
        node.opcodeIndex = len(self.model.operatorCodes)
        node.inputs = list(inputs)
        node.outputs = [self.tensor(op, like) for like in likes]
        self.model.operatorCodes.append(code)
        self.graph.operators.append(node)
        return list(node.outputs)

    def op(
        self, op: str, inputs: Sequence[int], kind: str = "", to: Like | None = None, **options: Any
    ) -> int:
        """The result is like the first input, unless `to` says otherwise."""
        return self.node(op, inputs, [to or self.like(inputs[0])], kind, **options)[0]

    def check(
        self, op: str, inputs: Sequence[int], kind: str = "", to: Like | None = None, **options: Any
    ) -> int:
        """As `op`, and the result is an output."""
        return self.give(self.op(op, inputs, kind, to, **options))

    def give(self, *tensors: int) -> int:
        self.graph.outputs.extend(tensors)
        return tensors[0]

    def like(self, index: int) -> Like:
        tensor = self.graph.tensors[index]
        names = {number: name for name, number in vars(schema.TensorType).items()}
        coding = tensor.quantization and (tensor.quantization.scale, tensor.quantization.zeroPoint)
        return Like(names[tensor.type].lower(), coding)

    def file(self) -> bytes:
        builder = flatbuffers.Builder()
        builder.Finish(self.model.Pack(builder), b"TFL3")
        return bytes(builder.Output())


def new_model() -> Subgraph:
    model = schema.ModelT()
    model.version, model.buffers = 3, [schema.BufferT()]
    model.subgraphs, model.operatorCodes = [], []
    return Subgraph(model)
