"""PyTorch and ONNX Runtime. Like ours, a run goes from an array on the host to another."""

import copy
import functools
import importlib.util
import os
import statistics
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass

import torch
from torch import Tensor, nn

from tests.gpu.kit.networks import Network

SECONDS_FOR_A_POINT = 0.2


@dataclass(frozen=True)
class Latency:
    whole_ms: float
    compute_ms: float | None = None


def median_ms(run: Callable[[], object]) -> float:
    run()
    seconds: list[float] = []
    while len(seconds) < 3 or sum(seconds) < SECONDS_FOR_A_POINT:
        start = time.perf_counter()
        run()
        seconds.append(time.perf_counter() - start)
    return 1000 * statistics.median(seconds)


def replay_ms(graph: torch.cuda.CUDAGraph) -> float:
    start, end = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    times: list[float] = []
    for _ in range(30):
        start.record()
        graph.replay()
        end.record()
        end.synchronize()
        times.append(start.elapsed_time(end))
    return statistics.median(times)


def time_module(module: nn.Module, given: Tensor, layout: torch.memory_format) -> list[Latency]:
    """Eager, then with a CUDA graph if the module is on a card."""
    weight = next(module.parameters())
    placed = given.to(weight.device, copy=True)

    def forward() -> Tensor:
        x = placed.to(weight.dtype, memory_format=layout) if given.dim() == 4 else placed
        return module(x).float()

    eager = Latency(median_ms(lambda: (placed.copy_(given), forward().cpu())))
    if not weight.is_cuda:
        return [eager]
    graph = torch.cuda.CUDAGraph()
    with torch.cuda.graph(graph):
        output = forward()
    whole_ms = median_ms(lambda: (placed.copy_(given), graph.replay(), output.cpu()))
    return [eager, Latency(whole_ms, replay_ms(graph))]


def fold_batch_norms(module: nn.Module) -> None:
    """As our engine does, and as one would before deploying."""
    for pair in list(module.modules()):
        if isinstance(pair, nn.Sequential) and isinstance(pair[-1], nn.BatchNorm2d):
            pair[0] = nn.utils.fusion.fuse_conv_bn_eval(pair[0], pair.pop(-1))


def fastest(latencies: Sequence[Latency]) -> Latency:
    computing = [latency.compute_ms for latency in latencies if latency.compute_ms]
    return Latency(min(latency.whole_ms for latency in latencies), min(computing, default=None))


def time_pytorch(
    network: Network, precision: str, given: Tensor, on_card: bool
) -> dict[str, Latency]:
    """With cuDNN's search on, and in the faster of its two layouts."""
    torch.backends.cudnn.benchmark = True
    torch.backends.cudnn.allow_tf32 = torch.backends.cuda.matmul.allow_tf32 = precision == "tf32"
    module = copy.deepcopy(network.module)
    fold_batch_norms(module)
    if on_card:
        module.to("cuda", torch.float16 if precision == "fp16" else torch.float32)
    layouts = [torch.contiguous_format, torch.channels_last][: 2 if given.dim() == 4 else 1]
    times = [time_module(module.to(memory_format=layout), given, layout) for layout in layouts]
    modes = map(fastest, zip(*times, strict=True))
    return dict(zip(("PyTorch", "PyTorch graph"), modes, strict=False))


def time_onnxruntime(network: Network, precision: str, given: Tensor) -> dict[str, Latency]:
    """Each provider that is installed and has a switch for the precision."""
    if importlib.util.find_spec("onnxruntime") is None:
        return {}
    os.environ["ORT_DISABLE_TELEMETRY"] = "1"
    import onnxruntime

    # The CUDA provider's float16 needs another file, and TensorRT's float32 is TF32.
    providers: dict[str, dict[str, dict[str, int]]] = {
        "fp32": {"CUDA": {"use_tf32": 0}},
        "tf32": {"CUDA": {"use_tf32": 1}, "Tensorrt": {}},
        "fp16": {"Tensorrt": {"trt_fp16_enable": True}},
    }
    latencies = {}
    for name, options in providers[precision].items():
        provider = f"{name}ExecutionProvider"
        if provider not in onnxruntime.get_available_providers():
            continue
        session = onnxruntime.InferenceSession(network.file, providers=[(provider, options)])
        if provider in session.get_providers():  # It falls back to the CPU with a mere warning.
            run = functools.partial(session.run, None, {"input": given.numpy()})
            latencies[f"ORT {name}"] = Latency(median_ms(run))
    return latencies
