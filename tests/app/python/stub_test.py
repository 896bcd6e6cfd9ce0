"""The commands' stub is written from the engine's forms: run this with ARENASCOPE_WRITE_DOCS=1."""

from __future__ import annotations

import inspect
import os
import unittest

from arenascope._forms import FORMS, Field, Form
from tests.benchmarks.paths import ROOT

STUB = ROOT / "app" / "python" / "arenascope" / "_commands.pyi"
HEAD = """\
# Written by tests/app/python/stub_test.py, from the engine's forms.
# fmt: off
import os
from collections.abc import Iterable, Mapping
from typing import Any, TypedDict

from typing_extensions import Unpack

from arenascope._program import Program

_Path = str | bytes | os.PathLike[str] | os.PathLike[bytes]
_Value = _Path | float | Iterable[_Path | float]
_Values = _Value | Mapping[str, _Value]
"""


def type_of(field: Field) -> str:
    if field.switch:
        return "bool"
    name = "_Path" if field.positional else "_Values" if field.repeatable else "_Value"
    return name if field.required or (field.positional and field.repeatable) else f"{name} | None"


def declaration(form: Form, common: dict[str, Field]) -> list[str]:
    shared = common.keys() if common.keys() <= form.fields.keys() else set()
    parameters: list[str] = []
    for name, parameter in form.signature.parameters.items():
        if name in shared:
            continue
        if parameter.kind == parameter.KEYWORD_ONLY and not any("*" in p for p in parameters):
            parameters.append("*")
        star = "*" if parameter.kind == parameter.VAR_POSITIONAL else ""
        default = "" if parameter.default is inspect.Parameter.empty else " = ..."
        parameters.append(f"{star}{name}: {type_of(form.fields[name])}{default}")
    if shared:
        parameters.append("**flags: Unpack[_ModelFlags]")
    result = "Program" if form.name == "compile" else "dict[str, Any]"
    body = [f"    {parameter}," for parameter in parameters]
    return [f"def {form.name}(", *body, f") -> {result}:", f'    """{form.summary}."""', ""]


def stub() -> str:
    common = {name: each for name, each in FORMS["compile"].fields.items() if not each.positional}
    lines = [HEAD, "class _ModelFlags(TypedDict, total=False):"]
    lines += [f"    {name}: {type_of(field)}" for name, field in common.items()]
    lines.append("")
    for form in FORMS.values():
        lines += declaration(form, common)
    return "\n".join(lines)


class Stub(unittest.TestCase):
    def test_has_each_command_and_flag(self) -> None:
        if "predict" not in FORMS or "fetch" not in FORMS:
            self.skipTest("this build leaves commands out")
        if os.environ.get("ARENASCOPE_WRITE_DOCS"):
            STUB.write_text(stub())
        self.assertEqual(STUB.read_text(), stub(), __doc__)
