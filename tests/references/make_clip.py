"""Writes the demo clip from scikit-image's photos, with the ffmpeg program."""

import math
import subprocess
from pathlib import Path

from PIL import Image, ImageOps
from skimage import data

SAMPLES = Path(__file__).parents[2] / "resources/samples"
WIDTH, HEIGHT, RATE, FRAMES = 960, 540, 25, 200


def panorama() -> Image.Image:
    side = 512
    whole = Image.new("RGB", (3 * side, side))
    for place, photo in enumerate([data.coffee(), data.astronaut(), data.chelsea()]):
        whole.paste(ImageOps.fit(Image.fromarray(photo), (side, side)), (place * side, 0))
    return whole


def write_clip() -> None:
    """The view sways and zooms round the astronaut, and ends where it began."""
    whole = panorama()
    raw = bytearray()
    for frame in range(FRAMES):
        turn = 2 * math.pi * frame / FRAMES
        height = whole.height * (0.92 + 0.08 * math.cos(2 * turn))
        width = height * WIDTH / HEIGHT
        left = (whole.width - width) / 2 - 40 + 200 * math.sin(turn)
        view = (left, 0, left + width, height)
        raw += whole.resize((WIDTH, HEIGHT), Image.Resampling.BICUBIC, view).tobytes()
    options = (
        f"-y -v error -f rawvideo -pix_fmt rgb24 -s {WIDTH}x{HEIGHT} -r {RATE} -i - -c:v libx264 "
        "-preset veryslow -crf 28 -g 100 -pix_fmt yuv420p -bsf:v filter_units=remove_types=6"
    )
    subprocess.run(["ffmpeg", *options.split(), SAMPLES / "clip.mp4"], input=raw, check=True)


if __name__ == "__main__":
    write_clip()
