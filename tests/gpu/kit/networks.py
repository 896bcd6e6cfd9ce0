"""The timed networks, with seeded weights. A server need not have torchvision."""

import functools
import warnings
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import torch
from torch import Tensor, nn

PRECISIONS = ("fp32", "tf32", "fp16")
TOKENS = 128
VOCABULARY = 8192


class Residual(nn.Module):  # type: ignore[misc]
    def __init__(self, *layers: nn.Module, shortcut: nn.Module | None = None) -> None:
        super().__init__()
        self.layers = nn.Sequential(*layers)
        self.shortcut = shortcut or nn.Identity()

    def forward(self, x: Tensor) -> Tensor:
        return self.layers(x) + self.shortcut(x)


def normed(inputs: int, outputs: int, size: int, stride: int = 1, groups: int = 1) -> nn.Module:
    convolution = nn.Conv2d(inputs, outputs, size, stride, size // 2, groups=groups, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs))


def classifier(layers: list[nn.Module], channels: int) -> nn.Module:
    return nn.Sequential(*layers, nn.AdaptiveAvgPool2d(1), nn.Flatten(), nn.Linear(channels, 1000))


def resnet50() -> nn.Module:
    relu = nn.ReLU(inplace=True)
    layers = [normed(3, 64, 7, 2), relu, nn.MaxPool2d(3, 2, 1)]
    channels = 64
    for width, blocks, stride in ((64, 3, 1), (128, 4, 2), (256, 6, 2), (512, 3, 2)):
        for block in range(blocks):
            first = block == 0
            bottleneck = Residual(
                *(normed(channels, width, 1), relu),
                *(normed(width, width, 3, stride if first else 1), relu),
                normed(width, 4 * width, 1),
                shortcut=normed(channels, 4 * width, 1, stride) if first else None,
            )
            layers += [bottleneck, relu]
            channels = 4 * width
    return classifier(layers, channels)


def mobilenet_v2() -> nn.Module:
    relu = nn.ReLU6(inplace=True)
    layers = [normed(3, 32, 3, 2), relu, normed(32, 32, 3, groups=32), relu, normed(32, 16, 1)]
    channels = 16
    stages = ((24, 2, 2), (32, 3, 2), (64, 4, 2), (96, 3, 1), (160, 3, 2), (320, 1, 1))
    for width, blocks, stride in stages:
        for block in range(blocks):
            first = block == 0
            hidden = 6 * channels
            inverted = [
                *(normed(channels, hidden, 1), relu),
                *(normed(hidden, hidden, 3, stride if first else 1, hidden), relu),
                normed(hidden, width, 1),
            ]
            layers += inverted if first else [Residual(*inverted)]
            channels = width
    return classifier([*layers, normed(channels, 1280, 1), relu], 1280)


class Attention(nn.Module):  # type: ignore[misc]
    def __init__(self, width: int) -> None:
        super().__init__()
        self.projections = nn.ModuleList(nn.Linear(width, width) for _ in range(3))
        self.output = nn.Linear(width, width)

    def forward(self, x: Tensor) -> Tensor:
        heads = [part(x).view(x.shape[0], TOKENS, 12, 64) for part in self.projections]
        mixed = nn.functional.scaled_dot_product_attention(*(h.transpose(1, 2) for h in heads))
        return self.output(mixed.transpose(1, 2).flatten(2))


class Transformer(nn.Module):  # type: ignore[misc]
    """An encoder with DistilBERT's sizes, but for its vocabulary."""

    def __init__(self, width: int = 768) -> None:
        super().__init__()
        self.words = nn.Embedding(VOCABULARY, width)
        self.positions = nn.Parameter(torch.randn(TOKENS, width))
        self.layers = nn.Sequential(nn.LayerNorm(width))
        for _ in range(6):
            wide = (nn.Linear(width, 4 * width), nn.GELU(), nn.Linear(4 * width, width))
            for block in (Residual(Attention(width)), Residual(*wide)):
                self.layers.extend([block, nn.LayerNorm(width)])

    def forward(self, tokens: Tensor) -> Tensor:
        return self.layers(self.words(tokens) + self.positions)[:, 0]


def images(batch: int) -> Tensor:
    return torch.randn(batch, 3, 224, 224)


def sentences(batch: int) -> Tensor:
    return torch.randint(VOCABULARY, (batch, TOKENS))


@dataclass(frozen=True)
class Network:
    name: str
    module: nn.Module
    examples: Callable[[int], Tensor]
    file: Path


def calibrate(module: nn.Module, examples: Tensor) -> None:
    """Or activations would vanish with depth, and agreement would prove little."""
    for layer in module.modules():
        if isinstance(layer, nn.BatchNorm2d):
            nn.init.uniform_(layer.weight, 0.2, 0.5)
            nn.init.normal_(layer.bias, 0.2, 0.2)
            layer.momentum = 1.0
    module.train()(examples)
    module.eval()


@functools.cache
def exported_networks(folder: Path) -> list[Network]:
    torch.set_grad_enabled(False)
    torch.manual_seed(0)
    networks = [
        Network("ResNet-50", resnet50(), images, folder / "resnet50.onnx"),
        Network("MobileNetV2", mobilenet_v2(), images, folder / "mobilenet_v2.onnx"),
        Network("Transformer", Transformer(), sentences, folder / "transformer.onnx"),
    ]
    for network in networks:
        calibrate(network.module, network.examples(4))
        # The older exporter, which warns of its age, is the one that needs no onnxscript.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            torch.onnx.export(
                network.module,
                (network.examples(2),),
                network.file,
                input_names=["input"],
                output_names=["output"],
                dynamic_axes={"input": {0: "N"}, "output": {0: "N"}},
                opset_version=17,
                dynamo=False,
            )
    return networks
