"""Times Arenascope and its peers in alternating rounds: same file, precision and threads."""

import argparse
import math
import os
import statistics
import sys
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks.engines import (
    PEERS,
    Arenascope,
    Engine,
    EngineError,
    OnnxRuntime,
    OpenVino,
    PeerCrashError,
    worst_error,
)
from tests.benchmarks.models import ALL_MODELS, quantized
from tests.benchmarks.onnx_files import without_noise
from tests.benchmarks.speed_cases import Case, cases


def names(text: str) -> list[str]:
    return text.split(",")


def positive(text: str) -> int:
    if (number := int(text)) < 1:
        raise ValueError(text)
    return number


def positives(text: str) -> list[int]:
    return [positive(part) for part in names(text)]


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        "./dev bench", description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    add = parser.add_argument
    models = "torchvision's names, lstm, unet3d, minilm, .onnx files, or 'corpus'"
    add("--models", type=names, default=",".join(ALL_MODELS), help=models)
    add("--batches", type=positives, default="1,8", help="batch sizes")
    add("--precision", choices=["fp32", "bf16", "int8"], default="fp32", help="of every engine")
    add("--nncf", action="store_true", help="with int8: also time OpenVINO on NNCF's own file")
    add("--threads", type=positive, default=2, help="for every engine")
    add("--rounds", type=positive, default=5, help="turns that each engine gets in each case")
    add("--seconds", type=float, default=0.7, help="the length of a turn")
    add("--peers", type=names, default=",".join(PEERS), help="engines to compare with")
    add("--backend", default="cpu", help="Arenascope's back end")
    add("--avx2", action="store_true", help="use nothing wider, and only peers that can do so")
    arguments = parser.parse_args()
    if unknown := set(arguments.peers) - PEERS.keys():
        parser.error(f"there is no peer named {', '.join(sorted(unknown))}")
    return arguments


def limit_to_avx2(peers: list[str]) -> list[str]:
    """Gives the peers that can be limited. ONNX Runtime has no such switch."""
    os.environ["ARENASCOPE_ISA"] = "avx2"
    os.environ["ONEDNN_MAX_CPU_ISA"] = "AVX2"
    return [name for name in peers if name == "openvino"]


@dataclass
class Turn:
    """An engine with the file that it runs."""

    title: str
    engine: Engine
    model: Path


def checked_error(turns: Sequence[Turn], case: Case, precision: str) -> float:
    """From the first peer's outputs in fp32. Two right engines drift apart in bf16 and in int8, so
    there ours must be about as near to the float32 model's outputs as that peer's are."""
    actual, theirs = (turn.engine.outputs(turn.model, case.inputs) for turn in turns[:2])
    expected, tolerance = theirs, case.tolerance
    if precision != "fp32":
        expected = OnnxRuntime(1).outputs(case.original or case.model, case.inputs)
        tolerance = max(tolerance, 1.5 * worst_error(theirs, expected))
    error = worst_error(actual, expected)
    if worst_error(without_noise(actual, expected), expected) > tolerance:
        print(f"{case.model.stem}: the outputs differ by {error:.1e}; not timed", file=sys.stderr)
        sys.exit(3)
    return error


def time_rounds(
    turns: Sequence[Turn], case: Case, rounds: int, seconds: float
) -> list[list[float]]:
    """Each turn's median in each round. Who goes first rotates, so that drift favours no one."""
    times: list[list[float]] = [[] for _ in turns]
    for first in range(rounds):
        for index in (turn % len(turns) for turn in range(first, first + len(turns))):
            turn = turns[index]
            try:
                times[index].append(turn.engine.median_ms(turn.model, case.inputs, seconds))
            except PeerCrashError:
                print(f"{turn.title} crashed on {turn.model.stem}", file=sys.stderr)
                times[index].append(math.inf)
    return times


def peers_for(arguments: argparse.Namespace) -> list[Engine]:
    wanted = limit_to_avx2(arguments.peers) if arguments.avx2 else arguments.peers
    if arguments.precision == "bf16":  # ONNX Runtime has none on these processors.
        return [OpenVino(arguments.threads, "bf16")] if "openvino" in wanted else []
    return [PEERS[name](arguments.threads) for name in wanted]


def turns_beside(ours: Engine, case: Case, arguments: argparse.Namespace) -> list[Turn]:
    """Those that are reported, but that our speed is not measured against."""
    if arguments.precision == "bf16":
        return [Turn("Ours, fp32", Arenascope(arguments.threads, arguments.backend), case.model)]
    if case.original is None:
        return []
    beside = [Turn("Ours, fp32", ours, case.original)]
    if arguments.nncf:
        own_file = quantized(case.original, ".xml")
        beside.append(Turn("OpenVINO, NNCF", OpenVino(arguments.threads), own_file))
    return beside


def print_row(cells: Sequence[object], titles: Sequence[str]) -> None:
    model, *rest = cells
    aligned = (f"{cell:>{len(title)}}" for cell, title in zip(rest, titles[1:], strict=True))
    print(f"{model:<18}", *aligned, sep="  ", flush=True)


def main() -> None:
    arguments = parse_arguments()
    precision = arguments.precision
    ours = Arenascope(
        arguments.threads, arguments.backend, "bf16" if precision == "bf16" else "fp32"
    )
    engines = [ours, *peers_for(arguments)]
    if len(engines) == 1:
        sys.exit("of the peers, only openvino has bf16, and only it can be limited to AVX2")
    peak = ours.peak_gflops(precision)

    print(f"Milliseconds an image in {precision}", end="; ")
    print(f"threads: {arguments.threads}; rounds: {arguments.rounds}.")
    print("Speed is the fastest peer's time over ours, so more is better.")
    print(f"The measured peak is {peak:.0f} GFLOP/s. Winograd's savings can pass 100% of it.\n")

    speeds: list[float] = []
    for case in cases(arguments.models, arguments.batches, precision):
        turns = [Turn(engine.title(), engine, case.model) for engine in engines]
        turns += turns_beside(ours, case, arguments)
        titles = ["Model", "Batch", "L2 error", *(turn.title for turn in turns)]
        titles += ["Speed", "Over rounds", "Of peak"]
        if not speeds:
            print_row(titles, titles)
        error = checked_error(turns, case, precision)
        times = time_rounds(turns, case, arguments.rounds, arguments.seconds)
        medians = [statistics.median(own) for own in times]
        fastest_peer = min(times[1 : len(engines)], key=statistics.median)
        ratios = [theirs / own for own, theirs in zip(times[0], fastest_peer, strict=True)]
        speeds.append(statistics.median(ratios))
        row = [case.model.stem, case.batch, f"{error:.1e}"]
        row += [f"{median / case.batch:#.3g}" for median in medians]
        row += [f"{speeds[-1]:.2f}", f"{min(ratios):.2f}-{max(ratios):.2f}"]
        print_row([*row, f"{1000 * case.gflop() / medians[0] / peak:.0%}"], titles)
    if not speeds:
        sys.exit("there is no model to time")
    print(f"\nGeometric mean: {statistics.geometric_mean(speeds):.2f}; lowest: {min(speeds):.2f}")


if __name__ == "__main__":
    try:
        main()
    except EngineError as failure:
        sys.exit(str(failure))
