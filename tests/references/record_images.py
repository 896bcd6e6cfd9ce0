"""Writes small images in the forms that people have, and the pixels that Pillow finds in them."""

import subprocess
import tempfile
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


def quadrants(width: int, height: int) -> Image.Image:
    colours = np.array([[[255, 0, 0], [0, 255, 0]], [[0, 0, 255], [255, 255, 255]]], np.uint8)
    return Image.fromarray(colours).resize((width, height), Image.Resampling.NEAREST)


def write_quadrants() -> None:
    """Every file shows red and green above blue and white, 32 pixels wide and 16 high."""
    scene = quadrants(32, 16)
    jpeg = {"quality": 95, "subsampling": 0, "optimize": True}
    folder = FOLDER / "quadrants"
    folder.mkdir(parents=True, exist_ok=True)

    for extension in ("png", "bmp", "ppm", "tif"):
        scene.save(folder / f"plain.{extension}")
    scene.save(folder / "plain.webp", lossless=True)
    scene.save(folder / "plain.jpg", **jpeg)
    scene.save(folder / "progressive.jpg", progressive=True, **jpeg)
    scene.save(folder / "restarts.jpg", restart_marker_blocks=1, **jpeg)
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


def heif_enc(source: Path, file: Path) -> None:
    subprocess.run(["heif-enc", "-q", "90", "-o", file, source], check=True)


def write_heif() -> None:
    """Each line of heif.txt has a file's name, its size, and the colours amid its quarters.

    Those of HEIC come from heif-convert, and those of AVIF from Pillow, which uses libavif. Its
    blue is 11 levels off for BT.709 in limited range, so that file's come from ffmpeg.
    """
    folder = FOLDER / "heif"
    folder.mkdir(exist_ok=True)
    scene = quadrants(96, 64).point(lambda level: 30 + level * 3 // 4)
    clear = scene.copy()
    clear.putalpha(scene.convert("L").point(lambda level: 0 if level < 100 else level))
    scene.save(folder / "colour.avif")
    scene.save(folder / "limited_range.avif", range="limited")
    scene.save(folder / "two_frames.avif", save_all=True, append_images=[ImageOps.invert(scene)])
    scene.resize((37, 21)).save(folder / "odd_size.avif")
    scene.convert("L").save(folder / "grey.avif", subsampling="4:0:0")
    clear.save(folder / "alpha.avif")

    with tempfile.TemporaryDirectory() as scratch, (FOLDER / "heif.txt").open("w") as listing:
        png, jpeg, deep = (Path(scratch) / name for name in ("a.png", "a.jpg", "deep.png"))
        for name, image in {"alpha": clear, "grey": scene.convert("L"), "colour": scene}.items():
            image.save(png)
            heif_enc(png, folder / f"{name}.heic")
        convert = ["ffmpeg", "-v", "error", "-y", "-i", str(png), "-pix_fmt"]
        subprocess.run([*convert, "rgb48be", deep], check=True)
        heif_enc(deep, folder / "10_bits.heic")
        bt709 = ["-vf", "scale=out_color_matrix=bt709", "-colorspace", "bt709"]
        subprocess.run([*convert, "yuv420p10le", *bt709, folder / "10_bits.avif"], check=True)
        for orientation, transposition in STORED_AS.items():
            exif = Image.Exif()
            exif[ExifTags.Base.Orientation] = orientation
            stored = scene.transpose(transposition)
            stored.save(folder / f"orientation_{orientation}.avif", exif=exif)
            if orientation == 6:
                stored.save(jpeg, exif=exif, quality=95)
                heif_enc(jpeg, folder / "orientation_6.heic")

        for file in sorted(folder.iterdir()):
            if file.suffix == ".heic":
                subprocess.run(["heif-convert", "--quiet", file, png], check=True)
            elif file.name == "10_bits.avif":
                read = ["ffmpeg", "-v", "error", "-y", "-i", str(file), "-pix_fmt", "rgb24"]
                subprocess.run([*read, png], check=True)
            else:
                upright_colour(file).save(png)
            image = Image.open(png).convert("RGB")
            pixels = np.asarray(image)
            height, width, _ = pixels.shape
            quarters = [pixels[y * height // 4, x * width // 4] for y in (1, 3) for x in (1, 3)]
            print(file.name, width, height, *np.concatenate(quarters), file=listing)


def write_unsupported() -> None:
    folder = FOLDER / "unsupported"
    folder.mkdir(exist_ok=True)
    red, blue = (Image.new("RGB", (2, 2), colour) for colour in ("red", "blue"))
    red.save(folder / "animated.webp", save_all=True, append_images=[blue])
    red.convert("F").save(folder / "float.tif")


if __name__ == "__main__":
    write_quadrants()
    write_forms()
    write_heif()
    write_unsupported()
