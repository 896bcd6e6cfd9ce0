"""The check's stages, the most telling first. Each can run without the others."""

import importlib.util
import os
import re
import shutil
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from tests.gpu.kit.programs import CARD_TEST, Programs
from tests.gpu.kit.report import Report, StageSkippedError


@dataclass(frozen=True)
class Session:
    programs: Programs
    report: Report
    scratch: Path
    batches: list[int]


def run_cases(session: Session, pattern: str, *wrapper: str) -> None:
    card_test = session.programs.build / CARD_TEST
    output = session.programs.run(*wrapper, card_test, f"--gtest_filter={pattern}")
    for line in output.splitlines():
        if line and not re.match(r"\[(?!  PASSED)|Note:|Running main", line):
            session.report.say(line)
    if "[  PASSED  ] 0 tests" in output:
        raise StageSkippedError("no case ran")


def require_packages(*names: str) -> None:
    if missing := [name for name in names if importlib.util.find_spec(name) is None]:
        raise StageSkippedError(f"this Python lacks {' and '.join(missing)}")


def steps(session: Session) -> None:
    """Fusion, rounded batches and partitions, against the CPU, in an arena full of NaN"""
    run_cases(session, "CardSteps.*")


def operators(session: Session) -> None:
    """ONNX's operator tests, cases recorded from ONNX Runtime, and the libraries' limits"""
    run_cases(session, "CardOperators.*:CardLimits.*")


def models(session: Session) -> None:
    """The samples against the CPU, and any of ARENASCOPE_CORPUS and ARENASCOPE_GPU_MODELS"""
    folders = {"ARENASCOPE_CORPUS": "TheCorpus", "ARENASCOPE_GPU_MODELS": "TheBenchmarks"}
    cases = ["TheSamples", *(case for name, case in folders.items() if name in os.environ)]
    run_cases(session, ":".join(f"CardModels.{case}*" for case in cases))


def agreement(session: Session) -> None:
    """The timed models against PyTorch on the CPU, in each precision"""
    require_packages("torch", "numpy", "onnx")
    from tests.gpu.kit.agreement import hold_to_pytorch

    hold_to_pytorch(session.programs, session.report, session.scratch, max(session.batches))


def memory(session: Session) -> None:
    """The card's free memory stays flat through changing batches, and comes back"""
    run_cases(session, "*CardMemory*")


def timing(session: Session) -> None:
    """ResNet-50, MobileNetV2 and a transformer, beside PyTorch and ONNX Runtime"""
    require_packages("torch", "numpy", "onnx")
    from tests.gpu.kit.timing import compare_speeds

    compare_speeds(session.programs, session.report, session.scratch, session.batches)


def sanitizer(session: Session) -> None:
    """The first stage again, under compute-sanitizer"""
    if session.programs.rehearses:  # The stand-in checks every access itself.
        return steps(session)
    tool = shutil.which("compute-sanitizer", path=f"{os.environ['PATH']}:/usr/local/cuda/bin")
    if tool is None:
        raise StageSkippedError("compute-sanitizer is not installed")
    # cuDNN probes with calls that are meant to fail.
    options = ("--tool=memcheck", "--error-exitcode=1", "--report-api-errors=no")
    return run_cases(session, "CardSteps.*", tool, *options)


STAGES: dict[str, Callable[[Session], None]] = {
    stage.__name__: stage
    for stage in (steps, operators, models, agreement, memory, timing, sanitizer)
}
