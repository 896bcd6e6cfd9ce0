# Written by tests/app/python/stub_test.py, from the engine's forms.
# fmt: off
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from typing_extensions import Unpack

from arenascope._program import Program

_Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]
_Value = _Path | float | Iterable[_Path | float]
_Values = _Value | Mapping[str, _Value]

class _ModelFlags(TypedDict, total=False):
    shape: _Values | None
    dim: _Values | None
    max_batch: _Value | None
    max_dim: _Values | None
    cache: _Value | None
    size_cap: _Value | None
    epoch: _Value | None
    params: _Value | None
    signature: _Value | None
    outputs: _Value | None
    inputs: _Value | None
    remove: _Value | None
    dynamic_batch: bool
    declare: _Values | None
    simplify: bool
    rename: _Values | None
    metadata: _Values | None
    backend: _Value | None
    backend_option: _Values | None
    no_fallback: bool
    threads: _Value | None
    memory_limit: _Value | None

def inspect(
    model: _Path,
    *,
    compile: bool = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Describe a model's graph as it is written, and list its problems."""

def tensors(
    model: _Path,
    *,
    names: _Value | None = ...,
    weights: bool = ...,
    first_nan: bool = ...,
    input: _Values | None = ...,
    image: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Give the statistics of weights, or of the tensors inside a run."""

def run(
    model: _Path,
    *,
    input: _Values | None = ...,
    image: _Value | None = ...,
    output_dir: _Value,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Run a model once on .npy files."""

def plan(
    model: _Path | None = ...,
    *,
    buffers: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Plan the memory of a model, or of a table of buffers."""

def sweep(
    model: _Path,
    *others: _Path,
    batches: _Value,
    min_time: _Value | None = ...,
    latency_budget: _Value | None = ...,
    percentile: _Value | None = ...,
    memory_budget: _Value | None = ...,
    trials: _Value | None = ...,
    output: _Value | None = ...,
    csv: _Value | None = ...,
    html: _Value | None = ...,
    no_verify: bool = ...,
    input: _Values | None = ...,
    image: _Value | None = ...,
    on: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Find the batch size, back end and thread count to deploy."""

def capacity(
    model: _Path,
    *others: _Path,
    streams: _Value | None = ...,
    fps: _Value | None = ...,
    rate: _Value | None = ...,
    latency_budget: _Value,
    percentile: _Value | None = ...,
    hold: _Value | None = ...,
    source: _Value | None = ...,
    recipe: _Value | None = ...,
    on: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Play a load, and find the most that stays within a latency budget."""

def compare(
    old: _Path,
    new: _Path,
    *,
    fail_above: _Value | None = ...,
    metric: _Value | None = ...,
) -> dict[str, Any]:
    """Compare two results files, as a gate for CI."""

def profile(
    model: _Path,
    other: _Path | None = ...,
    *,
    batch: _Value | None = ...,
    min_time: _Value | None = ...,
    trace: _Value | None = ...,
    input: _Values | None = ...,
    image: _Value | None = ...,
    on: _Value | None = ...,
    onnxruntime: bool = ...,
    openvino: bool = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Time each step and each kind of operator."""

def replay(
    model: _Path,
    *,
    batches: _Value,
    repeat: _Value | None = ...,
    strategy: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Run a sequence of changing batch sizes, with no warm-up."""

def verify(
    model: _Path,
    other: _Path | None = ...,
    *,
    input: _Values | None = ...,
    image: _Value | None = ...,
    tolerance: _Value | None = ...,
    reduce: _Value | None = ...,
    on: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Compare two back ends or two models, and find the first node that differs."""

def diff(
    model: _Path,
    other: _Path,
    *,
    fail_on_change: bool = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Compare two models' graphs and weights."""

def export(
    model: _Path,
    out: _Path,
    *,
    recipe: _Value | None = ...,
    no_verify: bool = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Write a model as one ONNX file, with any edits."""

def peak(
    *,
    threads: _Value | None = ...,
    on: _Value | None = ...,
) -> dict[str, Any]:
    """Measure this machine's highest rate of arithmetic and of reading memory."""

def predict(
    model: _Path,
    source: _Path,
    *,
    output: _Value | None = ...,
    overwrite: bool = ...,
    resume: bool = ...,
    shard: _Value | None = ...,
    limit: _Value | None = ...,
    images: _Value | None = ...,
    timings: bool = ...,
    camera_size: _Value | None = ...,
    mirror: bool = ...,
    recipe: _Value | None = ...,
    labels: _Value | None = ...,
    top: _Value | None = ...,
    threshold: _Value | None = ...,
    then: _Value | None = ...,
    reference: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Run a model on an image, a folder, a video or a camera."""

def evaluate(
    model: _Path,
    data: _Path,
    *,
    against: _Values | None = ...,
    against_recipe: _Value | None = ...,
    held_out: bool = ...,
    time: bool = ...,
    image_dir: _Value | None = ...,
    mask_dir: _Value | None = ...,
    recipe: _Value | None = ...,
    labels: _Value | None = ...,
    batch: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Score a model on labelled photos, or hold another model to it."""

def quantize(
    model: _Path,
    data: _Path,
    out: _Path,
    *,
    max_drop: _Value | None = ...,
    keep_float: _Value | None = ...,
    image_dir: _Value | None = ...,
    mask_dir: _Value | None = ...,
    recipe: _Value | None = ...,
    labels: _Value | None = ...,
    batch: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Write a faster int8 model, if it stays within a limit on your data."""

def report(
    model: _Path,
    out: _Path,
    *,
    source: _Value | None = ...,
    recipe: _Value | None = ...,
    **flags: Unpack[_ModelFlags],
) -> dict[str, Any]:
    """Write one HTML file on a project, or measure a model and write one on that."""

def fetch(
    name: _Path | None = ...,
    *,
    file: _Value | None = ...,
    list: bool = ...,
    offline: bool = ...,
) -> dict[str, Any]:
    """Download a model, and print its path."""

def version(
    *,
    on: _Value | None = ...,
) -> dict[str, Any]:
    """Describe the build, the machine and its back ends."""

def compile(
    model: _Path,
    **flags: Unpack[_ModelFlags],
) -> Program:
    """Compile a model, to run it on arrays."""
