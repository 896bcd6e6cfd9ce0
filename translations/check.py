"""Fails if a catalogue lacks a string of the sources, or has a translation that would break.

Usage: python3 -m translations.check LUPDATE CATALOGUE.ts...
"""

import re
import shutil
import string
import sys
import tempfile
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from xml.etree import ElementTree

from translations.update import update

QT_PLACEHOLDER = re.compile(r"%L?(?:\d+|n)")
TAG = re.compile(r"</?[a-zA-Z][^<>]*>")
FILE_PATTERN = re.compile(r"\*[\w.-]*|;;")


@dataclass(frozen=True)
class Entry:
    forms: list[str]
    finished: bool
    plural: bool


Catalogue = dict[tuple[str, str, str], Entry]  # By context, source and disambiguation.


def read(file: Path) -> Catalogue:
    catalogue: Catalogue = {}
    for context in ElementTree.parse(file).iter("context"):
        for message in context.iter("message"):
            translation = next(message.iter("translation"))
            plural = message.get("numerus") == "yes"
            forms = translation.findall("numerusform") if plural else [translation]
            name = context.findtext("name", "")
            catalogue[name, message.findtext("source", ""), message.findtext("comment", "")] = (
                Entry([form.text or "" for form in forms], translation.get("type") is None, plural)
            )
    return catalogue


def engine_arguments(pattern: str) -> list[int] | None:
    """Which arguments a pattern shows, or None if fmt would refuse it."""
    try:
        parts = [part for part in string.Formatter().parse(pattern) if part[1] is not None]
    except ValueError:
        return None
    if any(specification or conversion for _, _, specification, conversion in parts):
        return None
    names = [name or "" for _, name, _, _ in parts]
    if not any(names):
        return list(range(len(names)))
    return sorted(map(int, names)) if all(name.isdecimal() for name in names) else None


def faults_of_form(context: str, source: str, form: str) -> Iterator[str]:
    def differs(marks: re.Pattern[str]) -> bool:
        return Counter(marks.findall(source)) != Counter(marks.findall(form))

    if differs(QT_PLACEHOLDER) or (
        context == "Engine" and engine_arguments(source) != engine_arguments(form)
    ):
        yield "other placeholders"
    if differs(TAG):
        yield "other tags"
    if "(*" in source and differs(FILE_PATTERN):
        yield "other file patterns"


def faults(catalogue: Catalogue, fresh: Catalogue, english: bool = False) -> Iterator[str]:
    """`fresh` has today's strings, each with as many forms as the language needs."""
    for key, wanted in fresh.items():
        context, source, _ = key
        entry = catalogue.get(key)
        if entry is None:
            found = ["missing"]
        elif english and not entry.plural:
            found = []  # The source is its own translation.
        elif not entry.finished or not all(form.strip() for form in entry.forms):
            found = ["unfinished"]
        elif len(entry.forms) != len(wanted.forms):
            found = [f"{len(entry.forms)} plural forms, not {len(wanted.forms)}"]
        else:
            found = [why for form in entry.forms for why in faults_of_form(context, source, form)]
        yield from (f"{why}: {context}: {source!r}" for why in found)


def main(lupdate: str, *names: str) -> int:
    files = [Path(name) for name in names]
    with tempfile.TemporaryDirectory() as scratch:
        copies = [Path(shutil.copy(file, scratch)) for file in files]
        update(lupdate, copies)
        lines = [
            f"{file.name}: {fault}"
            for file, copy in zip(files, copies, strict=True)
            for fault in faults(read(file), read(copy), file.stem.endswith("_en"))
        ]
    if lines:
        print(
            *lines, "Build the target lupdate, then see docs/development.md#translating.", sep="\n"
        )
    return 1 if lines else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
