"""Tests and times the cuda back end on a card, and leaves one report.

Exit status: 0 passed, 1 failed, 77 skipped or incomplete.
"""

import argparse
import re
import sys
import tempfile
import traceback
from pathlib import Path

from tests.gpu.kit.programs import ROOT, Programs, pip_libraries
from tests.gpu.kit.report import SKIPPED, Report, StageFailedError, StageSkippedError
from tests.gpu.kit.stages import STAGES, Session


def stage_names(text: str) -> list[str]:
    names = text.split(",")
    for name in names:
        if name not in STAGES:
            raise argparse.ArgumentTypeError(f"there is no stage {name}")
    return names


def parse_arguments() -> argparse.Namespace:
    parser = argparse.ArgumentParser(
        prog="check",
        description=__doc__,
        epilog="stages:\n"
        + "\n".join(f"  {name:<11} {stage.__doc__}" for name, stage in STAGES.items()),
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("build", nargs="?", type=Path, default=ROOT / "build")
    parser.add_argument("--stages", type=stage_names, default=list(STAGES), metavar="A,B")
    parser.add_argument("--batches", metavar="LIST", help="to time; the default is 1,8,32")
    parser.add_argument("--report", type=Path, default=Path("gpu-report.txt"), metavar="FILE")
    parser.add_argument(
        "--stand-in", action="store_true", help="rehearse on the processor, with no card"
    )
    return parser.parse_args()


def why_no_card(programs: Programs, report: Report) -> str | None:
    for name, file in pip_libraries().items():
        report.say(f"pip's {name:<18} {file or 'not found'}")
    version = programs.cli("--version")
    report.say(version)
    if re.search(r"^Back ends .*\bcuda\b", version, re.MULTILINE):
        return None
    reason = re.search(r"^Not usable +cuda: (.*)", version, re.MULTILINE)
    return reason[1] if reason else "this build has no cuda back end"


def run_stage(name: str, session: Session) -> None:
    report = session.report
    report.begin(name)
    try:
        STAGES[name](session)
    except StageSkippedError as reason:
        report.skip(str(reason))
    except StageFailedError as failure:
        report.fail(str(failure))
    except Exception:  # Such as PyTorch's, which must not cost the later stages.
        report.fail(traceback.format_exc())
    report.end()


def check(arguments: argparse.Namespace, report: Report, scratch: Path) -> int:
    programs = Programs(arguments.build.resolve(), report, arguments.stand_in)
    try:
        reason = why_no_card(programs, report)
    except StageFailedError as failure:
        return report.conclude(1, f"FAILED: the command line does not start: {failure}")
    if reason:
        return report.conclude(SKIPPED, f"SKIPPED: {reason}, so nothing was tested")

    batches = arguments.batches or ("1" if programs.rehearses else "1,8,32")
    session = Session(programs, report, scratch, [int(size) for size in batches.split(",")])
    for name in arguments.stages:
        run_stage(name, session)

    if report.failed:
        return report.conclude(1, f"FAILED: {', '.join(report.failed)}")
    if report.skipped:
        return report.conclude(SKIPPED, f"INCOMPLETE: skipped {', '.join(report.skipped)}")
    if programs.rehearses:
        return report.conclude(SKIPPED, "REHEARSED: all passed on the stand-in, which is no card")
    return report.conclude(0, "PASSED")


def main() -> int:
    arguments = parse_arguments()
    try:
        file = arguments.report.open("w", encoding="utf-8", buffering=1)
    except OSError as error:
        sys.exit(f"check: cannot write {arguments.report}: {error.strerror}; use --report")
    with file, tempfile.TemporaryDirectory(prefix="arenascope-check-") as scratch:
        return check(arguments, Report(file), Path(scratch))


if __name__ == "__main__":
    sys.exit(main())
