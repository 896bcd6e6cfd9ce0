"""Writes small videos with the ffmpeg program, and the frames that it finds in them."""

import io
import json
import re
import shutil
import struct
import subprocess
from pathlib import Path

import numpy as np
from PIL import Image

FOLDER = Path(__file__).parent / "videos"
FORMS = FOLDER / "forms"
QUARTERS = [[(220, 30, 30), (30, 200, 30)], [(30, 30, 220), (128, 128, 128)]]
H264 = "-c:v libx264 -bsf:v filter_units=remove_types=6"  # Without the encoder's long notice.
COLOURS = {
    "bt709.mp4": f"-vf scale=out_color_matrix=bt709 -colorspace bt709 -pix_fmt yuv420p {H264}",
    "bt709_full.mp4": "-vf scale=out_color_matrix=bt709:out_range=pc -colorspace bt709 "
    f"-color_range pc -pix_fmt yuv420p {H264}",
    "bt2020_10_bits.mp4": "-vf scale=out_color_matrix=bt2020 -colorspace bt2020nc "
    f"-pix_fmt yuv420p10le {H264}",
    "full_10_bits.webm": "-vf scale=out_color_matrix=bt709:out_range=pc -colorspace bt709 "
    "-color_range pc -pix_fmt yuv420p10le",
    "full_range.webm": "-vf scale=out_range=pc -color_range pc -pix_fmt yuv420p",
    "untagged_hd.webm": "-vf scale=1280:720:flags=neighbor -pix_fmt yuv420p",
    "odd_size.webm": "-vf scale=37:21:flags=neighbor -pix_fmt yuv420p",
    "grey.nut": "-pix_fmt gray -c:v ffv1",
    "rgb.nut": "-pix_fmt bgr0 -c:v ffv1",
}


def ffmpeg(arguments: str, given: bytes = b"") -> bytes:
    command = ["ffmpeg", "-v", "fatal", "-y", *arguments.split()]
    return subprocess.run(
        command, input=given, stdout=subprocess.PIPE, check=True, cwd=FORMS
    ).stdout


def encode(arguments: str, frames: int = 2, size: tuple[int, int] = (48, 32)) -> bytes:
    scene = Image.fromarray(np.array(QUARTERS, np.uint8)).resize(size, Image.Resampling.NEAREST)
    source = f"-f rawvideo -pix_fmt rgb24 -s {size[0]}x{size[1]} -r 25 -i -"
    return ffmpeg(f"{source} {arguments}", scene.tobytes() * frames)


def write_orientations() -> None:
    """The matrix of a track's header, for each of the eight ways to hold and mirror a phone."""
    mp4 = bytearray((FORMS / "bt709.mp4").read_bytes())
    at = mp4.index(b"tkhd") + 44
    signs = [(1, 1), (-1, 1), (-1, -1), (1, -1)]
    matrices = [(x, 0, 0, y) for x, y in signs] + [(0, y, x, 0) for x, y in signs]
    for number, (a, b, c, d) in enumerate(matrices, 1):
        struct.pack_into(">5i", mp4, at, a << 16, b << 16, 0, c << 16, d << 16)
        (FORMS / f"orientation_{number}.mp4").write_bytes(mp4)


def write_changes() -> None:
    plain = f"-pix_fmt yuv420p {H264}"
    small = encode(f"{plain} -f h264 -", 3, (32, 16))
    large = encode(f"{COLOURS['bt709_full.mp4']} -f h264 -", 3, (96, 64))
    (FORMS / "grows.h264").write_bytes(small + large)
    (FORMS / "shrinks.h264").write_bytes(large + small)
    joined = encode(f"{plain} -g 5 -bf 0 -f mpegts -", 10)
    (FORMS / "joined_late.ts").write_bytes(joined[: 3 * 188] + joined[5 * 188 :])
    encode(f"-vf setpts=N*N*2 -fps_mode vfr {plain} variable_rate.mkv", 6)
    # Thousands of packets of sound in a row, between the third frame and the fourth.
    sound = "-f lavfi -i anullsrc=r=8000:cl=mono:n=1:d=0.6 -c:a pcm_u8"
    encode(f"{sound} -vf setpts=N+14*gte(N\\,3) -fps_mode vfr {plain} long_sound.nut", 6)


def write_served() -> None:
    """None is a live stream."""
    plain = f"-pix_fmt yuv420p {H264}"
    (FOLDER / "no_duration.mkv").write_bytes(encode(f"{plain} -live 1 -f matroska -", 200))
    encode(f"{plain} -movflags faststart ../index_first.mp4", 200)
    encode(f"{plain} ../index_last.mp4", 200)
    encode(f"{plain} ../segment.ts", 10)
    encode("-c:v mpeg1video -b:v 100k -maxrate 100k -bufsize 100k ../no_duration.mpg", 200)
    encode("-pix_fmt yuvj420p -f mpjpeg ../multipart.mjpg", 3)
    (FOLDER / "dash").mkdir()
    names = "-init_seg_name init.m4s -media_seg_name $Number$.m4s"
    encode(f"{plain} -g 25 -seg_duration 1 -use_timeline 0 {names} ../dash/a.mpd", 75)


def describe(name: str) -> list[dict[str, object]]:
    """Each frame's size, its time, and the colours in the middle of its quarters."""
    probe = ["ffprobe", "-v", "fatal", "-select_streams", "v", "-of", "json", "-show_entries"]
    listed = subprocess.check_output([*probe, "frame=best_effort_timestamp_time", FORMS / name])
    times = [frame.get("best_effort_timestamp_time") for frame in json.loads(listed)["frames"]]
    pictures = io.BytesIO(
        ffmpeg(f"-i {name} -fps_mode passthrough -autoscale 0 -pix_fmt rgb24 -f rawvideo -")
    )
    frames: list[dict[str, object]] = []
    for time, (width, height) in zip(times, frame_sizes(name), strict=True):
        pixels = np.frombuffer(pictures.read(width * height * 3), np.uint8)
        pixels = pixels.reshape(height, width, 3)
        frames.append(
            {
                "size": [width, height],
                "time": None if time is None else round(float(time) - float(times[0]), 6),
                "quarters": [
                    pixels[y * height // 4, x * width // 4].tolist() for y in (1, 3) for x in (1, 3)
                ],
            }
        )
    return frames


def frame_sizes(name: str) -> list[tuple[int, int]]:
    """Once they are upright."""
    command = ["ffmpeg", "-i", name, "-vf", "showinfo", "-f", "null", "-"]
    log = subprocess.run(command, capture_output=True, text=True, check=True, cwd=FORMS).stderr
    return [(int(width), int(height)) for width, height in re.findall(r" s:(\d+)x(\d+) ", log)]


if __name__ == "__main__":
    shutil.rmtree(FOLDER, ignore_errors=True)
    FORMS.mkdir(parents=True)
    for file, options in COLOURS.items():
        encode(f"{options} {file}")
    write_orientations()
    write_changes()
    write_served()
    lines = [f'"{f.name}": {json.dumps(describe(f.name))}' for f in sorted(FORMS.iterdir())]
    (FOLDER / "forms.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
