"""What the speed benchmark runs."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from tests.benchmarks.engines import Inputs, call_cli
from tests.benchmarks.models import IMAGE_SIDE, INPUT_NAME, exported
from tests.benchmarks.onnx_files import FULL_TOLERANCE, photo_inputs, read_graph, tolerance_for
from tests.benchmarks.paths import CORPUS
from tests.benchmarks.photo import imagenet_batch


@dataclass
class Case:
    model: Path
    inputs: Inputs
    tolerance: float = FULL_TOLERANCE

    @property
    def batch(self) -> int:
        return len(next(iter(self.inputs.values())))

    def gflop(self) -> float:
        """As the operators define their work, however little of it an engine gets by with."""
        arguments = ["inspect", str(self.model), "--json"]
        for name, values in self.inputs.items():
            arguments += ["--shape", f"{name}={'x'.join(map(str, (1, *values.shape[1:])))}"]
        return 2e-9 * self.batch * float(json.loads(call_cli(arguments))["macs"] or 0)


def file_case(model: Path) -> Case:
    graph = read_graph(model)
    return Case(model, photo_inputs(graph, 1), tolerance_for(graph))


def cases(models: Sequence[str], batches: Sequence[int]) -> Iterator[Case]:
    """A file runs at its own batch, and `corpus` stands for the corpus's models of images."""
    for name in models:
        if name == "corpus":
            for case in map(file_case, sorted((CORPUS / "onnx").glob("*.onnx"))):
                if all(values.ndim == 4 for values in case.inputs.values()):
                    yield case
        elif name.endswith(".onnx"):
            yield file_case(Path(name))
        else:
            for batch in batches:
                yield Case(exported(name), {INPUT_NAME: imagenet_batch(batch, IMAGE_SIDE)})
