"""The wheel's two commands. This is outside the package, so that they do not wait to import it."""

import os
import signal
import sys
from pathlib import Path


def _become(name: str) -> None:
    # Python ignores these, and the program would inherit that.
    for number in (signal.SIGPIPE, signal.SIGXFSZ):
        signal.signal(number, signal.SIG_DFL)
    program = Path(__file__).parent / "arenascope" / "bin" / name
    os.execv(program, [str(program), *sys.argv[1:]])


def window() -> None:
    _become("arenascope")


def command_line() -> None:
    _become("arenascope-cli")
