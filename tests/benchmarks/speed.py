"""Times Arenascope and its peers in alternating rounds: same file, fp32, same threads."""

import argparse
import statistics
import sys
from collections.abc import Sequence
from pathlib import Path

from tests.benchmarks.engines import PEERS, Arenascope, Engine, EngineError, Inputs, worst_error
from tests.benchmarks.models import DEFAULT_MODELS, IMAGE_SIDE, INPUT_NAME, exported
from tests.benchmarks.photo import imagenet_batch

TOLERANCE = 1e-3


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
    add("--models", type=names, default=",".join(DEFAULT_MODELS), help="torchvision's names")
    add("--batches", type=positives, default="1,8", help="batch sizes")
    add("--threads", type=positive, default=2, help="for every engine")
    add("--rounds", type=positive, default=5, help="turns that each engine gets in each case")
    add("--seconds", type=float, default=0.7, help="the length of a turn")
    add("--peers", type=names, default=",".join(PEERS), help="engines to compare with")
    add("--backend", default="cpu", help="Arenascope's back end")
    arguments = parser.parse_args()
    if unknown := set(arguments.peers) - PEERS.keys():
        parser.error(f"there is no peer named {', '.join(sorted(unknown))}")
    return arguments


def checked_error(ours: Engine, peers: Sequence[Engine], model: Path, inputs: Inputs) -> float:
    outputs = ours.outputs(model, inputs)
    error = max(worst_error(outputs, peer.outputs(model, inputs)) for peer in peers)
    if error > TOLERANCE:
        print(f"{model.stem}: the outputs differ by {error:.1e}; not timed", file=sys.stderr)
        sys.exit(3)
    return error


def time_rounds(
    engines: Sequence[Engine], model: Path, inputs: Inputs, rounds: int, seconds: float
) -> list[list[float]]:
    """Each engine's median in each round. Who goes first rotates, so that drift favours no one."""
    times: list[list[float]] = [[] for _ in engines]
    for first in range(rounds):
        for turn in range(first, first + len(engines)):
            index = turn % len(engines)
            times[index].append(engines[index].median_ms(model, inputs, seconds))
    return times


def print_row(cells: Sequence[object], titles: Sequence[str]) -> None:
    model, *rest = cells
    aligned = (f"{cell:>{len(title)}}" for cell, title in zip(rest, titles[1:], strict=True))
    print(f"{model:<18}", *aligned, sep="  ", flush=True)


def main() -> None:
    arguments = parse_arguments()
    ours = Arenascope(arguments.threads, arguments.backend)
    peers = [PEERS[name](arguments.threads) for name in arguments.peers]
    engines = [ours, *peers]
    models = [exported(name) for name in arguments.models]

    print(f"Milliseconds an image; threads: {arguments.threads}; rounds: {arguments.rounds}.")
    print("Speed is the fastest peer's time over ours, so more is better.\n")
    titles = ["Model", "Batch", "L2 error", *(e.title() for e in engines), "Speed", "Over rounds"]
    print_row(titles, titles)

    speeds = []
    for model in models:
        for batch in arguments.batches:
            inputs = {INPUT_NAME: imagenet_batch(batch, IMAGE_SIDE)}
            error = checked_error(ours, peers, model, inputs)
            times = time_rounds(engines, model, inputs, arguments.rounds, arguments.seconds)
            ratios = [min(theirs) / own for own, *theirs in zip(*times, strict=True)]
            speeds.append(statistics.median(ratios))
            medians = [f"{statistics.median(own) / batch:.2f}" for own in times]
            spread = f"{min(ratios):.2f}-{max(ratios):.2f}"
            print_row(
                [model.stem, batch, f"{error:.1e}", *medians, f"{speeds[-1]:.2f}", spread], titles
            )
    print(f"\nGeometric mean: {statistics.geometric_mean(speeds):.2f}")


if __name__ == "__main__":
    try:
        main()
    except EngineError as failure:
        sys.exit(str(failure))
