"""Exports a language model with its cache, by PyTorch or by onnxruntime-genai's builder."""

import argparse
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import torch
import transformers
from huggingface_hub import snapshot_download
from torch import nn

KINDS = ("key", "value")


class WithCachePorts(nn.Module):  # type: ignore[misc]
    def __init__(self, network: nn.Module) -> None:
        super().__init__()
        self.network = network

    def forward(
        self, ids: torch.Tensor, mask: torch.Tensor, places: torch.Tensor, past: list[torch.Tensor]
    ) -> list[torch.Tensor]:
        cache = transformers.DynamicCache()
        for layer in range(len(past) // 2):
            cache.update(past[2 * layer], past[2 * layer + 1], layer)
        result = self.network(ids, attention_mask=mask, position_ids=places, past_key_values=cache)
        layers = result.past_key_values.layers
        return [result.logits, *(part for layer in layers for part in (layer.keys, layer.values))]


def export_with_torch(folder: Path, output: Path) -> None:
    network = transformers.AutoModelForCausalLM.from_pretrained(folder, dtype=torch.float32)
    config = network.config
    names = [f"{layer}.{kind}" for layer in range(config.num_hidden_layers) for kind in KINDS]
    past = [torch.zeros(2, config.num_key_value_heads, 5, config.head_dim) for _ in names]
    ids, mask, places = (torch.ones(2, length, dtype=torch.int64) for length in (3, 8, 3))
    new = {0: "batch_size", 1: "sequence_length"}
    torch.onnx.export(
        WithCachePorts(network).eval(),
        (ids, mask, places, past),
        output,
        input_names=["input_ids", "attention_mask", "position_ids"]
        + [f"past_key_values.{name}" for name in names],
        output_names=["logits", *(f"present.{name}" for name in names)],
        dynamic_shapes=(
            new,
            {0: "batch_size", 1: "total_sequence_length"},
            new,
            [{0: "batch_size", 2: "past_sequence_length"}] * len(past),
        ),
        verbose=False,
    )


def export(folder: Path, form: str, output: Path) -> None:
    """`folder` has the model as transformers saves it. The weights go beside `output`."""
    with tempfile.TemporaryDirectory() as name:
        draft = Path(name) / output.name
        if form == "torch":
            export_with_torch(folder, draft)
        else:
            builder = [sys.executable, "-m", "onnxruntime_genai.models.builder", "-e", "cpu"]
            places = ["-i", str(folder), "-o", name, "-c", f"{name}/cache"]
            options = [
                "-p",
                form.removeprefix("genai-"),
                "--extra_options",
                f"filename={draft.name}",
            ]
            subprocess.run([*builder, *places, *options], check=True)
        shutil.move(f"{draft}.data", f"{output}.data")
        shutil.move(draft, output)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("repository")
    parser.add_argument("output", type=Path, help="torch.onnx, genai-fp32.onnx or genai-int4.onnx")
    arguments = parser.parse_args()
    folder = snapshot_download(arguments.repository, allow_patterns=["*.json", "*.safetensors"])
    export(Path(folder), arguments.output.stem, arguments.output)


if __name__ == "__main__":
    main()
