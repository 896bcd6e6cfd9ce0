"""Decodes with a language model here and in ONNX Runtime, in alternating rounds."""

import argparse
import json
import statistics
import subprocess
from collections.abc import Sequence
from pathlib import Path

import numpy as np

from tests.benchmarks.decoding import Decoding, decode_in_onnxruntime
from tests.benchmarks.models import made_once
from tests.benchmarks.paths import CLI, MODEL_CACHE

REPOSITORY = "HuggingFaceTB/SmolLM2-135M-Instruct"
FORMS = ("torch", "genai-fp32", "genai-int4")
THREADS = 2
NEW_TOKENS = 32


def decode_here(model: Path, prompt: Sequence[int], count: int) -> Decoding:
    command = [CLI.with_name("decode-bench"), model, THREADS, count, *prompt]
    result = subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, check=True)
    return Decoding(**json.loads(result.stdout))


def compare(model: Path, cache: int, rounds: int) -> None:
    prompt = np.random.default_rng(0).integers(100, 10_000, cache).tolist()
    pairs = [
        (
            decode_here(model, prompt, NEW_TOKENS),
            decode_in_onnxruntime(model, THREADS, prompt, NEW_TOKENS),
        )
        for _ in range(rounds)
    ]
    token_ms = np.array([[statistics.median(side.times_ms[1:]) for side in pair] for pair in pairs])
    prompt_ms = np.median([[side.times_ms[0] for side in pair] for pair in pairs], axis=0)
    ratios = token_ms[:, 1] / token_ms[:, 0]
    ours, theirs = pairs[0]
    equal = sum(a == b for a, b in zip(ours.tokens, theirs.tokens, strict=True))
    own_ms, other_ms = np.median(token_ms, axis=0)
    print(
        f"{model.stem:<12}{1000 / own_ms:>9.1f}{1000 / other_ms:>9.1f}"
        f"{np.median(ratios):>7.2f} ({ratios.min():.2f} to {ratios.max():.2f})"
        f"{prompt_ms[0]:>9.0f}{prompt_ms[1]:>9.0f}"
        f"{equal:>5} of {NEW_TOKENS}{ours.heap_calls!s:>12}",
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench language", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help=f"the default is {REPOSITORY}")
    parser.add_argument("--cache", type=int, default=512, help="the prompt's length")
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    models = arguments.files or [
        made_once(MODEL_CACHE / REPOSITORY / f"{form}.onnx", "export_language", REPOSITORY)
        for form in FORMS
    ]
    print(f"After a prompt of {arguments.cache} tokens, on {THREADS} threads.\n")
    print(f"{'':<12}{'Tokens/s':>18}{'':>22}{'First token (ms)':>18}")
    print(
        f"{'File':<12}{'Ours':>9}{'ORT':>9}{'Ratio':>7}{'':>15}{'Ours':>9}{'ORT':>9}"
        f"{'Equal':>11}{'Heap calls':>12}"
    )
    for model in models:
        compare(model, arguments.cache, arguments.rounds)


if __name__ == "__main__":
    main()
