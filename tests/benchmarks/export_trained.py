"""Exports one of timm's trained classifiers, with the config.json that gives its recipe."""

import argparse
import shutil
from pathlib import Path

import timm
import torch
from huggingface_hub import hf_hub_download

from tests.benchmarks.export import export


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("name")
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    network = timm.create_model(arguments.name, pretrained=True).eval()
    config = hf_hub_download(f"timm/{arguments.name}", "config.json")
    shutil.copyfile(config, arguments.output.with_name("config.json"))
    export(network, torch.zeros(2, *network.pretrained_cfg["input_size"]), arguments.output)


if __name__ == "__main__":
    main()
