"""Small MXNet graphs: one for each way in which an operator differs from its ONNX namesake."""

from collections.abc import Callable
from typing import Any

import mxnet as mx
import numpy as np
from numpy.typing import ArrayLike, NDArray

Symbol = Any
sym = mx.sym


class Inputs:
    """Makes a case's input variables, and keeps their values."""

    def __init__(self) -> None:
        self.random = np.random.default_rng(0)
        self.values: dict[str, NDArray[np.float32]] = {}

    def __call__(self, *shape: int) -> Symbol:
        return self.of(self.random.uniform(-2, 2, shape))

    def of(self, values: ArrayLike) -> Symbol:
        name = f"data{len(self.values)}"
        self.values[name] = np.asarray(values, np.float32)
        return sym.var(name)

    def boxes(self, *shape: int) -> NDArray[np.float64]:
        corner = self.random.uniform(0, 0.5, (*shape, 2))
        return np.concatenate([corner, corner + self.random.uniform(0.2, 0.5, (*shape, 2))], -1)

    def detections(self, *shape: int) -> Symbol:
        """Rows of a class, a score and two corners."""
        classes = self.random.integers(0, 3, (*shape, 1))
        scores = self.random.uniform(-0.2, 1, (*shape, 1))
        return self.of(np.concatenate([classes, scores, self.boxes(*shape)], -1))


Case = Callable[[Inputs], Symbol]


def each(operator: Callable[..., Symbol], *inputs: Symbol, of: list[dict[str, Any]]) -> Symbol:
    """One node for each set of attributes."""
    return sym.Group([operator(*inputs, **attributes) for attributes in of])


def pooling(kind: str, **more: object) -> Case:
    def case(x: Inputs) -> Symbol:
        return each(
            lambda data, **window: sym.Pooling(data, pool_type=kind, **window, **more),
            x(2, 2, 5, 6),
            of=[
                {"kernel": (2, 2)},
                {"kernel": (3, 3), "stride": (2, 2), "pad": (1, 1)},
                {"kernel": (3, 2), "stride": (2, 2), "pooling_convention": "full"},
                {"kernel": (3, 3), "stride": (2, 2), "pad": (1, 1), "pooling_convention": "full"},
                {"kernel": (2, 2), "stride": (3, 3), "pad": (1, 1), "global_pool": True},
            ],
        )

    return case


def recurrent(mode: str, layers: int, directions: int, projection: int | None = None) -> Case:
    def case(x: Inputs) -> Symbol:
        states = {"data": x(5, 2, 3), "state": x(layers * directions, 2, projection or 3)}
        if mode == "lstm":
            states["state_cell"] = x(layers * directions, 2, 3)
        return sym.RNN(
            **states,
            mode=mode,
            num_layers=layers,
            bidirectional=directions == 2,
            state_size=3,
            state_outputs=True,
            projection_size=projection,
        )

    return case


def gluon_lstm(x: Inputs) -> Symbol:
    layer = mx.gluon.rnn.LSTM(3, num_layers=2, bidirectional=True, input_size=2, layout="NTC")
    return layer(x(2, 4, 2))


def unrolled_lstm(x: Inputs) -> Symbol:
    words = sym.Embedding(x.of([[0, 4, 2], [1, 9, 3]]), input_dim=5, output_dim=2)
    outputs, _ = mx.rnn.LSTMCell(3, prefix="unrolled_").unroll(3, words, merge_outputs=True)
    return sym.SoftmaxOutput(outputs.reshape((-1, 3)), sym.var("softmax_label").reshape((-1,)))


def multibox_detection(x: Inputs) -> Symbol:
    return each(
        sym.contrib.MultiBoxDetection,
        x(2, 4, 12).softmax(axis=1),
        x(2, 48),
        x.of(x.boxes(1, 12)),
        of=[
            {"nms_threshold": 0.2},
            {"threshold": 0.4, "nms_threshold": 0.2, "force_suppress": True, "background_id": 1},
            {"nms_topk": 5, "clip": False, "variances": (0.2, 0.1, 0.3, 0.1)},
            {"threshold": 0.4, "nms_threshold": 0},
        ],
    )


def overlap_at_threshold(x: Inputs) -> Symbol:
    """The two boxes overlap by exactly a half."""
    boxes: list[list[float]] = [[0, 0, 1, 1], [0, 0, 1, 0.5]]
    scores = x.of([[[0.1, 0.2], [0.9, 0.8]]])
    return sym.Group(
        [
            sym.contrib.MultiBoxDetection(scores, x.of(np.zeros((1, 8))), x.of([boxes])),
            sym.contrib.box_nms(x.of([[[0, 0.9, *boxes[0]], [0, 0.8, *boxes[1]]]])),
        ]
    )


def numpy_operators(x: Inputs) -> Symbol:
    a, b = x(2, 3, 4).as_np_ndarray(), x(2, 1, 4).as_np_ndarray()
    results = [
        sym.npx.relu(a + b) * 2 - sym.npx.sigmoid(a - b) / 3,
        (1 - a * b) / (b * b + 1),
        sym.np.matmul(a, sym.np.transpose(b, (0, 2, 1))),
        sym.np.mean(sym.np.concatenate([a, b], axis=1), axis=(1, 2)),
        sym.np.reshape(a, (-1, 6)),
    ]
    return sym.Group([result.as_nd_ndarray() for result in results])


def functions(x: Inputs) -> Symbol:
    halves, positive = x.of([[-2.5, -1.5, -0.5, 0, 0.5, 1.5, 2.7]]), x(1, 4).abs()
    return sym.Group(
        [f(halves) for f in (sym.round, sym.rint, sym.fix, sym.square, sym.logical_not, sym.expm1)]
        + [f(positive) for f in (sym.rsqrt, sym.log2, sym.log10, sym.log1p, sym.hard_sigmoid)]
        + [halves % 2, 3 / positive, 2 - halves, halves**2, halves > 0, halves != 0.5]
        + [sym.clip(halves, -1, 1), sym.maximum(halves, 0), halves.astype("int32")]
    )


def aliases(x: Inputs) -> Symbol:
    a, b = x(2, 3), x(2, 3)
    return sym.add_n(a + b, a * b, sym.Dropout(a), sym.BlockGrad(b))


def sequences(x: Inputs) -> Symbol:
    data, lengths = x(4, 3, 2), x.of([2, 4, 1])
    operators = (sym.SequenceMask, sym.SequenceLast, sym.SequenceReverse)
    return sym.Group(
        [operator(data) for operator in operators]
        + [operator(data, lengths, use_sequence_length=True) for operator in operators]
        + [
            sym.SequenceMask(
                data.swapaxes(0, 1), lengths, use_sequence_length=True, axis=1, value=-7
            )
        ]
        + [sym.SequenceLast(data.swapaxes(0, 1), lengths, use_sequence_length=True, axis=1)]
    )


def movement(x: Inputs) -> Symbol:
    a = x(2, 4, 2, 2)
    return sym.Group(
        [
            sym.crop(a, begin=(None, 1, None, -1), end=(None, -1, None, None), step=(1, 1, -1, -1)),
            sym.slice_axis(a, axis=1, begin=-3, end=None),
            sym.reverse(a, axis=(1, 3)),
            sym.repeat(a, repeats=2, axis=-2),
            sym.tile(a, reps=(2,)),
            sym.swapaxes(a, 1, 3),
            sym.stack(a, -a, axis=1),
            sym.depth_to_space(a, 2),
            sym.space_to_depth(a, 2),
            sym.pad(a, mode="edge", pad_width=(0, 0, 0, 0, 1, 0, 0, 2)),
            sym.broadcast_axis(sym.expand_dims(a, 1), axis=1, size=2),
            sym.broadcast_like(a.mean(axis=1, keepdims=True), a),
            sym.reshape_like(a, a.flatten(), lhs_begin=1, rhs_begin=1),
            sym.shape_array(a),
            sym.contrib.arange_like(a, axis=1, start=1, step=2),
            sym.arange(1, 4, repeat=2),
        ]
    )


def indexing(x: Inputs) -> Symbol:
    a, index = x(2, 3), x.of([-1, 4])
    return sym.Group(
        [
            *(sym.take(a, index, axis=1, mode=mode) for mode in ("clip", "wrap")),
            sym.pick(a, index),
            sym.one_hot(index, 5),
            sym.where(index > 0, a, sym.ones_like(a)),
            sym.topk(a, k=2, ret_typ="both"),
            sym.argsort(a, is_ascend=False),
            sym.sort(a),
            sym.argmax(a, axis=1),
        ]
    )


def products(x: Inputs) -> Symbol:
    a, b = x(2, 3, 4), x(2, 5, 4)
    return sym.Group([sym.batch_dot(a, b, transpose_b=True), sym.dot(a, b, transpose_b=True)])


REGIONS: list[list[float]] = [[0, 1, 1, 9, 7], [1, 0, 2.5, 11, 11], [1, 4, 4, 5, 5]]
WINDOW = {"kernel": (3, 3), "num_filter": 2, "stride": (2, 2)}

CASES: dict[str, Case] = {
    "activations": lambda x: each(
        sym.Activation,
        x(2, 5),
        of=[{"act_type": kind} for kind in ("relu", "sigmoid", "tanh", "softrelu", "softsign")],
    ),
    "adaptive_pooling": lambda x: each(
        sym.contrib.AdaptiveAvgPooling2D,
        x(2, 2, 6, 4),
        of=[{}, {"output_size": 2}, {"output_size": (4, 3)}],
    ),
    "aliases": aliases,
    "batch_norm": lambda x: each(
        sym.BatchNorm, x(2, 3, 2, 4), of=[{}, {"fix_gamma": False, "eps": 0.5}, {"axis": -1}]
    ),
    "bilinear_resize": lambda x: each(
        sym.contrib.BilinearResize2D,
        x(2, 1, 3, 4),
        of=[
            {"height": 5, "width": 3},
            {"height": 5, "width": 7, "align_corners": False},
            {"scale_height": 1.5, "scale_width": 0.75},
            {"scale_height": 2, "scale_width": 2, "mode": "odd_scale"},
            *({"mode": f"to_{to}_{way}"} for to in ("even", "odd") for way in ("up", "down")),
        ],
    ),
    "bilinear_resize_like": lambda x: sym.contrib.BilinearResize2D(
        x(2, 1, 3, 4), x(2, 2, 4, 5), mode="like"
    ),
    "box_decode": lambda x: each(
        sym.contrib.box_decode,
        x(2, 3, 4),
        x.of(x.boxes(1, 3)),
        of=[{}, {"format": "corner", "std0": 0.1, "std2": 0.5, "clip": 0.3}],
    ),
    "box_nms": lambda x: each(
        sym.contrib.box_nms,
        x.detections(2, 14),
        of=[
            {},
            {"id_index": 0, "overlap_thresh": 0.2, "valid_thresh": 0.1},
            {"id_index": 0, "overlap_thresh": 0.2, "force_suppress": True, "topk": 6},
            {"id_index": 0, "background_id": 0, "out_format": "center"},
            {"in_format": "center", "overlap_thresh": 0.3},
        ],
    ),
    "convolution": lambda x: each(
        sym.Convolution,
        x(2, 2, 6, 5),
        of=[WINDOW, {**WINDOW, "num_group": 2, "dilate": (2, 1), "pad": (1, 0), "no_bias": True}],
    ),
    "crop": lambda x: each(
        sym.Crop,
        x(2, 1, 5, 6),
        of=[{"h_w": (2, 3), "offset": (1, 2)}, {"h_w": (2, 3), "center_crop": True}],
    ),
    "crop_like": lambda x: sym.Crop(x(2, 1, 5, 6), x(2, 2, 3, 2), offset=(2, 1)),
    "deconvolution": lambda x: each(
        sym.Deconvolution,
        x(2, 2, 2, 3),
        of=[WINDOW, {**WINDOW, "num_group": 2, "pad": (1, 1), "adj": (1, 0), "no_bias": False}],
    ),
    "deconvolution_target": lambda x: sym.Deconvolution(
        x(2, 2, 3, 3), **WINDOW, pad=(9, 9), target_shape=(6, 5)
    ),
    "fully_connected": lambda x: each(
        sym.FullyConnected,
        x(2, 3, 4),
        of=[
            {"num_hidden": 2},
            {"num_hidden": 2, "flatten": False},
            {"num_hidden": 1, "no_bias": 1},
        ],
    ),
    "functions": functions,
    "gather_nd": lambda x: sym.gather_nd(x(3, 2), x.of([[2, 0, 1], [0, 1, 1]])),
    "gluon_lstm": gluon_lstm,
    "gru": recurrent("gru", layers=2, directions=2),
    "indexing": indexing,
    "instance_norm": lambda x: sym.InstanceNorm(x(2, 3, 4)),
    "l2_normalization": lambda x: each(
        sym.L2Normalization,
        x(2, 3, 2, 2),
        of=[{}, {"mode": "channel", "eps": 0.5}, {"mode": "spatial"}],
    ),
    "layer_norm": lambda x: each(sym.LayerNorm, x(2, 3, 4), of=[{}, {"axis": 1}]),
    "leaky_relu": lambda x: each(
        lambda data, **kind: sym.LeakyReLU(data, **kind)[0],
        x(2, 3, 2, 2),
        of=[{"act_type": kind} for kind in ("leaky", "elu", "prelu", "rrelu", "selu", "gelu")],
    ),
    "lrn": lambda x: each(sym.LRN, x(2, 5, 2, 2), of=[{"nsize": 3}, {"nsize": 5, "alpha": 0.5}]),
    "lstm": recurrent("lstm", layers=2, directions=2),
    "lstm_projected": recurrent("lstm", layers=2, directions=2, projection=2),
    "lstm_unrolled": unrolled_lstm,
    "movement": movement,
    "multibox_detection": multibox_detection,
    "multibox_prior": lambda x: each(
        sym.contrib.MultiBoxPrior,
        x(2, 1, 2, 3),
        of=[
            {"sizes": (0.2, 0.9), "ratios": (1, 2, 0.5)},
            {"ratios": (2, 3), "steps": (0.3, 0.2), "offsets": (0.1, 0.7), "clip": True},
        ],
    ),
    "numpy_operators": numpy_operators,
    "numpy_reshape": lambda x: each(
        lambda data, **codes: sym.npx.reshape(data.as_np_ndarray(), **codes).as_nd_ndarray(),
        x(2, 1, 4, 3),
        of=[
            {"newshape": (-2, -3, -5)},
            {"newshape": (-5, -6, 2, -1, -4)},
            {"newshape": (-1, -2), "reverse": True},
        ],
    ),
    "old_argmax": lambda x: sym.argmax(x(2, 3), axis=-1),
    "old_batch_norm": lambda x: sym.BatchNorm(x(2, 3)),
    "overlap_at_threshold": overlap_at_threshold,
    "pooling_average": pooling("avg"),
    "pooling_average_without_padding": pooling("avg", count_include_pad=False),
    "pooling_lp": pooling("lp", p_value=2),
    "pooling_max": pooling("max"),
    "pooling_same": lambda x: sym.Pooling(
        x(2, 2, 7), kernel=(3,), stride=(2,), pad=(0, 0, 0), pooling_convention="same"
    ),
    "pooling_sum": pooling("sum"),
    "pooling_window_in_padding": lambda x: each(
        lambda data, **kind: sym.Pooling(
            data, kernel=(2, 2), stride=(2, 2), pad=(1, 1), pooling_convention="full", **kind
        ).clip(-9, 9),
        x(2, 1, 5, 5),
        of=[{"pool_type": "max"}, {"pool_type": "avg"}],
    ),
    "pooling_v1": lambda x: each(
        lambda data, **kind: sym.Pooling_v1(
            data, kernel=(3, 3), stride=(2, 2), pad=(1, 1), pooling_convention="full", **kind
        ),
        x(2, 2, 5, 6),
        of=[{"pool_type": kind} for kind in ("max", "avg", "sum")],
    ),
    "products": products,
    "reductions": lambda x: each(
        lambda data, **axes: sym.Group([f(data, **axes) for f in (sym.sum, sym.max, sym.mean)]),
        x(2, 3, 2),
        of=[{}, {"axis": -1, "keepdims": True}, {"axis": 0, "exclude": True}],
    ),
    "regression_heads": lambda x: sym.LinearRegressionOutput(sym.LogisticRegressionOutput(x(2, 3))),
    "reshape": lambda x: each(
        sym.Reshape,
        x(2, 3, 4, 1),
        of=[
            {"shape": (0, -1)},
            {"shape": (-3, -2)},
            {"shape": (-1, 0, 0)},
            {"shape": (0, 0, -4, -1, 2, 0)},
            {"shape": (-1, 0, 0), "reverse": True},
            {"target_shape": (0, 6)},
            {"target_shape": (7, 0, 2), "keep_highest": True},
        ],
    ),
    "rnn_relu": recurrent("rnn_relu", layers=1, directions=2),
    "rnn_tanh": recurrent("rnn_tanh", layers=2, directions=1),
    "roi_align": lambda x: each(
        lambda *inputs, **more: sym.contrib.ROIAlign(*inputs, (2, 3), 0.5, **more),
        x(2, 2, 6, 6),
        x.of(REGIONS),
        of=[{}, {"sample_ratio": 2, "aligned": True}],
    ),
    "roi_pooling": lambda x: sym.ROIPooling(x(2, 2, 6, 6), x.of(REGIONS), (2, 2), 0.5),
    "sequences": sequences,
    "slice_channel": lambda x: each(
        sym.SliceChannel,
        x(2, 4, 2),
        of=[{"num_outputs": 2}, {"num_outputs": 2, "axis": -1, "squeeze_axis": True}],
    ),
    "slice_like": lambda x: each(
        sym.slice_like, x(2, 4, 5), x(2, 2, 3), of=[{}, {"axes": (-1,)}, {"axes": (0, 1)}]
    ),
    "softmax": lambda x: each(sym.softmax, x(2, 3, 2), of=[{}, {"axis": 1, "temperature": 3}]),
    "softmax_activation": lambda x: each(
        sym.SoftmaxActivation, x(2, 3, 2), of=[{}, {"mode": "channel"}]
    ),
    "softmax_output": lambda x: each(
        sym.SoftmaxOutput, x(2, 3, 2), of=[{}, {"multi_output": True}, {"preserve_shape": True}]
    ),
    "upsampling_bilinear": lambda x: each(
        lambda data, **scale: sym.UpSampling(
            data, **scale, sample_type="bilinear", num_filter=2, num_args=2
        ),
        x(2, 2, 2, 2),
        of=[{"scale": 2}, {"scale": 3}],
    ),
    "upsampling_nearest": lambda x: each(
        lambda *inputs, **mode: sym.UpSampling(*inputs, scale=3, sample_type="nearest", **mode),
        x(2, 1, 2, 2),
        x(2, 1, 3, 3),
        of=[{}, {"multi_input_mode": "sum"}],
    ),
}
