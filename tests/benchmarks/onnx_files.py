"""Inputs and tolerances for any ONNX file."""

import math
from pathlib import Path

import numpy as np
import onnx

from tests.benchmarks.engines import Array, Inputs
from tests.benchmarks.photo import crops

OPEN_EXTENT = 320
FULL_TOLERANCE = 1e-3
# ONNX Runtime's sigmoid is off by up to this much, which is all of a score that is nearly 0.
NOISE = 2.5e-7
REDUCED_TOLERANCES = {
    onnx.TensorProto.FLOAT16: 2e-2,
    onnx.TensorProto.INT8: 3e-2,
    onnx.TensorProto.UINT8: 3e-2,
}


def read_graph(model: Path) -> onnx.GraphProto:
    return onnx.load(model, load_external_data=False).graph


def tolerance_for(graph: onnx.GraphProto) -> float:
    return max(
        (REDUCED_TOLERANCES.get(weight.data_type, FULL_TOLERANCE) for weight in graph.initializer),
        default=FULL_TOLERANCE,
    )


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
    batches = {
        dim.dim_param for port in graph.input for dim in port.type.tensor_type.shape.dim[:1]
    } - {""}
    for port in graph.input:
        if port.name in weights:
            continue
        declared = port.type.tensor_type
        shape = [
            dim.dim_value
            if dim.dim_value > 0
            else OPEN_EXTENT
            if axis and dim.dim_param not in batches
            else 1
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
