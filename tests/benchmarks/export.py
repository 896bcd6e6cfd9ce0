"""Exports a torchvision architecture with seeded weights and a dynamic batch."""

import argparse
from pathlib import Path

import torch
import torchvision
from torch import nn

from tests.benchmarks.models import IMAGE_SIDE, INPUT_NAME
from tests.benchmarks.photo import imagenet_batch

CALIBRATION_BATCH = 16


def calibrate(network: nn.Module) -> None:
    """Gives each batch norm the statistics of its real input, as training would have.

    With the initial ones, activations vanish or explode with depth: agreement would then prove
    little, and denormal numbers would distort the timings.
    """
    network.eval()
    for layer in network.modules():
        if isinstance(layer, nn.BatchNorm2d):
            nn.init.uniform_(layer.weight, 0.5, 1.0)
            nn.init.normal_(layer.bias, 0.2, 0.2)
            layer.momentum = 1.0
            layer.train()
        elif isinstance(layer, nn.Linear) and not layer.weight.any():
            layer.reset_parameters()  # ViT's head starts at zero, and would hide any error.
    with torch.no_grad():
        network(torch.from_numpy(imagenet_batch(CALIBRATION_BATCH, IMAGE_SIDE)))
    network.eval()


def export(network: nn.Module, path: Path) -> None:
    # A run that is interrupted must not leave half a model in the cache.
    unfinished = path.with_suffix(".part")
    torch.onnx.export(
        network,
        (torch.zeros(2, 3, IMAGE_SIDE, IMAGE_SIDE),),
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
    if arguments.architecture not in torchvision.models.list_models(torchvision.models):
        parser.error(f"torchvision has no classifier named {arguments.architecture}")

    torch.manual_seed(0)
    network = torchvision.models.get_model(arguments.architecture, weights=None)
    calibrate(network)
    export(network, arguments.output)


if __name__ == "__main__":
    main()
