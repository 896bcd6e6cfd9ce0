"""Records what Ultralytics makes of the outputs of its own exports.

Each export's outputs on one picture become the constants of a tiny model, with the export's
metadata, so that both sides decode the very same tensors. The weights are seeded, not trained.
"""

import json
import os
import tempfile
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import onnxruntime
import torch
from PIL import Image

os.environ["YOLO_OFFLINE"] = "true"  # It would send statistics, and install packages.
os.environ["YOLO_AUTOINSTALL"] = "false"
from ultralytics import RTDETR, YOLO
from ultralytics.nn.tasks import yaml_model_load

FOLDER = Path(__file__).parent / "ultralytics"
NAMES = {0: "cat", 1: "driver's seat", 2: "über: {x}"}
# Each network, and the exporter's `nms`: None for raw boxes, False for the end-to-end head.
EXPORTS = {
    "detect": ("yolov8n.yaml", None),
    "detect_nms": ("yolov8n.yaml", True),
    "segment": ("yolov8n-seg.yaml", None),
    "pose": ("yolov8n-pose.yaml", None),
    "end_to_end": ("yolo26n.yaml", False),
    "end_to_end_pose": ("yolo26n-pose.yaml", False),
    "obb": ("yolov8n-obb.yaml", None),
    "obb_nms": ("yolov8n-obb.yaml", True),
    "end_to_end_obb": ("yolo26n-obb.yaml", False),
    "rtdetr": ("yolov8n-rtdetr.yaml", None),
    "semantic": ("yolo26n-sem.yaml", None),
    "depth": ("yolo26n-depth.yaml", None),
}
HEIGHT, WIDTH = 64, 96
# These need no resizing, so that cells can be compared one for one.
PICTURES = {"semantic": "padded.png", "depth": "exact.png"}
METADATA = {"args", "channels", "end2end", "head", "imgsz", "kpt_shape", "names", "stride", "task"}


def export(config: str, nms: bool | None, images: torch.Tensor, folder: Path) -> Path:
    """Fresh weights give every box one score, so statistics and biases are set to spread them."""
    torch.manual_seed(0)
    yolo = (RTDETR if "rtdetr" in config else YOLO)(config)
    network = type(yolo.model)(yaml_model_load(config), nc=len(NAMES), verbose=False)
    network.names, network.args, network.task = NAMES, yolo.model.args, yolo.task
    for name, module in network.named_modules():
        if isinstance(module, torch.nn.BatchNorm2d):
            module.momentum = 1.0
        elif isinstance(module, torch.nn.Conv2d) and module.bias is not None:
            if "cv3" in name and "proto" not in name:
                module.bias.data.fill_(-2)
                module.weight.data *= 4
            elif "cv2" in name and module.out_channels == 64:
                module.bias.data = -0.5 * torch.arange(16.0).repeat(4)
        elif "dec_score_head." in name:
            module.bias.data.fill_(-2)
        elif "dec_bbox_head." in name and isinstance(module, torch.nn.Linear):
            torch.nn.init.normal_(module.weight, std=0.03)
    network.train()(images)
    network.pt_path = str(folder / Path(config).with_suffix(".pt"))
    yolo.model = network.eval()
    size = tuple(images.shape[2:])
    return Path(yolo.export(format="onnx", imgsz=size, simplify=False, nms=nms))


def freeze(source: Path, image: torch.Tensor, target: Path) -> None:
    model = onnx.load(source)
    session = onnxruntime.InferenceSession(source)
    tensors = session.run(None, {model.graph.input[0].name: image.numpy()})
    nodes = [
        onnx.helper.make_node("Constant", [], [port.name], value=onnx.numpy_helper.from_array(data))
        for port, data in zip(model.graph.output, tensors, strict=True)
    ]
    graph = onnx.helper.make_graph(nodes, target.stem, model.graph.input, model.graph.output)
    frozen = onnx.helper.make_model(graph, opset_imports=model.opset_import, ir_version=9)
    kept = {entry.key: entry.value for entry in model.metadata_props if entry.key in METADATA}
    onnx.helper.set_model_props(frozen, kept)
    onnx.save(frozen, target)


def decode(model: Path, picture: Path) -> list[dict[str, Any]]:
    task = next(entry.value for entry in onnx.load(model).metadata_props if entry.key == "task")
    result = YOLO(model, task=task).predict(picture, verbose=False)[0]
    if task == "semantic":
        return [{"rows": ["".join(map(str, row)) for row in result.semantic_mask.data.tolist()]}]
    if task == "depth":
        return [{"rows": result.depth.data[::8, ::8].double().numpy().round(4).tolist()}]
    boxes = []
    for row, box in enumerate(result.obb if task == "obb" else result.boxes):
        index = int(box.cls)
        boxes.append(
            {
                "index": index,
                "label": result.names[index],
                "score": float(box.conf),
                "xyxy": box.xyxy[0].double().numpy().round(3).tolist(),
            }
        )
        if task == "obb":
            boxes[-1]["xywhr"] = box.xywhr[0].double().numpy().round(4).tolist()
        if result.keypoints is not None:
            boxes[-1]["points"] = result.keypoints.data[row].double().numpy().round(3).tolist()
        if result.masks is not None:
            pixels = np.flatnonzero(result.masks.data[row].numpy())
            boxes[-1]["mask"] = {"pixels": len(pixels), "sum_of_positions": int(pixels.sum())}
    return boxes


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    Image.new("RGB", (331, 167)).save(FOLDER / "picture.png")
    Image.new("RGB", (WIDTH, HEIGHT // 2)).save(FOLDER / "padded.png")
    Image.new("RGB", (WIDTH, HEIGHT)).save(FOLDER / "exact.png")
    images = torch.rand(8, 3, HEIGHT, WIDTH, generator=torch.Generator().manual_seed(0))
    with tempfile.TemporaryDirectory() as scratch:
        for name, (config, nms) in EXPORTS.items():
            model = FOLDER / f"{name}.onnx"
            freeze(export(config, nms, images, Path(scratch)), images[:1], model)
            picture = FOLDER / PICTURES.get(name, "picture.png")
            lines = (json.dumps(box) + "\n" for box in decode(model, picture))
            model.with_suffix(".jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
