"""Records ONNX Runtime's outputs on seeded inputs, for tests/engine/corpus to compare with."""

from dataclasses import dataclass, field
from pathlib import Path

import numpy as np

from tests.benchmarks.engines import OnnxRuntime
from tests.benchmarks.paths import CORPUS, ROOT
from tests.references.recording import seeded_input, write_record


@dataclass
class Case:
    model: str  # A path in the corpus, or "sample:NAME".
    low: float  # The range of the inputs' values.
    high: float
    open_extent: int = 3  # For the dimensions that the model leaves open.
    tolerance: float = 1e-3
    extents: dict[str, int] = field(default_factory=dict)  # For some of them, by name.


CASES = {
    "cifar10": Case("onnx/cifar10.onnx", -1, 1),
    "deeplabv3_nhwc": Case("onnx/deeplabv3-nhwc.onnx", -1, 1),
    "digits": Case("sample:digits", 0, 1),
    "facemesh": Case("onnx/facemesh.onnx", 0, 1),
    "fastestdet": Case("onnx/fastestdet.onnx", 0, 1),
    "mnist": Case("onnx/mnist.onnx", 0, 1),
    "mnist_int8": Case("onnx/mnist-int8.onnx", 0, 1, tolerance=3e-2),
    "ppocr_crnn_en": Case("onnx/ppocr-crnn-en.onnx", -1, 1, open_extent=20),
    "retinaface_fused": Case("onnx/retinaface-fused.onnx", -120, 150),
    "silero_vad_if": Case("onnx/silero-vad-if.onnx", -1, 1, extents={"sequence": 576}),
    "squeezenet_fp16": Case("onnx/squeezenet-fp16.onnx", -120, 150, tolerance=2e-2),
    "ssrnet_age": Case("onnx/ssrnet-age.onnx", 0, 255),
    "superres_x3": Case("onnx/superres-x3.onnx", 0, 1, open_extent=1),
    "ultraface_rfb_320": Case("onnx/ultraface-rfb-320.onnx", -1, 1),
    "yolov5_plate_320": Case("onnx/yolov5-plate-320.onnx", 0, 1),
    "yolox_nano": Case("onnx/yolox-nano.onnx", 0, 255),
    "yunet_n_320": Case("onnx/yunet-n-320.onnx", 0, 255),
    "yunet_s_dynamic": Case("onnx/yunet-s-dynamic.onnx", 0, 255, open_extent=32),
}


def model_file(model: str) -> Path:
    if (name := model.removeprefix("sample:")) != model:
        return ROOT / "resources" / "samples" / f"{name}.onnx"
    return CORPUS / model


def record(name: str, case: Case) -> None:
    peer = OnnxRuntime(threads=1)
    path = model_file(case.model)
    descriptions, inputs = [], {}
    for seed, port in enumerate(peer.session(path).get_inputs()):
        shape = [
            dim if isinstance(dim, int) else case.extents.get(dim, case.open_extent)
            for dim in port.shape
        ]
        description, values = seeded_input(port.name, shape, seed, case.low, case.high)
        dtype = port.type.removeprefix("tensor(").removesuffix(")")
        inputs[port.name] = np.asarray(values).astype("float32" if dtype == "float" else dtype)
        descriptions.append(description)
    write_record(
        name,
        model=case.model,
        peer=peer.title(),
        tolerance=case.tolerance,
        inputs=descriptions,
        outputs=peer.outputs(path, inputs),
    )


def main() -> None:
    for name, case in CASES.items():
        record(name, case)


if __name__ == "__main__":
    main()
