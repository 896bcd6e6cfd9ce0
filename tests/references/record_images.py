"""Writes small images in the forms that people have, and Pillow's resizing of one."""

from pathlib import Path

import numpy as np
from PIL import ExifTags, Image

FOLDER = Path(__file__).parent / "images"
# How a camera stores an upright scene under each EXIF orientation.
STORED_AS = {
    2: Image.Transpose.FLIP_LEFT_RIGHT,
    3: Image.Transpose.ROTATE_180,
    4: Image.Transpose.FLIP_TOP_BOTTOM,
    5: Image.Transpose.TRANSPOSE,
    6: Image.Transpose.ROTATE_90,
    7: Image.Transpose.TRANSVERSE,
    8: Image.Transpose.ROTATE_270,
}


def write_quadrants() -> None:
    """Every file shows red and green above blue and white, 32 pixels wide and 16 high."""
    colours = np.array([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [255, 255, 255]]], np.uint8)
    scene = Image.fromarray(colours).resize((32, 16), Image.Resampling.NEAREST)
    jpeg = {"quality": 95, "subsampling": 0, "optimize": True}
    folder = FOLDER / "quadrants"
    folder.mkdir(parents=True, exist_ok=True)

    for extension in ("png", "bmp", "ppm", "tif"):
        scene.save(folder / f"plain.{extension}")
    scene.save(folder / "plain.webp", lossless=True)
    scene.save(folder / "plain.jpg", **jpeg)
    scene.save(folder / "progressive.jpg", progressive=True, **jpeg)
    scene.save(folder / "bad_profile.png", icc_profile=b"not a colour profile")
    scene.convert("CMYK").save(folder / "cmyk.jpg", **jpeg)
    scene.convert("RGBA").save(folder / "alpha.png")
    scene.quantize(4).save(folder / "palette.png")
    for orientation, transposition in STORED_AS.items():
        exif = Image.Exif()
        exif[ExifTags.Base.Orientation] = orientation
        stored = scene.transpose(transposition)
        stored.save(folder / f"exif_{orientation}.jpg", exif=exif, **jpeg)
        if orientation == 6:
            stored.save(folder / "exif_6.png", exif=exif)
            stored.save(folder / "exif_6.tif", exif=exif)


def write_greys() -> None:
    ramp = np.array([[0, 100, 255]], np.uint8)
    Image.fromarray(ramp).save(FOLDER / "grey_8.png")
    Image.fromarray(ramp.astype(np.uint16) * 257).save(FOLDER / "grey_16.png")


def write_resized() -> None:
    noise = Image.fromarray(np.random.default_rng(0).integers(0, 256, (24, 37, 3), np.uint8))
    bilinear = Image.Resampling.BILINEAR
    noise.save(FOLDER / "noise.png")
    noise.resize((10, 7), bilinear).save(FOLDER / "noise_shrunk.png")
    noise.resize((41, 30), bilinear).save(FOLDER / "noise_enlarged.png")
    noise.resize((8, 8), bilinear, box=(9.5, 3, 27.5, 21)).save(FOLDER / "noise_cropped.png")
    noise.convert("L").resize((10, 7), bilinear).save(FOLDER / "noise_grey.png")


if __name__ == "__main__":
    write_quadrants()
    write_greys()
    write_resized()
