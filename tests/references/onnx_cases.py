"""Writes the installed ONNX release's operator tests as folders, for ARENASCOPE_ONNX_CASES."""

import argparse
import warnings
from pathlib import Path
from typing import Any

import numpy as np
import onnx
from onnx.backend.test.case.node import collect_testcases


def write_tensors(folder: Path, side: str, values: list[Any]) -> None:
    for index, value in enumerate(values):
        if isinstance(value, np.ndarray | np.generic):
            value = onnx.numpy_helper.from_array(np.asarray(value))
        # Cases with sequences or optionals are not counted, so those are left out.
        if isinstance(value, onnx.TensorProto):
            (folder / f"{side}_{index}.pb").write_bytes(value.SerializeToString())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    root = parser.parse_args().folder
    with warnings.catch_warnings(action="ignore"):  # Some cases overflow on purpose.
        cases = collect_testcases()
    for case in cases:
        data = root / case.name / "test_data_set_0"
        data.mkdir(parents=True, exist_ok=True)
        onnx.save(case.model, data.parent / "model.onnx")
        inputs, outputs = case.data_sets[0]
        write_tensors(data, "input", list(inputs))
        write_tensors(data, "output", list(outputs))
    print(f"{len(cases)} cases of ONNX {onnx.__version__} are in {root}")


if __name__ == "__main__":
    main()
