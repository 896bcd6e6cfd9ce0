"""Records ONNX Runtime's outputs for the operators and forms that ONNX's own tests leave out.

Each case is one model. Its inputs and expected outputs are stored in it, as initialisers that no
node reads, named "given/INPUT" and "expected/OUTPUT".
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
from onnx import helper, numpy_helper

from tests.benchmarks.engines import Array

SIZES = {"N": 2, "S": 3, "T": 5}
RANDOM = np.random.default_rng(0)


@dataclass
class Input:
    """A graph input, whose dimensions may have names. Any other operand is a weight."""

    dims: Sequence[int | str]
    values: Array


@dataclass
class Case:
    name: str
    op: str  # With "ms." before it for com.microsoft.
    operands: Sequence[object]  # Each an Input, an array, or None if it is left out.
    attributes: dict[str, Any]
    outputs: Sequence[int] = (0,)
    opset: int = 21


def real(*shape: int, low: float = -1) -> Array:
    return RANDOM.uniform(low, 1, shape).astype(np.float32)


def whole(dtype: str, *shape: int) -> Array:
    limits = np.iinfo(dtype)
    return RANDOM.integers(limits.min, limits.max, shape).astype(dtype)


def data(*dims: int | str, dtype: str = "float32") -> Input:
    shape = [SIZES[dim] if isinstance(dim, str) else dim for dim in dims]
    return Input(dims, real(*shape).astype(dtype) if "float" in dtype else whole(dtype, *shape))


def ids(dims: Sequence[int | str], values: Sequence[Any], dtype: str = "int32") -> Input:
    return Input(dims, np.array(values, dtype))


def scaling(scale: float, zero_point: int, dtype: str = "uint8") -> list[Array]:
    return [np.array(scale, np.float32), np.array(zero_point, dtype)]


def recurrent() -> Iterator[Case]:
    def case(name: str, op: str, outputs: Sequence[int], **attributes: object) -> Case:
        ways = 2 if attributes.get("direction") == "bidirectional" else 1
        width = 4 * {"RNN": 1, "GRU": 3, "LSTM": 4}[op]
        weights = [real(ways, width, 3), real(ways, width, 4), real(ways, 2 * width)]
        state: list[Input | Array] = [ids(["N"], [5, 2]), data(ways, "N", 4)]
        if op == "LSTM":
            state += [data(ways, "N", 4), real(ways, 12)]
        operands = [data("T", "N", 3), *weights, *state]
        return Case(name, op, operands, {"hidden_size": 4, **attributes}, outputs)

    yield case("lstm_both_ways", "LSTM", (0, 1, 2), direction="bidirectional")
    yield case("lstm_clip", "LSTM", (0, 2), clip=0.4, input_forget=1, direction="reverse")
    yield case(
        "lstm_activations",
        "LSTM",
        (1,),
        direction="bidirectional",
        activations=["HardSigmoid", "Softsign", "ScaledTanh", "Sigmoid", "Elu", "Affine"],
        activation_alpha=[0.3, 0.9, 0.7, 0.5],
        activation_beta=[0.4, 1.2, 0.1],
    )
    yield case("gru_both_ways", "GRU", (0, 1), direction="bidirectional", clip=0.9)
    yield case("gru_linear", "GRU", (0,), direction="bidirectional", linear_before_reset=1)
    yield case("rnn", "RNN", (0, 1), direction="bidirectional", activations=["Relu", "Softplus"])


def normalisations() -> Iterator[Case]:
    statistics = [real(2, 3, low=0.1) for _ in range(4)]
    places = [data("N", 2, 3), *statistics]
    yield Case("batch_norm_places", "BatchNormalization", places, {"spatial": 0}, opset=7)
    for opset, count in ((18, 2), (21, 6)):
        groups = [data("N", 6, "T"), real(count), real(count)]
        yield Case(
            f"group_norm_{opset}", "GroupNormalization", groups, {"num_groups": 2}, opset=opset
        )
    rows = [data("N", "S", 8), real(8)]
    yield Case("rms_norm", "SimplifiedLayerNormalization", rows, {"epsilon": 0.1})
    skip = [data("N", "S", 8), data("N", "S", 8), real(8), real(8), real(8)]
    yield Case("skip_norm", "ms.SkipLayerNormalization", skip, {"epsilon": 0.1}, (0, 3))
    yield Case("skip_rms_norm", "ms.SkipSimplifiedLayerNormalization", skip[:4], {}, (0, 3))
    halves = [data("N", "S", 8, dtype="float16"), real(8).astype(np.float16)]
    yield Case("layer_norm_float16", "LayerNormalization", halves, {}, (0, 2))


def fusions() -> Iterator[Case]:
    conv = [data("N", 2, 4, 4), real(3, 2, 3, 3), real(3), data("N", 3, 2, 2)]
    for name, parameters in (("Clip", [-0.5, 0.7]), ("HardSigmoid", [0.3, 0.4])):
        attributes = {"activation": name, "activation_params": parameters}
        yield Case(f"fused_conv_{name.lower()}", "ms.FusedConv", conv, attributes)
    leaky = {"transB": 1, "activation": "LeakyRelu", "activation_alpha": 0.3}
    yield Case("fused_gemm", "ms.FusedGemm", [data("N", 4), real(3, 4), real(3)], leaky)
    turned = {"transBatchA": 1, "transA": 1, "transB": 1, "alpha": 0.5}
    yield Case("fused_mat_mul", "ms.FusedMatMul", [data(4, "N", "S"), data("N", 2, 4)], turned)
    yield Case("gelu", "ms.Gelu", [data("N", 8)], {})
    yield Case("bias_gelu", "ms.BiasGelu", [data("N", 8), real(8)], {})
    yield Case("fast_gelu", "ms.FastGelu", [data("N", 8), real(8)], {})
    yield Case("quick_gelu", "ms.QuickGelu", [data("N", 8)], {})


def transformers() -> Iterator[Case]:
    flags = ids(["N", "S"], [[1, 1, 1], [1, 1, 0]])
    x = data("N", "S", 4)
    fused = [x, real(4, 12), real(12)]
    two = {"num_heads": 2}
    yield Case("attention_flags", "ms.Attention", [*fused, flags], two | {"scale": 0.3})
    yield Case("attention_ends", "ms.Attention", [*fused, ids(["N"], [3, 1])], two)
    bounded = [data(2, "S", 4), *fused[1:], ids([4], [3, 2, 1, 0])]
    yield Case("attention_starts", "ms.Attention", bounded, two)
    uneven = [x, real(4, 14), real(14), None, None, data("N", 2, "S", "S")]
    yield Case("attention_bias", "ms.Attention", uneven, {**two, "qkv_hidden_sizes": [4, 4, 6]})
    cached = [*fused, None, data(2, "N", 2, "T", 2)]
    yield Case("attention_past", "ms.Attention", cached, two | {"unidirectional": 1}, (0, 1))
    padding = ids(["N", "T"], [[1, 1, 1, 1, 0], [0, 1, 1, 0, 0]])
    cross = [x, data("N", "T", 4), data("N", "T", 6), real(14), padding, data(1, 2, "S", "T")]
    yield Case("multi_head_cross", "ms.MultiHeadAttention", cross, two)
    causal = [x, x, x, None, None, None, data("N", 2, "T", 2), data("N", 2, "T", 2)]
    yield Case("multi_head_past", "ms.MultiHeadAttention", causal, two, (0, 1, 2))

    tokens = [ids(["N", "S"], [[4, 0, 2], [1, 3, 3]]), ids(["N", "S"], [[0, 1, 1], [0, 0, 1]])]
    shapes = [(5, 4), (8, 4), (2, 4), (4,), (4,)]
    tables = [*tokens, *(real(*shape) for shape in shapes), flags]
    yield Case("embed", "ms.EmbedLayerNormalization", tables, {}, (0, 1, 2))
    scales, zero_points = zip(*(scaling(0.01 * i, 120 + i) for i in range(1, 6)), strict=True)
    small = [*tokens, *(whole("uint8", *shape) for shape in shapes), flags, *scales, *zero_points]
    yield Case("embed_quantised", "ms.QEmbedLayerNormalization", small, {}, (0, 1))
    operands = [data("N", "S", 4, dtype="uint8"), whole("uint8", 4, 12), real(12), *scales[:2]]
    yield Case("attention_quantised", "ms.QAttention", [*operands, flags, *zero_points[:2]], two)

    grouped = [data("N", "S", 8), data("N", "T", 4), data("N", "T", 4), data("S", "T")]
    heads = {"q_num_heads": 4, "kv_num_heads": 2, "is_causal": 1}
    yield Case("attention_grouped", "Attention", grouped, heads, opset=23)
    angles = [data("N", "S", 8), real(5, 2), real(5, 2)]
    positions = ids(["N", "S"], [[0, 1, 2], [4, 2, 3]], "int64")
    yield Case("rotary", "RotaryEmbedding", [*angles, positions], two, opset=23)


def quantised() -> Iterator[Case]:
    def operand(*dims: int | str) -> list[Input | Array]:
        return [data(*dims, dtype="uint8"), *scaling(0.0213, 119)]

    out = scaling(0.0371, 101)
    matrix = [whole("uint8", 4, 3), real(3, low=0.5) / 100, whole("uint8", 3)]
    bias = np.array([700, -4000, 90], np.int32)
    filters = [whole("uint8", 3, 2, 2, 2), matrix[1], np.full(3, 130, np.uint8)]
    conv = [*operand("N", 2, 3, 3), *filters, *out, bias]
    yield Case("qlinear_conv", "QLinearConv", conv, {"pads": [1, 0, 0, 1]})
    yield Case("qlinear_mat_mul", "QLinearMatMul", [*operand("N", "S", 4), *matrix, *out], {})
    gemm = [*operand(4, "N"), *matrix, bias]
    yield Case("qgemm", "ms.QGemm", [*gemm, *out], {"transA": 1, "alpha": 0.7})
    yield Case("qgemm_float", "ms.QGemm", gemm, {"transA": 1})
    dynamic = [data("N", "S", 4), *matrix, real(3)]
    yield Case("dynamic_mat_mul", "ms.DynamicQuantizeMatMul", dynamic, {})
    mixed = [each for pair in zip(operand("N", 4), matrix, strict=True) for each in pair]
    yield Case("mat_mul_to_float", "ms.MatMulIntegerToFloat", [*mixed, real(3)], {})
    pair = [*operand("N", "S", 4), whole("uint8", 4), *scaling(0.0117, 140)]
    yield Case("qlinear_add", "ms.QLinearAdd", [*pair, *out], {})
    yield Case("qlinear_mul", "ms.QLinearMul", [*pair, *out], {})
    unit = [*operand("N", 8), *scaling(1 / 256, 0)]
    yield Case("qlinear_sigmoid", "ms.QLinearSigmoid", unit, {})
    yield Case("qlinear_softmax", "ms.QLinearSoftmax", unit, {"axis": -1, "opset": 13})
    signed = [data("N", 8, dtype="int8"), *scaling(0.02, 3, "int8"), *scaling(0.031, -7, "int8")]
    yield Case("qlinear_leaky_relu", "ms.QLinearLeakyRelu", signed, {"alpha": 0.2})
    image = [*operand("N", 3, 4, 4), *out]
    window = {"kernel_shape": [2, 3], "pads": [1, 1, 0, 0]}
    yield Case("qlinear_average_pool", "ms.QLinearAveragePool", image, window)
    yield Case("qlinear_global_pool", "ms.QLinearGlobalAveragePool", image, {"channels_last": 1})
    parts = [*out, *operand("N", 2), *operand("N", 3)]
    yield Case("qlinear_concat", "ms.QLinearConcat", parts, {"axis": 1})
    per_axis = [real(3, low=0.1) / 1000, whole("int16", 3)]
    yield Case("quantise", "ms.QuantizeLinear", [data("N", 3, "T"), *per_axis], {"axis": 1})
    wide = [data("N", 3, dtype="int32"), per_axis[0]]
    yield Case("dequantise", "ms.DequantizeLinear", wide, {"axis": 1})


def narrow() -> Iterator[Case]:
    def codes(name: str, *shape: int) -> Array:
        dtype = helper.tensor_dtype_to_np_dtype(getattr(onnx.TensorProto, name.upper()))
        count = 2 ** int(name[-1]) if "int" in name else 256
        patterns: Array = (np.arange(np.prod(shape)) % count).astype(np.uint8).view(dtype)
        return patterns.reshape(shape)

    def case(name: str, operands: Sequence[object], **attributes: int) -> Case:
        return Case(f"dequantise_{name}", "DequantizeLinear", operands, attributes, opset=25)

    yield case("int4", [codes("int4", 3, 7), data(1), codes("int4", 1)])
    yield case("uint4_rows", [codes("uint4", 3, 7), data(3), codes("uint4", 3)], axis=0)
    for name in ("int4", "int2"):
        blocks = [codes(name, 3, 7), data(3, 3), codes(name, 3, 3)]
        yield case(f"{name}_blocks", blocks, block_size=3)
    for name in ("float8e4m3fn", "float8e4m3fnuz", "float8e5m2", "float8e5m2fnuz"):
        yield case(name, [codes(name, 2, 128), data(2)], axis=0)


def rotations() -> Iterator[Case]:
    positions = ids(["N", "S"], [[0, 1, 2], [4, 2, 3]], "int64")
    op = "ms.RotaryEmbedding"
    yield Case("rotary_positions", op, [data("N", "S", 8), positions, real(5, 2), real(5, 2)], {})
    shifted = [data("N", 2, "S", 4), ids([1], [2], "int64"), real(5, 2), real(5, 2)]
    yield Case("rotary_offset", op, shifted, {"interleaved": 1})
    part = {"num_heads": 2, "rotary_embedding_dim": 4}
    yield Case("rotary_part", op, [data("N", "S", 12), positions, real(5, 2), real(5, 2)], part)


def grouped_attention() -> Iterator[Case]:
    def case(
        name: str,
        tokens: int,
        past: int | None,
        lengths: Sequence[int],
        *more: object,
        packed: bool = False,
        **attributes: float,
    ) -> Case:
        size = 16 if attributes.get("do_rotary") else 8
        batch: int | str = "N" if len(lengths) > 1 and past != 0 else len(lengths)
        widths = [8, 0, 0] if packed else [4, 2, 2]
        new = [data(batch, tokens, heads * size) if heads else None for heads in widths]
        cache: list[object] = [data(batch, 2, past, size) if past else None for _ in range(2)]
        if past == 0:  # An input's dimension of 0 would be read as an open one.
            cache = [real(len(lengths), 2, 0, size)] * 2
        last = ids([batch], [length - 1 for length in lengths])
        operands = [*new, *cache, last, np.array(max(lengths), np.int32), *more]
        heads = {"num_heads": 4, "kv_num_heads": 2}
        return Case(
            f"gqa_{name}", "ms.GroupQueryAttention", operands, heads | attributes, (0, 1, 2)
        )

    angles = [real(6, 8), real(6, 8)]
    yield case("no_past", 3, None, [3, 3], scale=0.7)
    yield case("empty_past", 3, 0, [3], *angles, packed=True, do_rotary=1)
    yield case("padded_prompt", 4, 0, [4, 1], local_window_size=2)
    yield case("token", 1, 3, [2, 4], *angles, do_rotary=1, rotary_interleaved=1)
    yield case("chunk", 2, 3, [5], packed=True, local_window_size=3, softcap=0.3)
    yield case("spare_room", 1, 6, [3, 2], smooth_softmax=1)
    places = ids(["N", 1], [[5], [0]], "int64")
    yield case("positions", 1, 1, [2, 2], *angles, places, do_rotary=1)
    first = ids([1, 2], [[3, 4]], "int64")
    yield case("prompt_positions", 2, 0, [2], *angles, first, do_rotary=1)
    yield case("bias_sinks", 2, 2, [4], None, None, None, data(1, 4, 2, 4), real(4), softcap=0.5)


def low_bit() -> Iterator[Case]:
    def product(
        name: str, x: Input, bits: int, block: int, zero_points: str = "", bias: bool = False
    ) -> Case:
        depth, columns = x.values.shape[-1], 19
        blocks = -(-depth // block)
        points = {
            "packed": whole("uint8", columns, -(-blocks * bits // 8)),
            "float": real(columns, blocks) + 7,
        }.get(zero_points)
        codes = whole("uint8", columns, blocks, block * bits // 8)
        scales = real(columns, blocks).astype(x.values.dtype)
        operands = [x, codes, scales, points, None, real(columns) if bias else None]
        attributes = {"K": depth, "N": columns, "bits": bits, "block_size": block}
        return Case(f"nbits_{name}", "ms.MatMulNBits", operands, attributes)

    yield product("4_row", data(1, 64), 4, 32)
    yield product("4_row_ragged", data(1, 1, 37), 4, 16, "packed", bias=True)
    yield product("4_rows", data("N", "S", 37), 4, 16, "packed", bias=True)
    yield product("4_one_block", data("N", 70), 4, 128)
    yield product("4_float_points", data("N", 32), 4, 16, "float", bias=True)
    yield product("4_float16", data("N", 32, dtype="float16"), 4, 32)
    yield product("8_row", data(1, 40), 8, 32, "packed")
    yield product("8_rows", data("N", "S", 32), 8, 16, bias=True)
    yield product("2_rows", data("N", 48), 2, 16, "packed")

    for rounded in (
        product("4_row_rounded", data(1, 70), 4, 32, "packed", bias=True),
        product("4_rows_rounded", data("N", "S", 37), 4, 16),
        product("8_row_rounded", data(1, 40), 8, 32),
    ):
        rounded.attributes["accuracy_level"] = 4
        yield rounded

    def gather(name: str, operands: Sequence[object], **attributes: int) -> Case:
        op = "ms.GatherBlockQuantized"
        return Case(f"gather_blocks_{name}", op, operands, {"block_size": 16, **attributes})

    tokens = ids(["N", "S"], [[4, 0, -1], [1, 5, 3]], "int64")
    yield gather("4", [whole("uint8", 5, 16), tokens, real(5, 2)])
    yield gather("4_points", [whole("uint8", 5, 24), tokens, real(5, 3), whole("uint8", 5, 2)])
    yield gather("8", [whole("uint8", 5, 20), tokens, real(5, 2), whole("uint8", 5, 2)], bits=8)
    int4 = helper.tensor_dtype_to_np_dtype(onnx.TensorProto.INT4)
    table = (whole("uint8", 20, 6, 2) % 16).view(int4)
    yield gather("int4", [table, tokens, real(2, 6, 2)], gather_axis=1, quantize_axis=0)


def model_of(case: Case) -> tuple[onnx.ModelProto, dict[str, Array]]:
    names = ["" if each is None else f"x{i}" for i, each in enumerate(case.operands)]
    outputs = [f"y{i}" if i in case.outputs else "" for i in range(max(case.outputs) + 1)]
    domain, _, op = case.op.rpartition(".")
    node = helper.make_node(
        op, names, outputs, domain="com.microsoft" if domain else "", **case.attributes
    )
    graph = helper.make_graph([node], case.name, [], [])
    graph.output.extend(onnx.ValueInfoProto(name=name) for name in outputs if name)
    given = {}
    for name, each in zip(names, case.operands, strict=True):
        if isinstance(each, Input):
            given[name] = each.values
            dtype = helper.np_dtype_to_tensor_dtype(each.values.dtype)
            graph.input.append(helper.make_tensor_value_info(name, dtype, each.dims))
        elif isinstance(each, np.ndarray):
            graph.initializer.append(numpy_helper.from_array(each, name))
    opsets = [helper.make_opsetid("", case.opset), helper.make_opsetid("com.microsoft", 1)]
    return helper.make_model(graph, opset_imports=opsets, ir_version=10), given


def record(case: Case) -> bytes:
    model, given = model_of(case)
    session = onnxruntime.InferenceSession(model.SerializeToString())
    stored = {f"given/{name}": values for name, values in given.items()}
    for port, values in zip(model.graph.output, session.run(None, given), strict=True):
        stored[f"expected/{port.name}"] = values
    model.graph.initializer.extend(numpy_helper.from_array(stored[name], name) for name in stored)
    model.doc_string = f"Recorded with ONNX Runtime {onnxruntime.__version__}"
    return bytes(model.SerializeToString())


def main() -> None:
    families = (recurrent, normalisations, fusions, transformers, quantised, narrow)
    for family in (*families, rotations, grouped_attention, low_bit):
        for case in family():
            (Path(__file__).parent / "operators" / f"{case.name}.onnx").write_bytes(record(case))


if __name__ == "__main__":
    main()
