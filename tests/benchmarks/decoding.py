"""Greedy decoding in ONNX Runtime, in the fastest way that it has for each file."""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path

import numpy as np
import onnx

from tests.benchmarks.engines import Array, OnnxRuntime


@dataclass
class Decoding:
    tokens: list[int] = field(default_factory=list)
    times_ms: list[float] = field(default_factory=list)  # The first is the prompt's.
    logits: list[float] = field(default_factory=list)  # Those that chose the last token.
    heap_calls: int | None = None


def decode_in_onnxruntime(model: Path, threads: int, prompt: Sequence[int], count: int) -> Decoding:
    session = OnnxRuntime(threads).session(model)
    nodes = onnx.load(model, load_external_data=False).graph.node
    grouped = next((node for node in nodes if node.op_type == "GroupQueryAttention"), None)
    names = {port.name for port in session.get_inputs()}
    pasts = [port for port in session.get_inputs() if port.name.startswith("past")]
    _, heads, _, size = pasts[0].shape
    if grouped and isinstance(size, str):
        size = head_size_of(model)

    # GroupQueryAttention grows a cache in place if its past and its present are one buffer.
    room = len(prompt) + count if grouped else 0
    cache: list[Array] = [np.zeros((1, heads, room, size), np.float32) for _ in pasts]
    binding = session.io_binding()
    result = Decoding()
    new, cached = list(prompt), 0
    for _ in range(count):
        total = cached + len(new)
        inputs = {
            "input_ids": np.array([new], np.int64),
            "attention_mask": np.ones((1, total), np.int64),
            "position_ids": np.arange(cached, total, dtype=np.int64)[None],
        }
        for name in names & inputs.keys():
            binding.bind_cpu_input(name, inputs[name])
        binding.bind_output("logits")
        grown = cache if grouped else [np.ones((1, heads, total, size), np.float32) for _ in pasts]
        for port, past, present in zip(pasts, cache, grown, strict=True):
            binding.bind_input(port.name, "cpu", 0, np.float32, past.shape, past.ctypes.data)
            name = port.name.replace("past_key_values", "present")
            binding.bind_output(name, "cpu", 0, np.float32, present.shape, present.ctypes.data)
        start = time.perf_counter()
        session.run_with_iobinding(binding)
        result.times_ms.append(1000 * (time.perf_counter() - start))
        logits = binding.get_outputs()[0].numpy()[0, -1]
        result.tokens.append(int(logits.argmax()))
        new, cached, cache = result.tokens[-1:], total, grown
    result.logits = logits.tolist()
    return result


def head_size_of(model: Path) -> int:
    """The builder leaves it open in the ports, but a head has two elements for each angle."""
    weights = onnx.load(model, load_external_data=False).graph.initializer
    return 2 * int(next(weight.dims[1] for weight in weights if weight.name == "cos_cache"))
