"""Holds the card's outputs to PyTorch's, in float32 on the CPU."""

from pathlib import Path

import numpy as np

from tests.gpu.kit.networks import PRECISIONS, exported_networks
from tests.gpu.kit.programs import Programs
from tests.gpu.kit.report import Report, StageFailedError

# Of the error's norm over the output's. TF32 must not pass for float32.
TOLERANCES = {"fp32": 5e-5, "tf32": 2e-2, "fp16": 2e-2}


def hold_to_pytorch(programs: Programs, report: Report, scratch: Path, most_rows: int) -> None:
    given = scratch / "input.npy"
    for network in exported_networks(scratch):
        examples = network.examples(min(most_rows, 3))
        np.save(given, examples.numpy())
        expected = network.module(examples).numpy()
        for precision in PRECISIONS:
            try:
                programs.on_card("run", network.file, precision, given, "--output-dir", scratch)
            except StageFailedError as failure:
                report.fail(str(failure))
                continue
            difference = np.load(scratch / "output_0.npy") - expected
            error = np.linalg.norm(difference) / np.linalg.norm(expected)
            line = f"{network.name:<12} {precision}  relative error {error:.1e}"
            (report.say if error <= TOLERANCES[precision] else report.fail)(line)
