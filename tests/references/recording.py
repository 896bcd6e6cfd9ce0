"""Seeded inputs, and the records of outputs that tests/engine/corpus reads."""

import json
import math
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

VERSION = 1
MOST_VALUES = 2000
# A prime, so that the sampled positions spread over every axis and none comes twice.
SAMPLE_STRIDE = 1_000_003


def seeded_uniform(seed: int, shape: list[int], low: float, high: float) -> Array:
    """The numbers that `Random::uniform` in engine/core/random.h gives."""
    mixed = seed + np.arange(1, math.prod(shape) + 1, dtype=np.uint64) * 0x9E3779B97F4A7C15
    mixed = (mixed ^ (mixed >> 30)) * 0xBF58476D1CE4E5B9
    mixed = (mixed ^ (mixed >> 27)) * 0x94D049BB133111EB
    bits = ((mixed ^ (mixed >> 31)) >> 40).astype(np.float32)
    return np.reshape(low + (high - low) * bits * 2.0**-24, shape)


def sampled(output: Array) -> dict[str, object]:
    stride = SAMPLE_STRIDE if output.size > MOST_VALUES else 1
    positions = np.arange(min(output.size, MOST_VALUES)) * stride % output.size
    values = [float(f"{value:.6g}") for value in output.ravel()[positions]]
    return {"shape": output.shape, "stride": stride, "values": values}


def seeded_input(
    name: str, shape: list[int], seed: int, low: float, high: float
) -> tuple[dict[str, object], Array]:
    """How a record describes the input, and its values."""
    description = {"name": name, "shape": shape, "seed": seed, "low": low, "high": high}
    return description, seeded_uniform(seed, shape, low, high)


def write_record(
    name: str,
    *,
    model: str,
    peer: str,
    tolerance: float,
    inputs: list[dict[str, object]],
    outputs: list[Array],
) -> None:
    record = {
        "version": VERSION,
        "model": model,
        "recorded_with": peer,
        "tolerance": tolerance,
        "inputs": inputs,
        "outputs": [sampled(output) for output in outputs],
    }
    text = json.dumps(record, separators=(",", ":"), allow_nan=False)
    (Path(__file__).parent / "outputs" / f"{name}.json").write_text(text + "\n")
