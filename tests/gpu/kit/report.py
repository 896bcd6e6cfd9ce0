"""The terminal gets a summary. The file also gets every command, with all that it printed."""

import platform
import textwrap
import time
from typing import TextIO

SKIPPED = 77
LINES_SHOWN_OF_A_FAILURE = 30


class StageFailedError(Exception):
    pass


class StageSkippedError(Exception):
    pass


class Report:
    def __init__(self, file: TextIO) -> None:
        self.failed: list[str] = []
        self.skipped: list[str] = []
        self._file = file
        self._start = self._stage_start = time.monotonic()
        self._stage = ""
        self.say(f"Arenascope GPU check, {time.strftime('%F')}, {platform.platform()}")

    def log(self, text: str) -> None:
        print(text.rstrip(), file=self._file)

    def say(self, text: str) -> None:
        print(text.rstrip(), flush=True)
        self.log(text)

    def begin(self, stage: str) -> None:
        self._stage = stage
        self._stage_start = time.monotonic()
        self.say(f"\n== {stage}")

    def fail(self, detail: str) -> None:
        if self._stage not in self.failed:
            self.failed.append(self._stage)
        shown = "\n".join(detail.rstrip().splitlines()[-LINES_SHOWN_OF_A_FAILURE:])
        self.say(textwrap.indent(shown, "  ! "))

    def skip(self, reason: str) -> None:
        self.skipped.append(self._stage)
        self.say(reason)

    def end(self) -> None:
        stage = self._stage
        outcome = (
            "FAILED" if stage in self.failed else "skipped" if stage in self.skipped else "passed"
        )
        self.say(f"{stage}: {outcome} in {time.monotonic() - self._stage_start:.0f} s")

    def conclude(self, status: int, verdict: str) -> int:
        seconds = time.monotonic() - self._start
        self.say(f"\n{verdict} ({seconds:.0f} s). The report is {self._file.name}")
        return status
