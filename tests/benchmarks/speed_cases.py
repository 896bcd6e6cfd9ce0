"""What the speed benchmark runs."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
from huggingface_hub import hf_hub_download

from tests.benchmarks.engines import Inputs, call_cli
from tests.benchmarks.models import INPUT_NAME, examples_for, exported, quantized
from tests.benchmarks.onnx_files import FULL_TOLERANCE, photo_inputs, read_graph, tolerance_for
from tests.benchmarks.paths import CORPUS

SENTENCE_ENCODER = "Xenova/all-MiniLM-L6-v2"
SENTENCE_TOKENS = 128


@dataclass
class Case:
    model: Path
    inputs: Inputs
    tolerance: float = FULL_TOLERANCE
    original: Path | None = None  # The float32 model that this one was quantised from.

    @property
    def batch(self) -> int:
        return len(next(iter(self.inputs.values())))

    def gflop(self) -> float:
        """As the operators define their work, however little of it an engine gets by with."""
        arguments = ["inspect", str(self.model), "--json"]
        for name, values in self.inputs.items():
            arguments += ["--shape", f"{name}={'x'.join(map(str, (1, *values.shape[1:])))}"]
        return 2e-9 * self.batch * float(json.loads(call_cli(arguments))["macs"] or 0)


def file_case(model: Path) -> Case:
    graph = read_graph(model)
    return Case(model, photo_inputs(graph, 1), tolerance_for(graph))


def sentence_case(batch: int, precision: str) -> Case:
    """The published files of a text encoder. Its int8 one finds each range during the run."""

    def published(name: str) -> Path:
        return Path(hf_hub_download(SENTENCE_ENCODER, f"onnx/{name}.onnx"))

    words = np.random.default_rng(0).integers(1000, 20000, (batch, SENTENCE_TOKENS))
    inputs = {"input_ids": words, "attention_mask": words * 0 + 1, "token_type_ids": words * 0}
    if precision == "int8":
        return Case(published("model_quantized"), inputs, original=published("model"))
    return Case(published("model"), inputs)


def cases(models: Sequence[str], batches: Sequence[int], precision: str) -> Iterator[Case]:
    """A file runs at its own batch, and `corpus` stands for the corpus's models of images."""
    for name in models:
        if name == "corpus":
            for case in map(file_case, sorted((CORPUS / "onnx").glob("*.onnx"))):
                if all(values.ndim == 4 for values in case.inputs.values()):
                    yield case
        elif name == "minilm":
            yield from (sentence_case(batch, precision) for batch in batches)
        elif name.endswith(".onnx"):
            yield file_case(Path(name))
        else:
            model = exported(name)
            for batch in batches:
                inputs = {INPUT_NAME: examples_for(name, batch)}
                if precision == "int8":
                    yield Case(quantized(model), inputs, original=model)
                else:
                    yield Case(model, inputs)
