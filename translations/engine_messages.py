"""Finds the engine's message patterns, and lists them as C++ that lupdate can read.

The engine has no Qt, so its words carry no tr(). A pattern is a string literal that starts the
arguments of a function which makes a Message, or that has a placeholder in it.
"""

import re
from pathlib import Path

# Comments, characters and scripts are matched only so that a quote in one starts no literal.
TOKEN = re.compile(
    r"""//[^\n]* | '(?:[^'\\\n]|\\.)' | \bR"(?P<fence>\w+)\((?s:.*?)\)(?P=fence)" |
        (?P<callee>(?:Message\ )?[\w:]+[({]\s*)?
        (?P<literals>(?:"(?:[^"\\\n]|\\.)*"\s*)+)""",
    re.VERBOSE,
)
MAKERS = re.compile(r"(invalid|unsupported|overLimit|systemFailure|runFailure|Message)\b")


def patterns_in(source: str) -> set[str]:
    found = set()
    for token in TOKEN.finditer(source):
        if token["literals"] is None:
            continue
        text = re.sub(r'(?<!\\)"\s*"', "", token["literals"].strip())
        callee = token["callee"] or ""
        is_pattern = MAKERS.match(callee) or ("{}" in text and not callee.startswith("fmt::"))
        if is_pattern and re.search("[a-z]{2}", text):
            found.add(text)
    return found


def listing(folders: list[Path]) -> str:
    patterns: set[str] = set()
    for folder in folders:
        for path in folder.rglob("*"):
            if path.suffix in (".cpp", ".h", ".cu"):
                patterns |= patterns_in(path.read_text(encoding="utf-8"))
    return "".join(f'QT_TRANSLATE_NOOP("Engine", {text});\n' for text in sorted(patterns))
