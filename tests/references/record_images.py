"""Writes small images in the forms that people have, and the pixels that Pillow finds in them."""

from pathlib import Path

import numpy as np
from PIL import ExifTags, Image, ImageOps

FOLDER = Path(__file__).parent / "images"
FORMS = FOLDER / "forms"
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


def write_modes(scene: Image.Image) -> None:
    """`scene` is RGBA. The name of each file is its mode, or what else sets it apart."""
    colour = scene.convert("RGB")
    grey = colour.convert("L")
    modes = {
        "colour": (colour, "jpg png bmp tif webp jp2 ppm"),
        "alpha": (scene, "png bmp tif webp"),
        "grey": (grey, "jpg png bmp tif gif pgm"),
        "grey_alpha": (scene.convert("LA"), "png tif"),
        "grey_16": (Image.fromarray(np.asarray(grey, np.uint16) * 257), "png tif pgm"),
        "one_bit": (colour.convert("1"), "png bmp tif pbm"),
        "cmyk": (Image.frombytes("CMYK", scene.size, scene.tobytes()), "jpg tif"),
        "palette": (colour.quantize(16), "png bmp tif gif"),
    }
    for name, (image, extensions) in modes.items():
        for extension in extensions.split():
            image.save(FORMS / f"{name}.{extension}")

    colour.quantize(16).save(FORMS / "palette_alpha.png", transparency=3)
    colour.save(FORMS / "progressive.jpg", progressive=True)
    colour.save(FORMS / "lzw.tif", compression="tiff_lzw")
    for name, kind in (("gif", "GIF"), ("png", "PNG"), ("jpg", "MPO")):
        second = ImageOps.invert(colour)
        colour.save(FORMS / f"two_frames.{name}", kind, save_all=True, append_images=[second])


def write_orientations(scene: Image.Image) -> None:
    for orientation, transposition in STORED_AS.items():
        exif = Image.Exif()
        exif.endian = "<" if orientation % 2 else ">"
        exif[ExifTags.Base.Orientation] = orientation
        for extension in ("jpg", "png", "webp", "tif"):
            file = FORMS / f"exif_{orientation}.{extension}"
            scene.transpose(transposition).save(file, exif=exif, lossless=True, optimize=True)


def upright_colour(file: Path) -> Image.Image:
    image = ImageOps.exif_transpose(Image.open(file))
    if image.mode.startswith("I"):
        # Pillow would clip 16 bits to 8, which leaves such a picture white.
        image = Image.fromarray((np.asarray(image) >> 8).astype(np.uint8))
    return image.convert("RGB")


def write_forms() -> None:
    """Each line of forms.txt has a file's name, its width and height, and its pixels in hex."""
    FORMS.mkdir(exist_ok=True)
    # An odd width makes the formats that pad their rows do so.
    scene = Image.fromarray(np.random.default_rng(0).integers(0, 256, (5, 7, 4), np.uint8))
    write_modes(scene)
    write_orientations(scene.convert("RGB"))
    with (FOLDER / "forms.txt").open("w") as listing:
        for file in sorted(FORMS.iterdir()):
            image = upright_colour(file)
            print(file.name, *image.size, image.tobytes().hex(), file=listing)


def write_unsupported() -> None:
    folder = FOLDER / "unsupported"
    folder.mkdir(exist_ok=True)
    red, blue = (Image.new("RGB", (2, 2), colour) for colour in ("red", "blue"))
    red.save(folder / "animated.webp", save_all=True, append_images=[blue])
    red.convert("F").save(folder / "float.tif")


if __name__ == "__main__":
    write_quadrants()
    write_forms()
    write_unsupported()
