"""What `run` takes, gives and refuses."""

from __future__ import annotations

import gc
import tracemalloc
import weakref
from typing import Any

import ml_dtypes
import numpy as np
import onnx
from onnx import numpy_helper

import arenascope
from arenascope import InvalidError
from tests.app.python.support import REFERENCES, FolderCase, Foreign, assert_close, digits


class LazilyNegated(Foreign):
    """As PyTorch's `z.conj().imag` is."""

    def is_neg(self) -> bool:
        return True


class Digits(FolderCase):
    def setUp(self) -> None:
        super().setUp()
        self.program = arenascope.compile("sample:digits", max_batch=8, threads=2)
        self.addCleanup(self.program.close)
        self.images, self.scores = digits(3)

    def test_describes_its_ports(self) -> None:
        (port,) = self.program.inputs
        self.assertEqual((port.name, port.dtype), ("image", "float32"))
        self.assertIsInstance(port.shape[0], str)
        self.assertEqual(port.shape[1:], (1, 16, 16))
        self.assertEqual(self.program.outputs[0].largest_shape, (8, 10))

    def test_takes_a_dict_a_list_or_the_only_tensor(self) -> None:
        forms: list[Any] = [{"image": self.images}, [self.images], self.images]
        for inputs in [*forms, Foreign(self.images)]:
            assert_close(self.program.run(inputs)[0], self.scores)

    def test_runs_any_batch_even_above_the_maximum(self) -> None:
        for batch in (1, 8, 0, 2, 21):
            images, scores = digits(batch)
            assert_close(self.program.run(images)[0], scores)

    def test_copies_no_input(self) -> None:
        images, _ = digits(1000)
        out = np.empty((1000, 10), np.float32)
        tracemalloc.start()  # NumPy reports its arrays to it.
        self.addCleanup(tracemalloc.stop)
        self.program.run(Foreign(images), Foreign(out))
        images.flags.writeable = False
        self.program.run(images, out)
        self.assertLess(tracemalloc.get_traced_memory()[1], out.nbytes)
        self.program.run(images[::-1], out)
        self.assertGreater(tracemalloc.get_traced_memory()[1], images.nbytes)

    def test_reads_any_layout_rightly(self) -> None:
        misaligned = np.frombuffer(b"\0" + self.images.tobytes(), np.float32, offset=1)
        layouts: dict[str, Any] = {
            "Fortran's": np.asfortranarray(self.images),
            "reversed": self.images[::-1].copy()[::-1],
            "stepped": np.repeat(self.images, 2, axis=3)[..., ::2],
            "big-endian": self.images.astype(">f4"),
            "misaligned": misaligned.reshape(self.images.shape),
            "foreign": Foreign(np.asfortranarray(self.images)),
        }
        for name, images in layouts.items():
            with self.subTest(name):
                assert_close(self.program.run(images)[0], self.scores)
        repeated = np.broadcast_to(self.images[:1], self.images.shape)
        assert_close(self.program.run(repeated)[0], self.scores[[0, 0, 0]])

    def test_refuses_wrong_inputs_and_runs_again(self) -> None:
        wrong: dict[str, Any] = {
            "holds float64, but must hold float32": self.images.astype(np.float64),
            "holds int32": Foreign(self.images.view(np.int32)),
            "holds object": self.images.astype(object),
            "'image' has the shape 3×16×16, but must have .*×1×16×16": self.images[:, 0],
            "shape 3×1×8×16, but must have 3×1×16×16": self.images[:, :, :8],
            "has 9 axes": np.zeros([1] * 9, np.float32),
            r"no input 'photo'; its inputs are \['image'\]": {"photo": self.images},
            "no input 'more'": {"image": self.images, "more": self.images},
            "input 'image' is missing": {},
            "but 2 were given": [self.images, self.images],
            "resolve_neg": LazilyNegated(self.images),
            "not on a device": Foreign(self.images, device=2),
        }
        for message, inputs in wrong.items():
            with self.subTest(message), self.assertRaisesRegex(InvalidError, message):
                self.program.run(inputs)
        not_tensors: list[Any] = [None, "7.png", {"image": self.images.tolist()}]
        for inputs in not_tensors:
            with self.assertRaisesRegex(TypeError, "must be a NumPy array or a DLPack tensor"):
                self.program.run(inputs)
        assert_close(self.program.run(self.images)[0], self.scores)

    def test_writes_at_the_start_of_the_callers_array(self) -> None:
        rows = np.full((8, 10), -1, np.float32)
        flat = self.program.outputs[0].empty()
        forms: list[Any] = [rows, {self.program.outputs[0].name: Foreign(rows)}, [flat]]
        for array, out in zip((rows, rows, flat), forms):
            array.fill(-1)
            (result,) = self.program.run(self.images, out=out)
            self.assertEqual(result.ctypes.data, array.ctypes.data)
            assert_close(result, self.scores)
            self.assertTrue((array.reshape(-1)[30:] == -1).all())

    def test_refuses_wrong_outputs(self) -> None:
        frozen = np.zeros((3, 10), np.float32)
        frozen.flags.writeable = False
        wrong: dict[str, Any] = {
            "needs 120 bytes, but has room for 80": np.zeros((2, 10), np.float32),
            "holds float64": np.zeros((3, 10)),
            "must be C-contiguous": np.zeros((3, 20), np.float32)[:, ::2],
            "byte order": np.zeros((3, 10), ">f4"),
            "must be flat, or have the result's shape": np.zeros((10, 3), np.float32),
            "is read-only": frozen,
            "overlaps": self.images.reshape(-1)[700:],
        }
        for message, out in wrong.items():
            with self.subTest(message), self.assertRaisesRegex(InvalidError, message):
                self.program.run(self.images, out)
        self.assertFalse(any(out.any() for message, out in wrong.items() if message != "overlaps"))

    def test_results_outlive_later_runs_and_the_program(self) -> None:
        out = np.empty((8, 10), np.float32)
        callers = weakref.ref(out)
        results = [self.program.run(self.images)[0], self.program.run(self.images, out)[0]]
        del out
        self.program.run(digits(3, first=1)[0])
        self.program.close()
        gc.collect()
        self.assertIsNotNone(callers())
        for result in results:
            assert_close(result, self.scores)
        del results, result
        self.assertIsNone(callers())


class OtherModels(FolderCase):
    def test_agrees_with_onnx_runtime_on_each_recorded_operator(self) -> None:
        names = ("gqa_token", "lstm_both_ways", "layer_norm_float16", "qlinear_add", "embed")
        for name in (*names, "dequantise_int4", "dequantise_float8e4m3fn"):
            path = REFERENCES / "operators" / f"{name}.onnx"
            stored = {t.name: numpy_helper.to_array(t) for t in onnx.load(path).graph.initializer}
            given = {key[6:]: value for key, value in stored.items() if key.startswith("given/")}
            shapes = {key: value.shape for key, value in given.items() if value.ndim > 0}
            with self.subTest(name), arenascope.compile(path, shape=shapes) as program:
                for port, result in zip(program.outputs, program.run(given)):
                    expected = stored[f"expected/{port.name}"]
                    self.assertEqual((result.dtype, result.shape), (expected.dtype, expected.shape))
                    np.testing.assert_allclose(result, expected, rtol=1e-2, atol=1e-3)

    def test_holds_inputs_to_one_another_and_to_the_plan(self) -> None:
        path = self.model("""sums (float[N,T] a, float[N,T] b) => (float[N,T] s, float[N,T] d) {
            s = Add(a, b) d = Sub(a, b) }""")
        program = arenascope.compile(path, max_batch=4, max_dim={"T": 6})
        a = np.arange(10, dtype=np.float32).reshape(2, 5)
        np.testing.assert_array_equal(program.run({"b": a, "a": 3 * a}), [4 * a, 2 * a])
        with self.assertRaisesRegex(InvalidError, "'b' has the shape 1×5, but must have 2×5"):
            program.run([a, a[:1]])
        with self.assertRaisesRegex(InvalidError, "'a' has the shape 1×10: .* planned for 1 to 6"):
            program.run([a.reshape(1, 10)] * 2)
        with self.assertRaisesRegex(InvalidError, "output 'd' overlaps"):
            program.run([a, a], out=[program.outputs[0].empty()] * 2)

    def test_gives_an_output_whose_shape_depends_on_data(self) -> None:
        path = self.model("found (bool[3,4] x) => (int64[2,M] y) { y = NonZero(x) }")
        program = arenascope.compile(path)
        for mask in (np.eye(3, 4, dtype=bool), np.zeros((3, 4), bool), np.ones((3, 4), bool)):
            for out in (None, program.outputs[0].empty()):
                np.testing.assert_array_equal(program.run(mask, out)[0], np.nonzero(mask))

    def test_loops_a_model_whose_batch_is_fixed(self) -> None:
        path = self.model("total (float[1,4] x) => (float y) { y = ReduceSum <keepdims = 0> (x) }")
        x = np.arange(20, dtype=np.float32).reshape(5, 4)
        program = arenascope.compile(path, max_batch=3)
        for batch in (1, 3, 5):
            np.testing.assert_array_equal(program.run(x[:batch])[0], x[:batch].sum(axis=1))

    def test_passes_bfloat16_as_ml_dtypes_has_it(self) -> None:
        path = self.model("twice (bfloat16[3] x) => (bfloat16[3] y) { y = Add(x, x) }")
        program = arenascope.compile(path)
        x = np.array([1.5, -2, 96], ml_dtypes.bfloat16)
        for out in (None, program.outputs[0].empty()):
            (y,) = program.run(x, out)
            self.assertEqual((y.dtype, y.tolist()), (x.dtype, [3, -4, 192]))
        with self.assertRaisesRegex(InvalidError, "holds uint16, but must hold bfloat16"):
            program.run(x.view(np.uint16))

    def test_takes_edits_as_keywords(self) -> None:
        path = self.model("two (float[2] x) => (float[2] z) { y = Neg(x) z = Exp(y) }")
        program = arenascope.compile(path, outputs=["y"], rename={"x": "first"})
        self.assertEqual(program.run({"first": np.ones(2, np.float32)})[0].tolist(), [-1, -1])
