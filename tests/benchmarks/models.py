"""The models that are benchmarked, exported on first use."""

import hashlib
import subprocess
import sys
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from tests.benchmarks.paths import MODEL_CACHE, ROOT
from tests.benchmarks.photo import imagenet_batch

ALL_MODELS = (
    "resnet18",
    "resnet50",
    "mobilenet_v2",
    "efficientnet_b0",
    "squeezenet1_1",
    "densenet121",
    "vit_b_32",
)
# Networks that are not torchvision's, with the shape of one sample.
OTHER_MODELS = {"lstm": (100, 128), "unet3d": (1, 32, 64, 64)}
IMAGE_SIDE = 224
INPUT_NAME = "image"


def examples_for(architecture: str, batch: int) -> NDArray[np.float32]:
    if shape := OTHER_MODELS.get(architecture):
        return np.random.default_rng(0).standard_normal((batch, *shape), np.float32)
    return imagenet_batch(batch, IMAGE_SIDE)


def made_once(path: Path, module: str, source: str) -> Path:
    if not path.exists():
        print(f"making {path.name}", file=sys.stderr)
        path.parent.mkdir(parents=True, exist_ok=True)
        # In a process of its own, so that none of PyTorch's threads is alive during a timing.
        command = [sys.executable, "-m", f"tests.benchmarks.{module}", source, str(path)]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            sys.exit(f"cannot make {path.name}:\n{result.stderr}")
    return path


def exported(architecture: str) -> Path:
    """The model's file, which is made again when the exporter or its pinned tools change."""
    recipe = b"".join(
        Path(__file__).with_name(name).read_bytes() for name in ("export.py", "requirements.txt")
    )
    path = MODEL_CACHE / hashlib.sha256(recipe).hexdigest()[:8] / f"{architecture}.onnx"
    return made_once(path, "export", architecture)


def trained(repository: str) -> Path:
    """A classifier from Hugging Face, beside its config files."""
    return made_once(MODEL_CACHE / repository / "model.onnx", "export_trained", repository)


def quantized(model: Path, suffix: str = ".onnx") -> Path:
    """The QDQ file of an exported classifier, or with ".xml" the one that NNCF makes of it."""
    return made_once(model.parent / "int8" / f"{model.stem}{suffix}", "quantize", str(model))
