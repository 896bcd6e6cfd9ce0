"""Starts the programs of a build folder or of an unpacked kit, which is laid out as a checkout."""

import os
import shlex
import subprocess
import sys
from pathlib import Path

from tests.gpu.kit.report import Report, StageFailedError

ROOT = Path(__file__).resolve().parents[3]

# Within the build folder. Only a kit has the last two.
CLI = "bin/arenascope-cli"
CARD_TEST = "test-bin/card_test"
MODULE = "lib/libarenascope-cuda.so"
STAND_IN = "test-bin/libarenascope-cuda-stand-in.so"
CPU_LIBRARIES = "lib/cpu"
ONNX_CASES = "onnx-cases"

MOST_SECONDS = 480


def pip_libraries() -> dict[str, Path | None]:
    """Where this Python's packages have NVIDIA's libraries."""
    return {
        name: next(
            (file for site in sys.path for file in Path(site).glob(f"nvidia/*/lib/{name}.*")), None
        )
        for name in ("libcudart.so", "libcublasLt.so", "libcudnn.so")
    }


class Programs:
    def __init__(self, build: Path, report: Report, stand_in: bool) -> None:
        self.build = build
        self._report = report
        environment = {**os.environ, "ARENASCOPE_SOURCES": str(ROOT)}
        # pip's come before the system's, so that PyTorch is timed on the same ones.
        folders = [build / CPU_LIBRARIES, *(f.parent for f in pip_libraries().values() if f)]
        searched = [*map(str, folders), os.environ.get("LD_LIBRARY_PATH")]
        environment["LD_LIBRARY_PATH"] = os.pathsep.join(filter(None, searched))
        if (build / ONNX_CASES).exists():
            environment["ARENASCOPE_ONNX_CASES"] = str(build / ONNX_CASES)
        if stand_in:
            environment["ARENASCOPE_CUDA_MODULE"] = str(build / STAND_IN)
        self._environment = environment
        self.rehearses = "ARENASCOPE_CUDA_MODULE" in environment

    def run(self, *command: str | Path) -> str:
        """Gives the standard output."""
        self._report.log("$ " + shlex.join(map(str, command)))
        try:
            done = subprocess.run(
                command,
                env=self._environment,
                capture_output=True,
                encoding="utf-8",
                errors="replace",
                timeout=MOST_SECONDS,
            )
        except subprocess.TimeoutExpired as late:
            self._report.log((late.stdout or b"").decode(errors="replace"))
            raise StageFailedError(f"{command[0]} took over {MOST_SECONDS} s") from late
        except OSError as error:
            raise StageFailedError(f"{command[0]}: {error.strerror}") from error
        self._report.log(done.stdout + done.stderr)
        if done.returncode != 0:
            raise StageFailedError(f"{done.stdout}{done.stderr}exit status {done.returncode}")
        return done.stdout

    def cli(self, *arguments: str | Path) -> str:
        return self.run(self.build / CLI, *arguments)

    def on_card(self, command: str, model: Path, precision: str, *arguments: str | Path) -> str:
        options = ("--backend", "cuda", "--backend-option", f"precision={precision}")
        return self.cli(command, model, *options, "--no-fallback", *arguments)
