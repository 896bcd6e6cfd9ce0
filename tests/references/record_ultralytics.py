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
from ultralytics import YOLO
from ultralytics.nn.tasks import yaml_model_load

FOLDER = Path(__file__).parent / "ultralytics"
NAMES = {0: "cat", 1: "driver's seat", 2: "über: {x}"}
EXPORTS = {
    "detect": "yolov8n.yaml",
    "segment": "yolov8n-seg.yaml",
    "pose": "yolov8n-pose.yaml",
    "end_to_end": "yolo26n.yaml",
    "end_to_end_pose": "yolo26n-pose.yaml",
}
HEIGHT, WIDTH = 64, 96
METADATA = {"args", "batch", "channels", "end2end", "imgsz", "kpt_shape", "names", "stride", "task"}


def export(config: str, images: torch.Tensor, folder: Path) -> Path:
    """Fresh weights give every box one score, so statistics and biases are set to spread them."""
    torch.manual_seed(0)
    yolo = YOLO(config)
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
    network.train()(images)
    network.pt_path = str(folder / Path(config).with_suffix(".pt"))
    yolo.model = network.eval()
    size = tuple(images.shape[2:])
    return Path(yolo.export(format="onnx", imgsz=size, simplify=False, nms=None))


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
    boxes = []
    for row, box in enumerate(result.boxes):
        index = int(box.cls)
        boxes.append(
            {
                "index": index,
                "label": result.names[index],
                "score": float(box.conf),
                "xyxy": box.xyxy[0].double().numpy().round(3).tolist(),
            }
        )
        if result.keypoints is not None:
            boxes[-1]["points"] = result.keypoints.data[row].double().numpy().round(3).tolist()
        if result.masks is not None:
            pixels = np.flatnonzero(result.masks.data[row].numpy())
            boxes[-1]["mask"] = {"pixels": len(pixels), "sum_of_positions": int(pixels.sum())}
    return boxes


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    Image.new("RGB", (331, 167)).save(FOLDER / "picture.png")
    images = torch.rand(8, 3, HEIGHT, WIDTH, generator=torch.Generator().manual_seed(0))
    with tempfile.TemporaryDirectory() as scratch:
        for name, config in EXPORTS.items():
            model = FOLDER / f"{name}.onnx"
            freeze(export(config, images, Path(scratch)), images[:1], model)
            lines = (json.dumps(box) + "\n" for box in decode(model, FOLDER / "picture.png"))
            model.with_suffix(".jsonl").write_text("".join(lines))


if __name__ == "__main__":
    main()
