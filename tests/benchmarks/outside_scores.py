"""Scores ONNX files without our code: by ONNX Runtime, timm's transforms and pycocotools."""

import contextlib
import io
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
import timm.data
import torch
import torchvision
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval

from tests.benchmarks.paths import ROOT

# A photo, one of COCO's 80 classes, a score, and the box's corners.
Found = tuple[Path, int, float, Sequence[float]]

onnxruntime.set_default_logger_severity(3)  # Only errors.


def label_lines(name: str) -> list[str]:
    return (ROOT / f"resources/labels/{name}.txt").read_text().splitlines()


def coco_ids() -> list[int]:
    """Those among COCO's 91 of its 80 classes."""
    return [label_lines("coco91").index(name) for name in label_lines("coco")]


def coco_labels(photos: Sequence[Path]) -> dict[str, Any]:
    """From the Ultralytics label files beside the photos."""
    ids = coco_ids()
    images: list[dict[str, Any]] = []
    boxes: list[dict[str, Any]] = []
    for photo in photos:
        width, height = Image.open(photo).size
        size = {"width": width, "height": height}
        images.append({"id": int(photo.stem), "file_name": photo.name} | size)
        file = photo.parents[2] / "labels" / photo.parent.name / f"{photo.stem}.txt"
        for line in file.read_text().splitlines() if file.exists() else []:
            index, x, y, w, h = map(float, line.split())
            area = [(x - w / 2) * width, (y - h / 2) * height, w * width, h * height]
            box = {"image_id": int(photo.stem), "category_id": ids[int(index)], "bbox": area}
            boxes.append(box | {"id": len(boxes) + 1, "area": area[2] * area[3], "iscrowd": 0})
    classes = [{"id": at, "name": name} for at, name in zip(ids, label_lines("coco"), strict=True)]
    return {"images": images, "annotations": boxes, "categories": classes}


def coco_scores(labels: dict[str, Any], found: Sequence[Found]) -> tuple[float, float]:
    """mAP and AP50."""
    ids = coco_ids()
    results = [
        {
            "image_id": int(photo.stem),
            "category_id": ids[index],
            "score": score,
            "bbox": [left, top, right - left, bottom - top],
        }
        for photo, index, score, (left, top, right, bottom) in found
    ]
    with contextlib.redirect_stdout(io.StringIO()):
        truth = COCO()
        truth.dataset = json.loads(json.dumps(labels))  # It writes into them.
        truth.createIndex()
        scorer = COCOeval(truth, truth.loadRes(results), "bbox")
        scorer.evaluate()
        scorer.accumulate()
        scorer.summarize()
    return float(scorer.stats[0]), float(scorer.stats[1])


def outputs_of(session: onnxruntime.InferenceSession, image: torch.Tensor) -> torch.Tensor:
    inputs = {session.get_inputs()[0].name: image[None].numpy()}
    return torch.from_numpy(session.run(None, inputs)[0][0])


def map_of(model: Path, photos: Sequence[Path]) -> float:
    """For a YOLOX model."""
    session = onnxruntime.InferenceSession(model)
    side = session.get_inputs()[0].shape[-1]
    cells = torch.tensor(
        [(x, y, s) for s in (8, 16, 32) for y in range(side // s) for x in range(side // s)]
    )
    found: list[Found] = []
    for photo in photos:
        bgr = torch.from_numpy(np.array(Image.open(photo).convert("RGB"))).flip(2).permute(2, 0, 1)
        scale = side / max(bgr.shape[1:])
        height, width = (int(extent * scale) for extent in bgr.shape[1:])
        image = torch.full((3, side, side), 114.0)
        resized = torch.nn.functional.interpolate(
            bgr[None].float(), (height, width), mode="bilinear"
        )
        image[:, :height, :width] = resized[0].round()
        rows = outputs_of(session, image)
        centred = torch.cat([rows[:, :2] + cells[:, :2], rows[:, 2:4].exp()], 1) * cells[:, 2:]
        boxes = torchvision.ops.box_convert(centred / scale, "cxcywh", "xyxy")
        scores, classes = (rows[:, 4:5] * rows[:, 5:]).max(1)
        kept = torchvision.ops.batched_nms(boxes, scores, classes, 0.45)
        for at in kept[scores[kept] > 0.001][:300]:
            found.append((photo, int(classes[at]), float(scores[at]), boxes[at].tolist()))
    return coco_scores(coco_labels(photos), found)[0]


def top_1_of(model: Path, configs: Path, photos: Sequence[Path]) -> float:
    """The photos lie in folders that are named by WordNet id."""
    if (processor := configs / "preprocessor_config.json").exists():
        stated = json.loads(processor.read_text())
        size = (3, stated["size"], stated["size"])
        config = {"input_size": size, "mean": stated["image_mean"], "std": stated["image_std"]}
        config |= {"interpolation": "bilinear", "crop_pct": 1.0, "crop_mode": "squash"}
    else:
        stated = json.loads((configs / "config.json").read_text())
        config = timm.data.resolve_data_config(stated["pretrained_cfg"])
    transform = timm.data.create_transform(**config)
    ids = [line.split()[0] for line in label_lines("imagenet")]
    session = onnxruntime.InferenceSession(model)
    answers = [outputs_of(session, transform(Image.open(photo).convert("RGB"))) for photo in photos]
    pairs = zip(answers, photos, strict=True)
    return sum(ids[int(scores.argmax())] == photo.parent.name for scores, photo in pairs) / len(
        photos
    )
