"""Holds the outputs and the speed of TFLite files to LiteRT's with XNNPACK."""

import argparse
import statistics
import sys
import tempfile
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

import numpy as np
from ai_edge_litert.interpreter import Interpreter, OpResolverType

from tests.benchmarks.engines import (
    Arenascope,
    Array,
    Inputs,
    OnnxRuntime,
    call_cli,
    time_calls,
    worst_error,
)
from tests.benchmarks.paths import CORPUS
from tests.benchmarks.photo import crops

FLOAT_TOLERANCE = 1e-3
# Rounding is what sets LiteRT's own kernels apart, so it is measured by them, with this margin.
ROUNDING_MARGIN = 2


@dataclass
class LiteRt:
    threads: int
    kernels: OpResolverType = OpResolverType.AUTO

    def outputs(self, model: Path, inputs: Inputs) -> list[Array]:
        interpreter = self.loaded(model, inputs)
        interpreter.invoke()
        return [interpreter.get_tensor(port["index"]) for port in interpreter.get_output_details()]

    def median_ms(self, model: Path, inputs: Inputs, seconds: float) -> float:
        return time_calls(self.loaded(model, inputs).invoke, seconds)

    def loaded(self, model: Path, inputs: Inputs) -> Interpreter:
        interpreter = Interpreter(
            str(model), num_threads=self.threads, experimental_op_resolver_type=self.kernels
        )
        interpreter.allocate_tensors()
        # A file that has signatures names its inputs twice, so they go by their order.
        for port, values in zip(interpreter.get_input_details(), inputs.values(), strict=False):
            interpreter.set_tensor(port["index"], values)
        return interpreter


def photo_inputs(model: Path) -> Inputs:
    """The photo, over the whole range of each input's type, or from -1 to 1."""
    inputs = {}
    for port in Interpreter(str(model)).get_input_details():
        shape, dtype = port["shape"], port["dtype"]
        if len(shape) in (3, 4):
            pixels = np.resize(crops(1, *shape[1:3])[..., : np.prod(shape[3:], dtype=int)], shape)
        else:
            pixels = np.resize(crops(1, 32, 32), shape)
        values = {np.uint8: pixels, np.int8: pixels - 128}.get(dtype, pixels / 127.5 - 1)
        inputs[port["name"]] = values.astype(dtype)
    return inputs


def errors_of(model: Path, inputs: Inputs, threads: int) -> tuple[float, float, float]:
    """Ours, our export's in ONNX Runtime, and that of LiteRT's other kernels."""
    expected = LiteRt(threads).outputs(model, inputs)
    with tempfile.TemporaryDirectory() as folder:
        export = Path(folder, "model.onnx")
        call_cli(["export", str(model), str(export)])
        exported = OnnxRuntime(threads).outputs(export, inputs)
    others = (OpResolverType.BUILTIN_REF, OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES)
    return (
        worst_error(Arenascope(threads).outputs(model, inputs), expected),
        worst_error(exported, expected),
        max(worst_error(LiteRt(1, kernels).outputs(model, inputs), expected) for kernels in others),
    )


def main() -> None:
    parser = argparse.ArgumentParser("./dev bench tflite", description=__doc__)
    parser.add_argument("files", nargs="*", type=Path, help="the default is the corpus's")
    parser.add_argument("--threads", type=int, default=2)
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--seconds", type=float, default=0.3, help="of each engine in a round")
    arguments = parser.parse_args()
    models = arguments.files or sorted((CORPUS / "tflite").glob("*.tflite"))
    if not models:
        parser.error("name some files")

    print(f"Against LiteRT {metadata.version('ai-edge-litert')}, on {arguments.threads} threads.\n")
    print(f"{'':<22}{'Relative L2 error':>30}{'Time (ms)':>28}")
    print(f"{'File':<22}{'Ours':>10}{'Export':>10}{'LiteRT':>10}{'Ours':>18}{'LiteRT':>10}  Ratio")
    engines = Arenascope(arguments.threads), LiteRt(arguments.threads)
    ratios, totals, all_agree = [], np.zeros(2), True
    for model in models:
        inputs = photo_inputs(model)
        ours, export, rounding = errors_of(model, inputs, arguments.threads)
        agrees = max(ours, export) <= max(FLOAT_TOLERANCE, ROUNDING_MARGIN * rounding)
        all_agree &= agrees
        rounds = np.array(
            [
                [engine.median_ms(model, inputs, arguments.seconds) for engine in engines]
                for _ in range(arguments.rounds)
            ]
        )
        own_ms, other_ms = np.median(rounds, axis=0)
        totals += (own_ms, other_ms)
        ratios.append(np.median(rounds[:, 1] / rounds[:, 0]))
        print(
            f"{model.stem:<22}{ours:>10.1e}{export:>10.1e}{rounding:>10.1e}"
            f"{'' if agrees else 'DIFFERS':>8}{own_ms:>10.3f}{other_ms:>10.3f}{ratios[-1]:>7.2f}",
            flush=True,
        )
    print(f"\nThe sums' ratio is {totals[1] / totals[0]:.2f}.")
    print(f"The ratios' geometric mean is {statistics.geometric_mean(ratios):.2f}.")
    sys.exit(0 if all_agree else 3)


if __name__ == "__main__":
    main()
