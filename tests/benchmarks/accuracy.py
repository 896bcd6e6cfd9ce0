"""Holds `evaluate` to pycocotools, and scores the files of `quantize` in ONNX Runtime.

Each model is quantised on each half of the corpus's photos, and scored on the other half.
"""

import argparse
import json
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Sequence
from pathlib import Path

from tests.benchmarks.engines import EngineError, call_cli
from tests.benchmarks.models import trained
from tests.benchmarks.outside_scores import coco_labels, coco_scores, map_of, top_1_of
from tests.benchmarks.paths import CLI, CORPUS

DETECTOR = "yolox-nano"
MODELS = (
    "timm/resnet18.a1_in1k",
    "timm/resnet50.a1_in1k",
    "timm/mobilenetv3_large_100.ra_in1k",
    "timm/efficientnet_b0.ra_in1k",
    "google/vit-base-patch16-224",
    DETECTOR,
)
COCO_PHOTOS = CORPUS / "coco/images/train2017"


def check_evaluate(folder: Path) -> None:
    model = str(CORPUS / f"onnx/{DETECTOR}.onnx")
    rows = folder / "rows.jsonl"
    call_cli(["predict", model, str(COCO_PHOTOS), "--threshold", "0.001", "--output", str(rows)])
    found = [
        (Path(row["source"]), box["index"], box["score"], box["xyxy"])
        for row in map(json.loads, rows.read_text().splitlines())
        for box in row["boxes"]
    ]
    labels = coco_labels(sorted(COCO_PHOTOS.iterdir()))
    crowded = labels | {
        "annotations": [box | {"iscrowd": int(box["id"] % 7 == 0)} for box in labels["annotations"]]
    }
    print(f"{'Labels':<24}{'mAP':>9}{'AP50':>9}{'pycocotools':>18}")
    for title, truth in (("data.yaml", labels), ("JSON", labels), ("JSON with crowds", crowded)):
        data = [str(CORPUS / "coco/data.yaml")]
        if title != "data.yaml":
            (folder / "labels.json").write_text(json.dumps(truth))
            data = [str(folder / "labels.json"), "--image-dir", str(COCO_PHOTOS)]
        ours = json.loads(call_cli(["evaluate", model, *data, "--json"]))
        theirs = coco_scores(truth, found)
        print(f"{title:<24}{ours['map']:9.5f}{ours['map_50']:9.5f}{theirs[0]:9.5f}{theirs[1]:9.5f}")


def lay_out(photos: Sequence[Path], folder: Path, with_boxes: bool) -> Path:
    for photo in photos:
        link = folder / photo.parent.name / photo.name
        link.parent.mkdir(parents=True, exist_ok=True)
        link.symlink_to(photo)
    if with_boxes:
        folder /= photos[0].parent.name
        (folder / "_annotations.coco.json").write_text(json.dumps(coco_labels(photos)))
    return folder


def measure_half(name: str, half: int, folder: Path) -> tuple[float, float] | None:
    """The points that it loses, and its speed-up. None if it gets no file."""
    if name == DETECTOR:
        model, photos = CORPUS / f"onnx/{name}.onnx", sorted(COCO_PHOTOS.iterdir())
    else:
        model, photos = trained(name), sorted((CORPUS / "imagenet").glob("*/*"))
    data = lay_out(photos[half::2], folder / "photos", name == DETECTOR)
    out = folder / "int8.onnx"
    command = [str(part) for part in (CLI, "quantize", model, data, out, "--json")]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if not done.stdout:
        raise EngineError(done.stderr)
    report = json.loads(done.stdout)
    best = report["models"][report["best"]]["name"]
    print(f"{name:<36}{half:>5}  {best:<20}{report['speedup']:6.2f}", end="")
    print(f"{report['total_ms'] / 1000:9.0f}", end="")
    if report["file"] is None:
        print("  no file", flush=True)
        return None
    held = photos[1 - half :: 2]
    before, after = (
        100 * (map_of(file, held) if name == DETECTOR else top_1_of(file, model.parent, held))
        for file in (model, out)
    )
    print(f"{before:9.1f}{after:7.1f}", flush=True)
    return before - after, report["speedup"]


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench accuracy", description=__doc__)
    parser.add_argument("models", nargs="*", default=MODELS, help=f"repositories, or {DETECTOR}")
    names = parser.parse_args().models
    if DETECTOR in names:
        with tempfile.TemporaryDirectory() as folder:
            check_evaluate(Path(folder))
    print(f"\n{'Model':<36}{'Half':>5}  {'File':<20}{'Speed':>6}  Seconds  float32   int8")
    results = []
    for name in names:
        for half in (0, 1):
            with tempfile.TemporaryDirectory() as folder:
                if result := measure_half(name, half, Path(folder)):
                    results.append((name, *result))
    if losses := [loss for name, loss, _ in results if name != DETECTOR]:
        print(f"\nThe classifiers lose {statistics.mean(losses):.2f} points on average.")
    if results:
        print(f"Mean speed-up: {statistics.geometric_mean(speed for *_, speed in results):.2f}")


if __name__ == "__main__":
    try:
        main()
    except EngineError as failure:
        sys.exit(str(failure))
