"""A small TFLite model for each family of operators. Every checked result is an output."""

import struct
from collections.abc import Callable
from typing import Any

import numpy as np
from ai_edge_litert import schema_py_generated as schema
from flatbuffers import flexbuffers

from tests.references.tflite_builder import Coding, Like, Subgraph

SAME, VALID = 0, 1
RELU, RELU1, RELU6, TANH = 1, 2, 3, 4
FLOAT, INT, BOOL = Like(), Like("int32"), Like("bool")
UNIT: dict[str, Any] = {"strideW": 1, "strideH": 1}
LEFT_OUT = -1


def images(g: Subgraph, *shape: int) -> tuple[int, int]:
    """An input, and a layer's result: those that follow a layer are lowered in another layout."""
    x = g.input(g.values(shape))
    return x, g.op("MAX_POOL_2D", [x], "Pool2D", filterWidth=1, filterHeight=1, **UNIT)


def elementwise(g: Subgraph) -> None:
    x, planar = images(g, 1, 2, 3, 4)
    wide = g.op("MUL", [planar, g.constant(7.0)])
    positive = g.op("EXP", [planar])
    for op in [
        "ABS", "CEIL", "COS", "ELU", "FLOOR", "HARD_SWISH", "LOGISTIC", "NEG", "RELU", "RELU6",
        "RELU_0_TO_1",
    ]:  # fmt: skip
        g.check(op, [wide])
    for op in ["RELU_N1_TO_1", "ROUND", "SIGN", "SIN", "SQUARE", "TANH", "ZEROS_LIKE"]:
        g.check(op, [wide])
    for op in ("LOG", "SQRT", "RSQRT"):
        g.check(op, [positive])
    g.check("LEAKY_RELU", [x], "LeakyRelu", alpha=0.3)
    for approximate in (False, True):
        g.check("GELU", [wide], "Gelu", approximate=approximate)
    g.check("CAST", [wide], to=INT)
    g.check("ADD_N", [x, wide, positive])
    g.check("PRELU", [planar, g.weight(1, 1, 4)])
    for op, activation in (("Add", RELU), ("Sub", RELU1), ("Mul", RELU6), ("Div", 0)):
        g.check(op.upper(), [wide, g.weight(3, 1)], op, fusedActivationFunction=activation)
    for op in ["MAXIMUM", "MINIMUM", "POW", "SQUARED_DIFFERENCE", "FLOOR_DIV", "FLOOR_MOD"]:
        g.check(op, [positive, x])
    whole, divisors = g.input(g.values([6], "int32")), g.constant([3, -3, 7, -7, 1, 2])
    for op in ["DIV", "FLOOR_DIV", "FLOOR_MOD", "BITWISE_XOR"]:
        g.check(op, [whole, divisors])
    rounded = [g.op("ROUND", [value]) for value in (x, positive)]
    tests = ["EQUAL", "NOT_EQUAL", "LESS", "LESS_EQUAL", "GREATER", "GREATER_EQUAL"]
    flags = [g.check(op, rounded, to=BOOL) for op in tests]
    g.check("LOGICAL_AND", flags[1:3])
    g.check("LOGICAL_OR", [flags[0], g.op("LOGICAL_NOT", [flags[3]])])
    g.check("SELECT_V2", [flags[2], x, g.constant(5.0)], to=FLOAT)
    rows = g.op("RESHAPE", [x, g.constant([2, 12])])
    g.check("SELECT", [g.constant(np.array([False, True])), rows, g.weight(2, 12)], to=FLOAT)
    for op in ("REDUCE_ANY", "REDUCE_ALL"):
        g.check(op, [flags[1], g.constant([2])], "Reducer")


def convolutions(g: Subgraph) -> None:
    x = g.input(g.values([1, 6, 7, 4]))
    odd: dict[str, Any] = {"strideW": 2, "strideH": 1, "dilationHFactor": 2}
    for padding in (SAME, VALID):
        filters = [g.weight(3, 2, 3, 4), g.weight(3)]
        g.check("CONV_2D", [x, *filters], "Conv2D", padding=padding, **odd)
        filters = [g.weight(1, 3, 2, 8), g.weight(8)]
        g.check("DEPTHWISE_CONV_2D", [x, *filters], "DepthwiseConv2D", padding=padding, **odd)
        window: dict[str, Any] = {"strideW": 2, "strideH": 3, "filterWidth": 3, "filterHeight": 4}
        for op in ("AVERAGE_POOL_2D", "MAX_POOL_2D", "L2_POOL_2D"):
            g.check(op, [x], "Pool2D", padding=padding, fusedActivationFunction=RELU, **window)
    grouped = [g.weight(6, 1, 1, 2), g.weight(6)]
    g.check("CONV_2D", [x, *grouped], "Conv2D", fusedActivationFunction=RELU6, **UNIT)
    doubling: dict[str, Any] = {"strideW": 2, "strideH": 2}
    for padding, size, output in (
        (SAME, 3, [12, 14]),
        (SAME, 4, [11, 13]),
        (SAME, 1, [12, 14]),
        (VALID, 3, [13, 16]),
    ):
        inputs = [g.constant([1, *output, 1]), g.weight(1, size, size, 4), x, g.weight(1)]
        g.check("TRANSPOSE_CONV", inputs, "TransposeConv", FLOAT, padding=padding, **doubling)
    volume = g.op("RESHAPE", [x, g.constant([1, 2, 3, 7, 4])])
    filters = [g.weight(2, 2, 3, 4, 2), g.weight(2)]
    g.check("CONV_3D", [volume, *filters], "Conv3D", strideD=1, strideW=2, strideH=1)


def mediapipe(g: Subgraph) -> None:
    inputs = [g.input(g.values([1, 3, 4, 2])), g.weight(3, 2, 2, 2), g.weight(3)]
    y = g.check("Convolution2DTransposeBias", inputs, custom=struct.pack("<3i", 1, 2, 2))
    g.graph.tensors[y].shape = [1, 6, 8, 3]


def layers(g: Subgraph) -> None:
    x, planar = images(g, 2, 3, 4, 5)
    for kept in (False, True):
        inputs = [planar, g.weight(3, 5), g.weight(3) if kept else LEFT_OUT]
        g.check("FULLY_CONNECTED", inputs, "FullyConnected", keepNumDims=kept)
    g.check("BATCH_MATMUL", [x, x], "BatchMatMul", adjX=True)
    g.check("BATCH_MATMUL", [x, g.weight(2, 5)], "BatchMatMul", adjY=True)
    g.check("SOFTMAX", [planar], "Softmax", beta=2.5)
    g.check("LOG_SOFTMAX", [x])
    g.check("L2_NORMALIZATION", [planar], "L2Norm")
    window: dict[str, Any] = {"radius": 1, "bias": 2.0, "alpha": 0.7, "beta": 0.6}
    g.check("LOCAL_RESPONSE_NORMALIZATION", [x], "LocalResponseNormalization", **window)
    for op in ("MEAN", "SUM", "REDUCE_PROD", "REDUCE_MAX", "REDUCE_MIN"):
        g.check(op, [planar, g.constant([1, 2])], "Reducer")
        g.check(op, [planar, g.constant([-1, 1, 3])], "Reducer", keepDims=True)
    thin = g.op("MEAN", [planar, g.constant([0, 3])], "Reducer", keepDims=True)
    for op, kind in (("BILINEAR", "Bilinear"), ("NEAREST_NEIGHBOR", "NearestNeighbor")):
        for size in ([6, 7], [2, 3]):
            for placing in ({}, {"alignCorners": True}, {"halfPixelCenters": True}):
                g.check(f"RESIZE_{op}", [thin, g.constant(size)], f"Resize{kind}", None, **placing)


def shapes(g: Subgraph) -> None:
    x, planar = images(g, 1, 2, 4, 4)
    g.check("RESHAPE", [planar], "Reshape", newShape=[-1, 8])
    g.check("SQUEEZE", [x], "Squeeze", squeezeDims=[0])
    g.check("EXPAND_DIMS", [x, g.constant(-2)])
    g.check("TRANSPOSE", [planar, g.constant([3, 0, 2, 1])])
    g.check("CONCATENATION", [planar, g.weight(1, 2, 1, 4), x], "Concatenation", axis=-2)
    g.check("PACK", [x, planar], "Pack", valuesCount=2, axis=-1)
    g.give(*g.node("UNPACK", [planar], [FLOAT] * 2, "Unpack", num=2, axis=1))
    g.give(*g.node("SPLIT", [g.constant(3), planar], [FLOAT] * 2, "Split", numSplits=2))
    parts = [planar, g.constant([1, -1]), g.constant(2)]
    g.give(*g.node("SPLIT_V", parts, [FLOAT] * 2, "SplitV", numSplits=2))
    margins = g.constant([[0, 0], [1, 0], [0, 2], [1, 1]])
    g.check("PAD", [planar, margins])
    g.check("PADV2", [x, margins, g.constant(3.0)])
    for mode in (0, 1):
        g.check("MIRROR_PAD", [planar, margins], "MirrorPad", mode=mode)
    g.check("TILE", [x, g.constant([1, 2, 1, 1])])
    g.check("REVERSE_V2", [x, g.constant([1, 2])])
    g.check("REVERSE_SEQUENCE", [x, g.constant([3, 2])], "ReverseSequence", seqDim=2, batchDim=1)
    g.check("DEPTH_TO_SPACE", [x], "DepthToSpace", blockSize=2)
    g.check("SPACE_TO_DEPTH", [x], "SpaceToDepth", blockSize=2)
    blocks = g.constant([2, 3])
    batched = g.check("SPACE_TO_BATCH_ND", [x, blocks, g.constant([[1, 1], [0, 2]])])
    g.check("BATCH_TO_SPACE_ND", [batched, blocks, g.constant([[0, 1], [1, 0]])])
    shape = g.check("SHAPE", [x], "Shape", INT, outType=schema.TensorType.INT32)
    g.check("RANK", [x], to=INT)
    g.check("FILL", [shape, g.constant(2.0)], to=FLOAT)
    g.check("BROADCAST_TO", [x, g.check("BROADCAST_ARGS", [shape, g.constant([2, 1, 1, 1])])])
    g.check("RANGE", [g.constant(9), g.constant(1), g.constant(-3)])


def indexing(g: Subgraph) -> None:
    x, planar = images(g, 2, 3, 4, 2)
    g.check("SLICE", [planar, g.constant([0, 1, 1, 0]), g.constant([2, -1, 2, 1])])
    g.check("SLICE", [x, g.input(np.array([1, 0, 2, 0], "int32")), g.constant([1, 3, 2, 2])])
    for begin, end, steps, masks in (
        ([0, 2, -3, 0], [2, 0, 9, 1], [1, -1, 2, 1], {}),
        ([0, 0, 0, 1], [0, 0, 2, 0], [1, -2, 1, 1], {"beginMask": 3, "endMask": 11}),
        ([1, -1], [2, 0], [1, 1], {"shrinkAxisMask": 3}),
        ([0, 0, 0, 1], [1, 0, 0, 2], [1] * 4, {"ellipsisMask": 2, "newAxisMask": 4}),
        ([0, 1, 1, 0], [1, 2, 2, 2], [1] * 4, {"offset": True}),
    ):
        lists = [g.constant(numbers) for numbers in (begin, end, steps)]
        g.check("STRIDED_SLICE", [planar, *lists], "StridedSlice", None, **masks)
    picks = g.input(np.array([[2, 0], [1, 2]], "int32"))
    for axis, shared in ((2, 0), (1, 1), (2, 1)):
        g.check("GATHER", [x, picks], "Gather", axis=axis, batchDims=shared)
    g.check("GATHER_ND", [x, g.constant([[1, 2], [0, 1]])])
    g.check("EMBEDDING_LOOKUP", [g.constant([2, 0]), g.weight(3, 4)], to=FLOAT)
    g.check("SCATTER_ND", [g.constant([[3], [1], [3]]), g.weight(3), g.constant([5])], to=FLOAT)
    for axis in (-1, 1):
        hot = [picks, g.constant(3), g.constant(2.0), g.constant(-1.0)]
        g.check("ONE_HOT", hot, "OneHot", FLOAT, axis=axis)
    g.give(*g.node("TOPK_V2", [x, g.constant(1)], [FLOAT, INT]))
    for op, kind in (("ARG_MAX", "ArgMax"), ("ARG_MIN", "ArgMin")):
        g.check(op, [planar, g.constant(2)], kind, INT, outputType=schema.TensorType.INT32)
    g.check("WHERE", [g.op("LESS", [x, g.constant(-0.7)], to=BOOL)], to=Like("int64"))
    g.check("CUMSUM", [x, g.constant(2)], "Cumsum", exclusive=True, reverse=True)


def quantised(g: Subgraph, dtype: str) -> None:
    middle = 128 if dtype == "uint8" else 0
    scale = 1 / 64

    def coded(step: float, shift: int = 0) -> Like:
        return Like(dtype, (step, middle + shift))

    def layer(shape: list[int], axis: int) -> list[int]:
        count = shape[axis]
        steps: Any = 0.01 if middle else g.random.uniform(0.005, 0.02, count)
        zeros: Any = 120 if middle else [0] * count
        bias: Coding = (steps * scale, 0 if middle else zeros)
        filters = g.constant(g.values(shape, dtype), (steps, zeros), axis)
        return [filters, g.constant(g.values([count], "int32") * 40, bias)]

    x = g.op("QUANTIZE", [g.input(g.values([1, 5, 4, 8]) * 1.7)], to=coded(scale, 9))
    convolved: dict[str, Any] = {"fusedActivationFunction": RELU6, **UNIT}
    g.check("CONV_2D", [x, *layer([4, 3, 3, 8], 0)], "Conv2D", coded(0.03, -128), **convolved)
    inputs = [x, *layer([1, 3, 3, 8], 3)]
    g.check("DEPTHWISE_CONV_2D", inputs, "DepthwiseConv2D", coded(0.05), depthMultiplier=1, **UNIT)
    g.check("FULLY_CONNECTED", [x, *layer([3, 16], 0)], "FullyConnected", coded(0.08, 5))
    filters, bias = layer([2, 2, 2, 8], 0)
    inputs = [g.constant([1, 10, 8, 2]), filters, x, bias]
    g.check("TRANSPOSE_CONV", inputs, "TransposeConv", coded(0.05), strideW=2, strideH=2)
    other = g.constant(g.values([8], dtype), (0.02, middle - 3))
    for op in ("Add", "Sub", "Mul"):
        g.check(op.upper(), [x, other], op, coded(0.04, 2))
    for op in ("AVERAGE_POOL_2D", "MAX_POOL_2D"):
        g.check(op, [x], "Pool2D", filterWidth=3, filterHeight=3, strideW=2, strideH=2)
    g.check("MEAN", [x, g.constant([1, 2])], "Reducer", coded(0.005))
    g.check("RESIZE_BILINEAR", [x, g.constant([7, 6])], "ResizeBilinear", halfPixelCenters=True)
    g.check("PAD", [x, g.constant([[0, 0], [1, 0], [0, 1], [0, 0]])])
    g.check("SOFTMAX", [x], "Softmax", coded(1 / 256, -128), beta=1.0)
    g.check("LOGISTIC", [x], to=coded(1 / 256, -128))
    g.check("HARD_SWISH", [x], to=coded(0.01, -80))
    g.check("QUANTIZE", [x], to=Like("int8" if middle else "uint8", (0.03, 17)))
    g.check("DEQUANTIZE", [g.op("CONCATENATION", [x, x], "Concatenation", axis=3)], to=FLOAT)
    g.check("ARG_MAX", [x, g.constant(3)], "ArgMax", INT, outputType=schema.TensorType.INT32)


def stored_weights(g: Subgraph) -> None:
    x = g.input(g.values([2, 8]))
    halves = g.op("DEQUANTIZE", [g.constant(g.values([3, 8], "float16"))], to=FLOAT)
    g.check("FULLY_CONNECTED", [x, halves, LEFT_OUT], "FullyConnected")
    codes = g.constant(g.values([3, 8], "int8"), ([0.01, 0.02, 0.03], [0] * 3))
    g.check("EMBEDDING_LOOKUP", [g.input(np.array([2, 0], "int32")), codes], to=FLOAT)

    def level(size: int = 0, segments: list[int] | None = None, indices: Any = None) -> Any:
        if segments is None:
            return schema.DimensionMetadataT(denseSize=size)
        starts, places = schema.Int32VectorT(segments), schema.Uint8VectorT(indices)
        return schema.DimensionMetadataT(1, 0, 1, starts, 3, places)

    for order, blocked, levels, count in (
        ([0, 1], [], [level(4), level(0, [0, 2, 2, 3, 5], [0, 7, 3, 1, 2])], 5),
        ([0, 1, 2, 3], [0, 1], [level(2), level(0, [0, 1, 3], [1, 0, 1]), level(2), level(4)], 24),
    ):
        sparse = g.weight(count)
        g.graph.tensors[sparse].shape = [4, 8]
        g.graph.tensors[sparse].sparsity = schema.SparsityParametersT(order, blocked, levels)
        g.check("FULLY_CONNECTED", [x, g.op("DENSIFY", [sparse]), LEFT_OUT], "FullyConnected")


def hybrid(g: Subgraph) -> None:
    x = g.input(g.values([1, 4, 4, 16]))
    filters = g.constant(g.values([4, 3, 3, 16], "int8"), ([0.01, 0.02, 0.03, 0.01], [0] * 4))
    g.check("CONV_2D", [x, filters, g.weight(4)], "Conv2D", **UNIT)
    weights = g.constant(g.values([3, 64], "int8"), (0.01, 0))
    g.check("FULLY_CONNECTED", [x, weights, g.weight(3)], "FullyConnected")


def recurrent(g: Subgraph) -> None:
    def lstm(x: int, batch: int, is_rich: bool, **options: Any) -> None:
        cells, outputs = 4, 3 if is_rich else 4

        def gates(*shape: int) -> list[int]:
            return [LEFT_OUT if is_rich and gate == 0 else g.weight(*shape) for gate in range(4)]

        inputs = [x, *gates(cells, 2), *gates(cells, outputs)]
        inputs += gates(cells)[:3] if is_rich else [LEFT_OUT] * 3
        inputs += gates(cells)
        inputs += [g.weight(outputs, cells), g.weight(outputs)] if is_rich else [LEFT_OUT] * 2
        inputs += [g.state(batch, outputs), g.state(batch, cells)]
        inputs += gates(cells) if is_rich else [LEFT_OUT] * 4
        op, kind = "UNIDIRECTIONAL_SEQUENCE_LSTM", "UnidirectionalSequenceLSTM"
        g.check(op, inputs, kind, fusedActivationFunction=TANH, **options)

    short, long = g.input(g.values([2, 5, 2])), g.input(g.values([130, 1, 2]))
    lstm(short, 2, False, cellClip=0.4)
    lstm(short, 5, True, timeMajor=True, projClip=0.8)
    lstm(long, 1, False, timeMajor=True, cellClip=10.0)
    inputs = [short, g.weight(3, 2), g.weight(3, 3), g.weight(3), g.state(2, 3)]
    g.check("UNIDIRECTIONAL_SEQUENCE_RNN", inputs, "SequenceRNN", fusedActivationFunction=RELU)


def control_flow(g: Subgraph) -> None:
    x = g.input(g.values([2, 3]))
    branches = []
    for op in ("EXP", "NEG"):
        branch = g.another()
        branch.check(op, [branch.input(g.values([2, 3]))])
        branches.append(branch.index)
    sides: dict[str, Any] = {"thenSubgraphIndex": branches[0], "elseSubgraphIndex": branches[1]}
    for taken in (True, False):
        g.check("IF", [g.input(np.array([taken])), x], "If", FLOAT, **sides)

    test, body = g.another(), g.another()
    examples = [np.array(0, "int32"), g.values([2, 3]), g.values([3, 3])]
    count, *_ = (test.input(example) for example in examples)
    test.check("LESS", [count, test.constant(3)], to=BOOL)
    count, value, weights = (body.input(example) for example in examples)
    body.check("ADD", [count, body.constant(1)], "Add")
    body.check("FULLY_CONNECTED", [value, weights, LEFT_OUT], "FullyConnected")
    body.give(weights)
    parts: dict[str, Any] = {"condSubgraphIndex": test.index, "bodySubgraphIndex": body.index}
    for first in (-1, 5):
        inputs = [g.input(np.array(first, "int32")), x, g.weight(3, 3)]
        g.give(*g.node("WHILE", inputs, [INT, FLOAT, FLOAT], "While", **parts)[:2])


def detection(g: Subgraph) -> None:
    offsets, scores = g.input(g.values([1, 12, 4]) * 3), g.input(abs(g.values([1, 12, 4])))
    anchors = g.constant(abs(g.values([12, 4])) * np.float32(0.3) + np.float32(0.3))
    common = {"num_classes": 3, "nms_iou_threshold": 0.4, "nms_score_threshold": 0.5}
    common |= {"y_scale": 10.0, "x_scale": 9.0, "h_scale": 5.0, "w_scale": 4.0}
    for most, each, by_class in ((3, 1, False), (2, 2, False), (20, 1, True)):
        own = {"max_detections": most, "max_classes_per_detection": each}
        options = flexbuffers.Dumps(common | own | {"use_regular_nms": by_class})
        inputs = [offsets, scores, anchors]
        g.give(*g.node("TFLite_Detection_PostProcess", inputs, [FLOAT] * 4, custom=options))
    corners = g.input(abs(g.values([9, 4])) + np.array([0, 0, 1, 1], "float32"))
    inputs = [corners, g.input(g.values([9])), g.constant(6), g.constant(0.3), g.constant(-0.5)]
    g.give(*g.node("NON_MAX_SUPPRESSION_V4", inputs, [INT, INT]))
    g.give(*g.node("NON_MAX_SUPPRESSION_V5", [*inputs, g.constant(0.0)], [INT, FLOAT, INT]))


FAMILIES = (
    *(elementwise, convolutions, mediapipe, layers, shapes, indexing),
    *(stored_weights, hybrid, recurrent, control_flow, detection),
)
CASES: dict[str, Callable[[Subgraph], None]] = {family.__name__: family for family in FAMILIES} | {
    "int8": lambda g: quantised(g, "int8"),
    "uint8": lambda g: quantised(g, "uint8"),
}
