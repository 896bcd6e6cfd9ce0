"""A real photo, shaped into any model's inputs."""

import numpy as np
from numpy.typing import NDArray
from PIL import Image
from sklearn.datasets import load_sample_image

from tests.benchmarks.paths import CORPUS

IMAGENET_MEAN = np.array([0.485, 0.456, 0.406], np.float32)
IMAGENET_DEVIATION = np.array([0.229, 0.224, 0.225], np.float32)


def load_photo() -> Image.Image:
    """One from the corpus, else one that scikit-learn ships."""
    path = CORPUS / "images" / "astronaut.png"
    if path.exists():
        return Image.open(path).convert("RGB")
    return Image.fromarray(load_sample_image("china.jpg"))


def crops(count: int, height: int, width: int) -> NDArray[np.float32]:
    """The whole photo and then seeded parts of it, as N×H×W×RGB from 0 to 255."""
    photo = load_photo()
    random = np.random.default_rng(0)
    rows = []
    for row in range(count):
        left, top, right, bottom = random.uniform(0, 0.4, 4) if row else np.zeros(4)
        box = np.array([left, top, 1 - right, 1 - bottom]) * (photo.size * 2)
        rows.append(np.asarray(photo.resize((width, height), box=tuple(box)), np.float32))
    return np.stack(rows)


def imagenet_batch(count: int, side: int) -> NDArray[np.float32]:
    """N×3×H×W, normalised as torchvision's classifiers expect."""
    normalised = (crops(count, side, side) / 255 - IMAGENET_MEAN) / IMAGENET_DEVIATION
    return np.ascontiguousarray(normalised.transpose(0, 3, 1, 2), np.float32)
