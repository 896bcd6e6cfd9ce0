"""Exports an architecture with seeded weights and a dynamic batch."""

import argparse
from pathlib import Path

import torch
import torchvision
from torch import nn

from tests.benchmarks.models import INPUT_NAME, OTHER_MODELS, examples_for

CALIBRATION_BATCH = 16


class Tagger(nn.Module):  # type: ignore[misc]
    """Two layers of a bidirectional LSTM."""

    def __init__(self) -> None:
        super().__init__()
        self.lstm = nn.LSTM(128, 256, num_layers=2, batch_first=True, bidirectional=True)
        self.head = nn.Linear(512, 32)

    def forward(self, steps: torch.Tensor) -> torch.Tensor:
        return self.head(self.lstm(steps)[0])


def volume_block(inputs: int, outputs: int) -> nn.Module:
    layers: list[nn.Module] = []
    for channels in (inputs, outputs):
        layers += [nn.Conv3d(channels, outputs, 3, padding=1), nn.BatchNorm3d(outputs), nn.ReLU()]
    return nn.Sequential(*layers)


class UNetLevel(nn.Module):  # type: ignore[misc]
    """One level of a 3-D U-Net, with those below it."""

    def __init__(self, inputs: int, width: int, levels_below: int) -> None:
        super().__init__()
        self.encoder = volume_block(inputs, width)
        self.below = nn.Sequential(
            nn.MaxPool3d(2),
            UNetLevel(width, 2 * width, levels_below - 1)
            if levels_below > 1
            else volume_block(width, 2 * width),
            nn.ConvTranspose3d(2 * width, width, 2, stride=2),
        )
        self.decoder = volume_block(2 * width, width)

    def forward(self, volume: torch.Tensor) -> torch.Tensor:
        skipped = self.encoder(volume)
        return self.decoder(torch.cat([skipped, self.below(skipped)], 1))


def network_named(name: str) -> nn.Module:
    if name == "lstm":
        return Tagger()
    if name == "unet3d":
        return nn.Sequential(UNetLevel(1, 16, 3), nn.Conv3d(16, 3, 1))
    return torchvision.models.get_model(name, weights=None)


def calibrate(network: nn.Module, examples: torch.Tensor) -> None:
    """Gives each batch norm the statistics of its real input, as training would have.

    With the initial ones, activations vanish or explode with depth: agreement would then prove
    little, and denormal numbers would distort the timings.
    """
    network.eval()
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d | nn.BatchNorm3d):
            nn.init.uniform_(layer.weight, 0.5, 1.0)
            nn.init.normal_(layer.bias, 0.2, 0.2)
            layer.momentum = 1.0
            layer.train()
        elif isinstance(layer, nn.Linear) and not layer.weight.any():
            layer.reset_parameters()  # ViT's head starts at zero, and would hide any error.
    with torch.no_grad():
        network(examples)
    network.eval()


def export(network: nn.Module, examples: torch.Tensor, path: Path) -> None:
    # A run that is interrupted must not leave half a model in the cache.
    unfinished = path.with_suffix(".part")
    torch.onnx.export(
        network,
        (examples[:2],),
        unfinished,
        input_names=[INPUT_NAME],
        output_names=["logits"],
        dynamic_shapes=({0: "N"},),
        external_data=False,
        verbose=False,
    )
    unfinished.replace(path)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("architecture")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    name = arguments.architecture
    if name not in [*OTHER_MODELS, *torchvision.models.list_models(torchvision.models)]:
        parser.error(f"torchvision has no classifier named {name}")

    torch.manual_seed(0)
    network = network_named(name)
    examples = torch.from_numpy(
        examples_for(name, 2 if name in OTHER_MODELS else CALIBRATION_BATCH)
    )
    calibrate(network, examples)
    export(network, examples, arguments.output)


if __name__ == "__main__":
    main()
