"""Exports a trained classifier of timm's or transformers', with the files that give its recipe."""

import argparse
import shutil
from pathlib import Path

import timm
import torch
import transformers
from huggingface_hub import hf_hub_download
from torch import nn

from tests.benchmarks.export import export


class Logits(nn.Module):  # type: ignore[misc]
    def __init__(self, classifier: nn.Module) -> None:
        super().__init__()
        self.classifier = classifier

    def forward(self, images: torch.Tensor) -> torch.Tensor:
        logits: torch.Tensor = self.classifier(images).logits
        return logits


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    owner, name = arguments.repository.split("/")
    configs = ["config.json"]
    if owner == "timm":
        network = timm.create_model(name, pretrained=True)
        size = network.pretrained_cfg["input_size"]
    else:
        loaded = transformers.AutoModelForImageClassification.from_pretrained(arguments.repository)
        network = Logits(loaded)
        size = (3, loaded.config.image_size, loaded.config.image_size)
        configs.append("preprocessor_config.json")
    for config in configs:
        downloaded = hf_hub_download(arguments.repository, config)
        shutil.copyfile(downloaded, arguments.output.with_name(config))
    export(network.eval(), torch.zeros(2, *size), arguments.output)


if __name__ == "__main__":
    main()
