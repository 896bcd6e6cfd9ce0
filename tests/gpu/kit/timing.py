"""Our latency beside the peers', on one card in one run."""

import json
import traceback
from pathlib import Path

import torch

from tests.gpu.kit.networks import PRECISIONS, Network, exported_networks
from tests.gpu.kit.peers import SECONDS_FOR_A_POINT, Latency, time_onnxruntime, time_pytorch
from tests.gpu.kit.programs import Programs
from tests.gpu.kit.report import Report, StageFailedError


def time_ours(
    programs: Programs, network: Network, precision: str, batches: list[int]
) -> dict[int, Latency]:
    sizes = ("--batches", ",".join(map(str, batches)), "--min-time", str(SECONDS_FOR_A_POINT))
    output = programs.on_card("sweep", network.file, precision, *sizes, "--no-verify", "--json")
    points = json.loads(output)["points"]
    for point in points:
        if point["error"] or point["precision"] != precision:
            raise StageFailedError(point["error"] or f"it ran in {point['precision']}")
    return {point["batch"]: Latency(point["median_ms"], point["compute_ms"]) for point in points}


def describe(name: str, latency: Latency, ours: Latency) -> str:
    text = f"{name} {latency.whole_ms:.3f}"
    if latency is not ours:
        text += f" {latency.whole_ms / ours.whole_ms:.2f}×"
    return text + (f" ({latency.compute_ms:.3f})" if latency.compute_ms else "")


def compare_speeds(programs: Programs, report: Report, scratch: Path, batches: list[int]) -> None:
    report.say(f"PyTorch {torch.__version__}. Median ms from host to host, a peer's over ours,")
    report.say("and in brackets the computing alone, by the card's clock.")
    for network in exported_networks(scratch):
        for precision in PRECISIONS:
            try:
                points = time_ours(programs, network, precision, batches)
            except StageFailedError as failure:
                report.fail(str(failure))
                continue
            for batch, ours in points.items():
                given = network.examples(batch)
                latencies = {"ours": ours}
                try:
                    latencies |= time_pytorch(network, precision, given, not programs.rehearses)
                    latencies |= time_onnxruntime(network, precision, given)
                except Exception:  # A peer's, which must not cost the other figures.
                    report.fail(traceback.format_exc())
                columns = (describe(name, latency, ours) for name, latency in latencies.items())
                report.say(f"{network.name:<12} {precision} {batch:>3}  " + " | ".join(columns))
