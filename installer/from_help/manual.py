"""Writes a command's manual page."""

from .command import Command


def escaped(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    text = "".join(c if c.isascii() else rf"\[u{ord(c):04X}]" for c in text)
    return rf"\&{text}" if text.startswith(".") else text


def bold(text: str) -> str:
    return rf"\fB{escaped(text)}\fR"


def italic(text: str) -> str:
    return rf"\fI{escaped(text)}\fR"


def table(heading: str, rows: list[tuple[str, str]]) -> list[str]:
    lines = [f".TP\n{term}\n{escaped(meaning)}" for term, meaning in rows]
    return [f".SH {heading}", *lines] if rows else []


def manual_page(command: Command, version: str, related: list[Command]) -> str:
    options = [
        (", ".join(map(bold, o.flags)) + (f" {italic(o.value)}" if o.value else ""), o.meaning)
        for o in command.options
    ]
    lines = [
        f'.TH {escaped(command.page.upper())} 1 "" "Arenascope {version}" "User Commands"',
        ".nh\n.ad l",
        ".SH NAME",
        rf"{escaped(command.page)} \- {escaped(command.summary)}",
        ".SH SYNOPSIS",
        f"{bold(' '.join(command.words))} {escaped(command.usage)}",
        *table("COMMANDS", [(bold(sub.name), sub.summary) for sub in command.subcommands]),
        *table("ARGUMENTS", [(italic(row.term), row.meaning) for row in command.arguments]),
        *table("OPTIONS", options),
        *([".SH NOTES", *map(escaped, command.notes)] if command.notes else []),
        ".SH SEE ALSO",
        ",\n".join(f"{bold(other.page)}(1)" for other in related),
        ".PP",
        f"The whole manual is in {italic('share/doc/arenascope')}, under the programs' prefix.",
    ]
    return "\n".join(filter(None, lines)) + "\n"
