"""Writes config files, and the input that transformers and timm make of a picture under each."""

import json
import tempfile
from pathlib import Path
from typing import Any

import timm
import transformers
from PIL import Image

FOLDER = Path(__file__).parent
COLOURS = {"image_mean": [0.485, 0.456, 0.406], "image_std": [0.229, 0.224, 0.225]}
NORMALISED = {"do_normalize": True, "do_resize": True, **COLOURS}


def square(side: int) -> dict[str, int]:
    return {"height": side, "width": side}


# Those with one number for a size are in the form that older releases saved.
PROCESSORS: dict[str, tuple[str, dict[str, Any]]] = {
    "vit": ("ViT", {"size": 8, **NORMALISED}),
    "oblong": ("ViT", {"size": {"height": 6, "width": 9}, "resample": 3, **NORMALISED}),
    "unscaled": ("ViT", {"size": 5, "do_rescale": False, "do_normalize": False, **COLOURS}),
    "deit": ("DeiT", {"size": 11, "crop_size": 8, "do_center_crop": True, **NORMALISED}),
    "clip": ("CLIP", {"size": 8, "crop_size": 8, **NORMALISED}),
    "bit": ("Bit", {"size": {"shortest_edge": 10}, "crop_size": square(7), **NORMALISED}),
    "convnext": ("ConvNext", {"size": 7, "crop_pct": 0.7, **NORMALISED}),
    "levit": ("Levit", {"size": 7, "crop_size": 7, **NORMALISED}),
    "poolformer": ("PoolFormer", {"size": 8, "crop_size": 8, "crop_pct": 0.9, **NORMALISED}),
    "mobilevit": ("MobileViT", {"size": 10, "crop_size": 8}),
    "efficientnet": ("EfficientNet", {"size": square(6), "include_top": True, **NORMALISED}),
    "rt_detr": ("RTDetr", {"size": square(8), "do_normalize": False, **COLOURS}),
    "detr": ("Detr", {"size": {"shortest_edge": 7, "longest_edge": 20}, **NORMALISED}),
    "detr_limited": ("Detr", {"size": 10, "max_size": 12, **NORMALISED}),
    "yolos": ("Yolos", {"size": {"shortest_edge": 22, "longest_edge": 40}, **NORMALISED}),
}


def record(file: str, config: dict[str, Any], tensor: Any) -> dict[str, Any]:
    values = [round(float(value), 4) for value in tensor.flatten()]
    return {"file": file, "config": config, "size": list(tensor.shape[-2:]), "values": values}


def main() -> None:
    picture = Image.open(FOLDER / "resized/noise.png")
    cases = {}
    for name, (family, settings) in PROCESSORS.items():
        config = {"image_processor_type": f"{family}ImageProcessor", **settings}
        with tempfile.TemporaryDirectory() as folder:
            (Path(folder) / "preprocessor_config.json").write_text(json.dumps(config))
            processor = getattr(transformers, f"{family}ImageProcessorPil").from_pretrained(folder)
        tensor = processor(picture, return_tensors="pt").pixel_values
        cases[name] = record("preprocessor_config.json", config, tensor)
    for mode, interpolation in [("center", "bicubic"), ("squash", "bilinear")]:
        steps = {
            "input_size": [3, 7, 7],
            "interpolation": interpolation,
            "crop_pct": 0.7,
            "crop_mode": mode,
            "mean": COLOURS["image_mean"],
            "std": COLOURS["image_std"],
        }
        config = {"architecture": "resnet18", "num_classes": 3, "pretrained_cfg": steps}
        tensor = timm.data.create_transform(**steps)(picture)
        cases[f"timm_{mode}"] = record("config.json", config, tensor)
    compact = {name: json.dumps(case, separators=(",", ":")) for name, case in cases.items()}
    lines = ",\n".join(f'"{name}":{text}' for name, text in compact.items())
    (FOLDER / "configs.json").write_text("{\n" + lines + "\n}\n")


if __name__ == "__main__":
    main()
