"""The torchvision classifiers that are benchmarked, exported on first use."""

import hashlib
import subprocess
import sys
from pathlib import Path

from tests.benchmarks.paths import MODEL_CACHE, ROOT

ALL_MODELS = (
    "resnet18",
    "resnet50",
    "mobilenet_v2",
    "efficientnet_b0",
    "squeezenet1_1",
    "densenet121",
    "vit_b_32",
)
IMAGE_SIDE = 224
INPUT_NAME = "image"


def exported(architecture: str) -> Path:
    """The model's file, which is made again when the exporter or its pinned tools change."""
    recipe = b"".join(
        Path(__file__).with_name(name).read_bytes() for name in ("export.py", "requirements.txt")
    )
    path = MODEL_CACHE / hashlib.sha256(recipe).hexdigest()[:8] / f"{architecture}.onnx"
    if not path.exists():
        print(f"exporting {architecture}", file=sys.stderr)
        path.parent.mkdir(parents=True, exist_ok=True)
        # In a process of its own, so that none of PyTorch's threads is alive during a timing.
        command = [sys.executable, "-m", "tests.benchmarks.export", architecture, str(path)]
        result = subprocess.run(command, cwd=ROOT, capture_output=True, text=True, check=False)
        if result.returncode != 0:
            sys.exit(f"cannot export {architecture}:\n{result.stderr}")
    return path
