"""Exports a tiny Llama in two ways, and records how ONNX Runtime decodes with each."""

import json
import tempfile
from pathlib import Path

import onnx
import tokenizers
import torch
import transformers

from tests.benchmarks.decoding import decode_in_onnxruntime
from tests.benchmarks.export_language import export

FOLDER = Path(__file__).with_name("decoders")
VOCABULARY = 24
PROMPT = [3, 17, 5, 11, 8]


def save_network(folder: Path) -> None:
    torch.manual_seed(0)
    config = transformers.LlamaConfig(
        vocab_size=VOCABULARY,
        hidden_size=8,
        intermediate_size=8,
        num_hidden_layers=2,
        num_attention_heads=4,
        num_key_value_heads=2,
        head_dim=16,
        max_position_embeddings=160,
        initializer_range=0.4,  # So that attention, and with it the cache, decides the tokens.
    )
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    words = tokenizers.models.WordLevel({str(i): i for i in range(VOCABULARY)}, unk_token="0")
    tokenizer = transformers.PreTrainedTokenizerFast(tokenizer_object=tokenizers.Tokenizer(words))
    tokenizer.save_pretrained(folder)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    for form in ("torch", "genai-fp32"):
        with tempfile.TemporaryDirectory() as name:
            save_network(Path(name))
            export(Path(name), form, Path(name) / "model.onnx")
            model = onnx.load(Path(name) / "model.onnx")
        # The exporter's notes name the paths of its sources.
        graph = model.graph
        for part in (graph, *graph.node, *graph.input, *graph.output, *graph.initializer):
            part.ClearField("metadata_props")
        graph.ClearField("value_info")
        onnx.save(model, FOLDER / f"{form}.onnx")
        decoding = decode_in_onnxruntime(FOLDER / f"{form}.onnx", 1, PROMPT, 12)
        record = {"prompt": PROMPT, "tokens": decoding.tokens, "logits": decoding.logits}
        (FOLDER / f"{form}.json").write_text(json.dumps(record) + "\n")


if __name__ == "__main__":
    main()
