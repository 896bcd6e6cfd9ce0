"""Trains `sample:digits`, and writes it with one held-out image of each digit."""

import json
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from PIL import Image
from sklearn.datasets import load_digits
from torch import nn
from torch.nn import functional

SAMPLES = Path(__file__).parents[2] / "resources" / "samples"
SIDE = 16
WIDTHS = (16, 32, 56)
CLASSES = 10
HELD_OUT = 360
EPOCHS = 120
BATCH = 64
RECIPE = {
    "version": 1,
    "preprocessing": {
        "layout": "channels_first",
        "scale": 1 / 255,
        "mean": [0],
        "deviation": [1],
        "fit": "stretch",
    },
    "decoding": {"kind": "classes"},
}


def load_ink() -> tuple[torch.Tensor, torch.Tensor]:
    """The images, from 0 for paper to 1 for ink, and their digits."""
    digits = load_digits()
    ink = torch.tensor(digits.images / 16, dtype=torch.float32).unsqueeze(1)
    return functional.interpolate(ink, size=SIDE, mode="bilinear"), torch.tensor(digits.target)


def uniform(low: float, high: float, *shape: int) -> torch.Tensor:
    return torch.empty(shape).uniform_(low, high)


def photographed(ink: torch.Tensor) -> torch.Tensor:
    """Varies pose, stroke, contrast, polarity and noise, as a camera and a hand would."""
    count = len(ink)
    zoom = uniform(0.9, 1.4, count, 1, 1) * torch.eye(2, 3)
    pose = zoom + uniform(-0.2, 0.2, count, 2, 3)
    grid = functional.affine_grid(pose, list(ink.shape), align_corners=False)
    strokes = functional.grid_sample(ink, grid, align_corners=False)
    strokes = strokes ** uniform(0.6, 2.2, count, 1, 1, 1)
    dark, light = uniform(0, 0.35, count, 1, 1, 1), uniform(0.65, 1, count, 1, 1, 1)
    strokes = torch.where(torch.rand(count, 1, 1, 1) < 0.5, strokes, 1 - strokes)
    noise = torch.randn_like(strokes) * uniform(0, 0.05, count, 1, 1, 1)
    return (dark + (light - dark) * strokes + noise).clamp(0, 1)


def build_network() -> nn.Sequential:
    layers = []
    for before, after in zip((1, *WIDTHS), WIDTHS, strict=False):
        convolution = nn.Conv2d(before, after, 3, padding=1, bias=False)
        pool = nn.AdaptiveAvgPool2d(1) if after == WIDTHS[-1] else nn.MaxPool2d(2)
        layers += [convolution, nn.BatchNorm2d(after), nn.ReLU(), pool]
    return nn.Sequential(*layers, nn.Flatten(), nn.Linear(WIDTHS[-1], CLASSES))


def train(ink: torch.Tensor, digits: torch.Tensor) -> nn.Sequential:
    network = build_network()
    optimiser = torch.optim.AdamW(network.parameters(), weight_decay=0.02)
    steps = EPOCHS * len(digits.split(BATCH))
    schedule = torch.optim.lr_scheduler.OneCycleLR(optimiser, max_lr=0.01, total_steps=steps)
    for _ in range(EPOCHS):
        for rows in torch.randperm(len(digits)).split(BATCH):
            optimiser.zero_grad()
            functional.cross_entropy(network(photographed(ink[rows])), digits[rows]).backward()
            optimiser.step()
            schedule.step()
    return network.eval()


def describe(layer: nn.Module) -> tuple[str, str, list[str], dict[str, object]]:
    """A layer's short name, ONNX operator, weights and attributes."""
    statistics = ["weight", "bias", "running_mean", "running_var"]
    layers: dict[type, tuple[str, str, list[str], dict[str, object]]] = {
        nn.Conv2d: ("conv", "Conv", ["weight"], {"kernel_shape": [3, 3], "pads": [1] * 4}),
        nn.BatchNorm2d: ("norm", "BatchNormalization", statistics, {}),
        nn.ReLU: ("relu", "Relu", [], {}),
        nn.MaxPool2d: ("pool", "MaxPool", [], {"kernel_shape": [2, 2], "strides": [2, 2]}),
        nn.AdaptiveAvgPool2d: ("average", "GlobalAveragePool", [], {}),
        nn.Flatten: ("flatten", "Flatten", [], {}),
        nn.Linear: ("classify", "Gemm", ["weight", "bias"], {"transB": 1}),
    }
    return layers[type(layer)]


def to_onnx(network: nn.Sequential) -> onnx.ModelProto:
    """Written layer by layer: PyTorch's exporter would fold away what the sample should show."""
    nodes, weights = [], []
    previous, block = "image", 0
    for layer in network:
        kind, operator, parts, attributes = describe(layer)
        block += operator == "Conv"
        name = f"{kind}{block}" if kind in ("conv", "norm", "relu", "pool") else kind
        own = [
            numpy_helper.from_array(layer.state_dict()[part].numpy(), f"{name}.{part}")
            for part in parts
        ]
        inputs = [previous, *(weight.name for weight in own)]
        nodes.append(helper.make_node(operator, inputs, [name], name, **attributes))
        weights += own
        previous = name
    nodes.append(helper.make_node("Softmax", [previous], ["probabilities"], "softmax", axis=1))

    real = onnx.TensorProto.FLOAT
    image = helper.make_tensor_value_info("image", real, ["N", 1, SIDE, SIDE])
    scores = helper.make_tensor_value_info("probabilities", real, ["N", CLASSES])
    model = helper.make_model(
        helper.make_graph(nodes, "digits", [image], [scores], weights),
        opset_imports=[helper.make_opsetid("", 13)],
        ir_version=7,
        producer_name="arenascope",
    )
    labels = [str(digit) for digit in range(CLASSES)]
    helper.set_model_props(
        model, {"labels": json.dumps(labels), "arenascope.recipe": json.dumps(RECIPE)}
    )
    onnx.checker.check_model(model, full_check=True)
    return model


def save_images(ink: torch.Tensor, digits: torch.Tensor) -> None:
    """The first of each digit, whatever the network makes of it."""
    for digit in range(CLASSES):
        paper = (255 * (1 - ink[digits == digit][0, 0])).round().numpy().astype(np.uint8)
        image = Image.fromarray(paper).resize((128, 128), Image.Resampling.BICUBIC)
        image.save(SAMPLES / "digits" / f"{digit}.png", optimize=True)


def main() -> None:
    torch.manual_seed(0)
    torch.set_num_threads(1)
    ink, digits = load_ink()
    network = train(ink[:-HELD_OUT], digits[:-HELD_OUT])
    ink, digits = ink[-HELD_OUT:], digits[-HELD_OUT:]
    trials = {"dark on light": 1 - ink, "light on dark": ink, "distorted": photographed(ink)}
    for name, images in trials.items():
        right = int((network(images).argmax(1) == digits).sum())
        print(f"held out, {name}: {right} of {HELD_OUT} ({right / HELD_OUT:.1%})")
    onnx.save(to_onnx(network), SAMPLES / "digits.onnx")
    save_images(ink, digits)


if __name__ == "__main__":
    main()
