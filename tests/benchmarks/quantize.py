"""Quantises an image classifier with the tools that people use, for the int8 benchmark."""

import argparse
import sys
from collections.abc import Iterator
from pathlib import Path

import onnx
from onnxruntime import quantization

from tests.benchmarks.engines import Inputs, import_openvino
from tests.benchmarks.models import IMAGE_SIDE, INPUT_NAME
from tests.benchmarks.photo import imagenet_batch

CALIBRATION_IMAGES = 16


def samples() -> Iterator[Inputs]:
    for image in imagenet_batch(CALIBRATION_IMAGES, IMAGE_SIDE):
        yield {INPUT_NAME: image[None]}


class Samples(quantization.CalibrationDataReader):  # type: ignore[misc]
    def __init__(self) -> None:
        self.remaining = samples()

    def get_next(self) -> Inputs | None:
        return next(self.remaining, None)


def is_transformer(model: Path) -> bool:
    return any(node.op_type == "LayerNormalization" for node in onnx.load(model).graph.node)


def write_qdq(model: Path, output: Path) -> None:
    """uint8 activations, and int8 weights for each channel. Of a transformer, only the products."""
    quantization.quantize_static(
        model,
        output,
        Samples(),
        quantization.QuantFormat.QDQ,
        op_types_to_quantize=["Conv", "Gemm", "MatMul"] if is_transformer(model) else None,
        per_channel=True,
        activation_type=quantization.QuantType.QUInt8,
        weight_type=quantization.QuantType.QInt8,
    )


def write_nncf(model: Path, output: Path) -> None:
    """OpenVINO's own format, from its own quantiser."""
    openvino = import_openvino()
    sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
    import nncf

    quantized = nncf.quantize(
        openvino.Core().read_model(model),
        nncf.Dataset(list(samples())),
        subset_size=CALIBRATION_IMAGES,
        model_type=nncf.ModelType.TRANSFORMER if is_transformer(model) else None,
    )
    openvino.save_model(quantized, output, compress_to_fp16=False)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("model", type=Path)
    parser.add_argument("output", type=Path, help="an .onnx file for QDQ, or an .xml for NNCF's")
    arguments = parser.parse_args()
    if arguments.output.suffix == ".xml":
        write_nncf(arguments.model, arguments.output)
        return
    # A run that is interrupted must not leave half a model in the cache.
    unfinished = arguments.output.with_suffix(".part.onnx")
    write_qdq(arguments.model, unfinished)
    unfinished.replace(arguments.output)


if __name__ == "__main__":
    main()
