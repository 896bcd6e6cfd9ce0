"""Measures `predict`: a folder's speed and memory, and two models in a row on a video."""

import json
import os
import statistics
import subprocess
import sys
import tempfile
from collections import defaultdict
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image

from tests.benchmarks.memory import peak_mib
from tests.benchmarks.paths import CLI, CORPUS

CLASSIFIER = "sample:resnet18"
CORES = len(os.sched_getaffinity(0))
ROUNDS = 5
PHOTO_SIZE = (500, 375)  # The commonest in ImageNet.
FRAME_SIZE = (640, 480)


def report(*arguments: object) -> Any:
    command = [str(CLI), *map(str, arguments), "--json"]
    result = subprocess.run(command, capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)
    return json.loads(result.stdout)


def photo(name: str) -> Image.Image:
    return Image.open(CORPUS / "images" / name).convert("RGB")


def make_folder(folder: Path, count: int) -> Path:
    """Links to a few JPEG files, 500 to a subfolder."""
    originals = []
    for name in ("astronaut.png", "chelsea.png", "coffee.png", "rocket.jpg", "landscape_1.jpg"):
        originals.append(folder.with_name(f"{folder.name}-{name}.jpg"))
        photo(name).resize(PHOTO_SIZE).save(originals[-1], quality=90)
    for index in range(count):
        link = folder / f"{index // 500:03}" / f"{index:06}.jpg"
        link.parent.mkdir(parents=True, exist_ok=True)
        link.hardlink_to(originals[index % len(originals)])
    return folder


def folder_speed(scratch: Path) -> None:
    count = 480
    folder = make_folder(scratch / "speed", count)
    output = ["--output", scratch / "speed.jsonl", "--overwrite"]
    print(f"Milliseconds an image on {CORES} cores. Decoding is timed alone on one core, and")
    print("inference alone on all; together they allow inference + decoding / cores.\n")
    print(f"{'Decoding':>10}{'Inference':>11}{'Allowed':>9}{'predict':>9}{'Share':>7}")
    shares = []
    for _ in range(ROUNDS):
        alone = report("predict", "sample:digits", folder, "--threads", 1, *output)
        decoding = alone["stage_totals"]["decode"] / count
        inference = report("replay", CLASSIFIER, "--batches", ",".join(["8"] * (count // 8)))
        inferring = inference["total_ms"] / count
        taken = report("predict", CLASSIFIER, folder, *output)["total_ms"] / count
        allowed = inferring + decoding / CORES
        shares.append(allowed / taken)
        print(f"{decoding:>10.2f}{inferring:>11.2f}{allowed:>9.2f}{taken:>9.2f}{shares[-1]:>7.0%}")
    print(f"\nMedian share: {statistics.median(shares):.0%}\n")


def folder_memory(scratch: Path) -> None:
    for count in (2_000, 20_000):
        folder = make_folder(scratch / str(count), count)
        command = [str(CLI), "predict", CLASSIFIER, str(folder), "--output", f"{folder}.jsonl"]
        print(f"{count:>6,} images: {peak_mib(command):.1f} MiB at the peak", flush=True)


def face_frames() -> list[Image.Image]:
    """No face, one face, and then more and more of the 29 people at the Solvay conference."""
    frames = [photo(name).resize(FRAME_SIZE) for name in ("coffee.png", "astronaut.png")]
    group = photo("solvay.png").resize(FRAME_SIZE, Image.Resampling.LANCZOS)
    for width in range(120, FRAME_SIZE[0] + 1, 104):
        pixels = np.array(group)
        pixels[:, width:] = 128
        frames.append(Image.fromarray(pixels))
    return frames


def two_models(scratch: Path) -> None:
    video = scratch / "faces.mjpeg"
    with video.open("wb") as stream:
        for frame in face_frames() * 30:
            frame.save(stream, "JPEG", quality=92)
    detector, mesh = (CORPUS / "onnx" / f"{name}.onnx" for name in ("yunet-s-dynamic", "facemesh"))
    output = ["--output", scratch / "faces.jsonl", "--timings"]
    run = report("predict", detector, video, "--then", mesh, *output)
    by_count = defaultdict(list)
    for batch in run["batches"]:
        by_count[batch["crops"]].append(batch["stages"])

    print(f"\nYuNet, then facemesh: median milliseconds. Heap calls: {run['heap_calls']}\n")
    print(
        f"{'Faces':>6}{'Detector':>10}{'Second':>8}{'A face':>8}{'All stages':>12}{'Frames/s':>10}"
    )
    for faces, frames in sorted(by_count.items()):
        first, second = (statistics.median(f[key] for f in frames) for key in ("infer", "second"))
        whole = statistics.median(sum(frame.values()) for frame in frames)
        each = f"{second / faces:.2f}" if faces else ""
        print(f"{faces:>6}{first:>10.1f}{second:>8.1f}{each:>8}{whole:>12.1f}{1000 / whole:>10.0f}")


def main() -> None:
    if not (CORPUS / "images").exists():
        sys.exit("this takes the corpus's photos; set ARENASCOPE_CORPUS")
    parts = {"speed": folder_speed, "memory": folder_memory, "chain": two_models}
    with tempfile.TemporaryDirectory() as scratch:
        for name in sys.argv[1:] or parts:
            if name not in parts:
                sys.exit(f"the parts are {', '.join(parts)}")
            parts[name](Path(scratch))


if __name__ == "__main__":
    main()
