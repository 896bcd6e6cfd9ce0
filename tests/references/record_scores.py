"""Records the scores that pycocotools and scikit-learn give random boxes and masks."""

import json
from pathlib import Path
from typing import Any

import numpy as np
from PIL import Image
from pycocotools.coco import COCO
from pycocotools.cocoeval import COCOeval
from sklearn.metrics import jaccard_score

FOLDER = Path(__file__).parent / "scores"
PHOTOS, CLASSES = 8, 4
random = np.random.default_rng(1)


def random_boxes() -> tuple[list[dict[str, Any]], list[dict[str, Any]]]:
    """With crowds, ties, a class with no truth, and over 100 boxes of one class in a photo."""
    truths, found = [], []
    for photo in range(PHOTOS):
        for _ in range(random.integers(0, 7) if photo else 3):
            crowd = int(random.random() < 0.2)
            box = np.concatenate([random.integers(0, 50, 2), random.integers(8, 50, 2)])
            label = {"image_id": photo, "category_id": int(random.integers(CLASSES - 1))}
            truths.append(label | {"bbox": box.tolist(), "iscrowd": crowd})
            for _ in range(random.integers(0, 4) if len(truths) > 1 else 110):
                near = np.abs(box + random.integers(-4, 5, 4)).tolist()
                other = {"category_id": CLASSES - 1} if random.random() < 0.05 else {}
                found.append(label | other | {"bbox": near, "score": random.integers(1, 33) / 32})
    return truths, sorted(found, key=lambda box: -box["score"])


def record_boxes() -> None:
    truths, found = random_boxes()
    labels = COCO()
    labels.dataset = {
        "images": [{"id": photo} for photo in range(PHOTOS)],
        "categories": [{"id": index} for index in range(CLASSES)],
        "annotations": [box | {"id": at + 1, "area": 1} for at, box in enumerate(truths)],
    }
    labels.createIndex()
    scorer = COCOeval(labels, labels.loadRes([dict(box) for box in found]), "bbox")
    scorer.evaluate()
    scorer.accumulate()
    scorer.summarize()
    precision = scorer.eval["precision"][:, :, : CLASSES - 1, 0, -1]
    recorded = {
        "photos": PHOTOS,
        "truths": truths,
        "found": found,
        "map": scorer.stats[0],
        "map_50": scorer.stats[1],
        "classes": precision.mean(axis=(0, 1)).tolist(),
        "precision": precision[0].mean(axis=1).round(9).tolist(),
    }
    (FOLDER / "boxes.json").write_text(json.dumps(recorded, separators=(",", ":")) + "\n")


def record_masks() -> None:
    truth = random.choice(np.array([0, 1, 2, 255], np.uint8), (6, 8))
    given = random.integers(0, 4, (3, 4))
    palette = Image.fromarray(truth).convert("P")
    palette.putpalette(random.integers(0, 256, 768).tolist())
    palette.save(FOLDER / "palette.png")
    palette.convert("RGB").save(FOLDER / "coloured.png")
    for mode in ("L", "LA", "RGB"):
        Image.fromarray(truth).convert(mode).save(FOLDER / f"{mode}.png")
    Image.fromarray(truth.astype(np.uint16)).save(FOLDER / "16-bit.png")
    Image.fromarray((truth == 1).astype(np.uint8) * 255).save(FOLDER / "white.png")
    counted = truth != 255
    enlarged = given.repeat(2, axis=0).repeat(2, axis=1)
    recorded = {
        "given": given.ravel().tolist(),
        "ones": int((truth == 1).sum()),
        "mean_iou": jaccard_score(truth[counted], enlarged[counted], average="macro"),
    }
    (FOLDER / "masks.json").write_text(json.dumps(recorded) + "\n")


def record_arrays() -> None:
    digit = np.eye(16)[None]
    np.savez_compressed(FOLDER / "digit.npz", digit)
    np.savez_compressed(FOLDER / "nan.npz", digit * np.nan)


if __name__ == "__main__":
    FOLDER.mkdir(exist_ok=True)
    record_boxes()
    record_masks()
    record_arrays()
