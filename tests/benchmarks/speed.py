"""Times Arenascope and its peers in alternating rounds: same file, fp32, same threads."""

import argparse
import os
import statistics
import sys
from collections.abc import Sequence

from tests.benchmarks.engines import PEERS, Arenascope, Engine, EngineError, worst_error
from tests.benchmarks.models import ALL_MODELS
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
    models = "torchvision's names, .onnx files, or 'corpus'"
    add("--models", type=names, default=",".join(ALL_MODELS), help=models)
    add("--batches", type=positives, default="1,8", help="batch sizes")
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


def checked_error(ours: Engine, reference: Engine, case: Case) -> float:
    expected = reference.outputs(case.model, case.inputs)
    actual = ours.outputs(case.model, case.inputs)
    error = worst_error(actual, expected)
    if worst_error(without_noise(actual, expected), expected) > case.tolerance:
        print(f"{case.model.stem}: the outputs differ by {error:.1e}; not timed", file=sys.stderr)
        sys.exit(3)
    return error


def time_rounds(
    engines: Sequence[Engine], case: Case, rounds: int, seconds: float
) -> list[list[float]]:
    """Each engine's median in each round. Who goes first rotates, so that drift favours no one."""
    times: list[list[float]] = [[] for _ in engines]
    for first in range(rounds):
        for turn in range(first, first + len(engines)):
            index = turn % len(engines)
            times[index].append(engines[index].median_ms(case.model, case.inputs, seconds))
    return times


def print_row(cells: Sequence[object], titles: Sequence[str]) -> None:
    model, *rest = cells
    aligned = (f"{cell:>{len(title)}}" for cell, title in zip(rest, titles[1:], strict=True))
    print(f"{model:<18}", *aligned, sep="  ", flush=True)


def main() -> None:
    arguments = parse_arguments()
    ours = Arenascope(arguments.threads, arguments.backend)
    peer_names = limit_to_avx2(arguments.peers) if arguments.avx2 else arguments.peers
    if not peer_names:
        sys.exit("of the peers, only openvino can be limited to AVX2")
    engines = [ours, *(PEERS[name](arguments.threads) for name in peer_names)]
    peak = ours.peak_gflops()

    print(f"Milliseconds an image; threads: {arguments.threads}; rounds: {arguments.rounds}.")
    print("Speed is the fastest peer's time over ours, so more is better.")
    print(f"The measured peak is {peak:.0f} GFLOP/s. Winograd's savings can pass 100% of it.\n")
    titles = ["Model", "Batch", "L2 error", *(engine.title() for engine in engines)]
    titles += ["Speed", "Over rounds", "Of peak"]
    print_row(titles, titles)

    speeds = []
    for case in cases(arguments.models, arguments.batches):
        error = checked_error(ours, engines[1], case)
        times = time_rounds(engines, case, arguments.rounds, arguments.seconds)
        medians = [statistics.median(own) for own in times]
        fastest_peer = min(times[1:], key=statistics.median)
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
