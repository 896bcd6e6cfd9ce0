"""Models, and ONNX Runtime's recorded outputs for them."""

from __future__ import annotations

import json
import tempfile
import unittest
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx import parser

from tests.benchmarks.paths import ROOT
from tests.references.recording import Array, seeded_uniform

REFERENCES = ROOT / "tests" / "references"
DIGIT_PHOTOS = ROOT / "resources" / "samples" / "digits"

_RECORD = json.loads((REFERENCES / "outputs" / "digits.json").read_text())
_INPUT, _OUTPUT = _RECORD["inputs"][0], _RECORD["outputs"][0]
_IMAGES = seeded_uniform(_INPUT["seed"], _INPUT["shape"], _INPUT["low"], _INPUT["high"])
_SCORES = np.reshape(_OUTPUT["values"], _OUTPUT["shape"])


def digits(batch: int, first: int = 0) -> tuple[Array, Array]:
    """Inputs of sample:digits, and ONNX Runtime's scores for them."""
    rows = np.arange(first, first + batch) % len(_IMAGES)
    return _IMAGES[rows].astype(np.float32), _SCORES[rows]


def assert_close(actual: Any, expected: Array) -> None:
    assert actual.shape == expected.shape, (actual.shape, expected.shape)
    np.testing.assert_allclose(actual, expected, rtol=1e-3, atol=1e-5)


class Foreign:
    """A tensor of another library, which has DLPack and nothing else."""

    def __init__(self, array: Array, device: int = 1) -> None:
        self._array = array
        self._device = device

    def __dlpack__(self, **options: Any) -> Any:
        if self._device != 1:
            raise BufferError
        return self._array.__dlpack__(**options)

    def __dlpack_device__(self) -> tuple[int, int]:
        return self._device, 0


class FolderCase(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def model(self, graph: str) -> Path:
        """Saves a graph that is written in ONNX's text form."""
        path = self.folder / f"{graph.split()[0]}.onnx"
        onnx.save(parser.parse_model(f'<ir_version: 10, opset_import: ["": 21]> {graph}'), path)
        return path

    def endless_model(self) -> Path:
        """Its loop goes round `count` times."""
        return self.model("""endless (int64 count, float[4] x) => (float[4] y) {
            y = Loop(count, "", x) <body = step (int64 i, bool go, float[4] a)
                => (bool on, float[4] b) { on = Identity(go) b = Cos(a) }>
        }""")
