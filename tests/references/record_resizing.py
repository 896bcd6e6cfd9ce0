"""Writes a picture of noise, and what Pillow, torchvision and OpenCV make of it."""

from pathlib import Path

import cv2
import numpy as np
from PIL import Image
from torchvision.transforms import functional

FOLDER = Path(__file__).parent / "resized"


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    pixels = np.random.default_rng(0).integers(0, 256, (24, 37, 3), np.uint8)
    noise = Image.fromarray(pixels)
    linear = cv2.resize(pixels, (16, 10), interpolation=cv2.INTER_LINEAR)
    pictures = {
        "noise": noise,
        "shrunk": noise.resize((10, 7), Image.Resampling.BILINEAR),
        "enlarged": noise.resize((41, 30), Image.Resampling.BILINEAR),
        "bicubic": noise.resize((10, 31), Image.Resampling.BICUBIC),
        "grey": noise.resize((10, 7), Image.Resampling.BILINEAR).convert("L"),
        "cropped": functional.center_crop(functional.resize(noise, [12]), [9]),
        "letterbox": Image.fromarray(np.pad(linear, ((2, 3), (0, 0), (0, 0)), constant_values=114)),
        "padded": Image.fromarray(np.pad(linear, ((0, 5), (0, 0), (0, 0)), constant_values=114)),
    }
    for name, picture in pictures.items():
        picture.save(FOLDER / f"{name}.png")


if __name__ == "__main__":
    main()
