"""Exports ViT-Tiny as "old", or as "new": at an older opset, with another GELU in three blocks."""

import sys

import timm
import torch


def main() -> None:
    age, path = sys.argv[1:]
    torch.manual_seed(0)
    network = timm.create_model("vit_tiny_patch16_224").eval()
    if age == "new":
        for block in (4, 7, 9):
            network.blocks[block].mlp.act = torch.nn.GELU(approximate="tanh")
    torch.onnx.export(
        network,
        (torch.zeros(1, 3, 224, 224),),
        path,
        input_names=["image"],
        output_names=["logits"],
        opset_version=17 if age == "old" else 14,
        dynamo=False,
    )


if __name__ == "__main__":
    main()
