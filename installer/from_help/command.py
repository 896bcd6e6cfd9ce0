"""Reads --help as CLI11 and Qt print it."""

import os
import re
import subprocess
from dataclasses import dataclass, field
from pathlib import Path


@dataclass
class Entry:
    """A row of a table: `--threads N`, and what it means."""

    term: str
    meaning: str


@dataclass
class Option:
    flags: list[str]
    value: str  # The placeholder; empty for a switch.
    meaning: str


@dataclass
class Command:
    words: list[str]
    summary: str
    usage: str  # What follows the words.
    arguments: list[Entry]
    options: list[Option]
    notes: list[str]
    subcommands: list["Command"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.words[-1]

    @property
    def page(self) -> str:
        return "-".join(self.words)


def split_help(text: str) -> tuple[list[str], dict[str, list[Entry]]]:
    """The lines of prose, and the tables by their headings."""
    prose: list[str] = []
    tables: dict[str, list[Entry]] = {}
    rows: list[Entry] = []
    # CLI11 2.5 and later put the long flags in a column of their own, which one may fill.
    text = re.sub(r"(?m)^( {10}--.{17}) (?=\S.*\S$)", r"\1  ", text)
    text = re.sub(r"(?m)^(  -\w,) +(?=--)", r"\1", text)
    text = re.sub(r"(?m)^ {10}(?=--)", "  ", text)
    for line in filter(str.strip, text.splitlines()):
        if re.fullmatch(r"\w[\w ]*:", line):
            rows = tables.setdefault(line[:-1].capitalize(), [])
        elif line.startswith("   "):
            rows[-1].meaning = f"{rows[-1].meaning} {line.strip()}".strip()
        elif line.startswith("  "):
            term, _, meaning = line.strip().partition("  ")
            rows.append(Entry(term, meaning.strip()))
        else:
            prose.append(line)
    return prose, tables


def parse_option(row: Entry) -> Option:
    match = re.fullmatch(r"((?:-[\w-]+(?:, ?)?)+) ?(.*?)( REQUIRED)?", row.term)
    if not match:
        raise ValueError(f"cannot read the option {row.term!r}")
    meaning = f"{row.meaning} (required)" if match[3] else row.meaning
    return Option(re.split(", ?", match[1]), match[2].strip("<>"), meaning)


def read_command(program: Path, *subcommand: str) -> Command:
    english = {"PATH": os.defpath, "LC_ALL": "C.UTF-8", "XDG_CONFIG_HOME": os.devnull}
    if "LD_LIBRARY_PATH" in os.environ:
        english["LD_LIBRARY_PATH"] = os.environ["LD_LIBRARY_PATH"]
    text = subprocess.check_output([program, *subcommand, "--help"], env=english, encoding="utf-8")
    prose, tables = split_help(text)
    usage = next(line for line in prose if line.startswith(("Usage: ", program.name, str(program))))
    summary, *notes = (line for line in prose if line != usage)
    arguments = tables.pop("Positionals", []) + tables.pop("Arguments", [])
    # A name may be followed by its other spellings.
    names = [row.term.partition(",")[0] for row in tables.pop("Subcommands", [])]
    words = [program.name, *subcommand]
    return Command(
        words=words,
        summary=summary.removesuffix("."),
        usage=usage.rpartition(" ".join(words))[2].strip(),
        arguments=[Entry(row.term.removesuffix(" REQUIRED"), row.meaning) for row in arguments],
        options=[parse_option(row) for rows in tables.values() for row in rows],
        notes=notes,
        subcommands=[read_command(program, *subcommand, name) for name in names],
    )
