"""A function for each of the engine's forms. _commands.pyi has their types."""

from __future__ import annotations

import functools
import json
from collections.abc import Callable

from arenascope import _engine
from arenascope._forms import FORMS, Form
from arenascope._program import Program


def _function_for(form: Form) -> Callable[..., object]:
    def function(*positional: object, **keywords: object) -> object:
        if form.name == "compile":
            return Program(form.call(_engine.compile, positional, keywords))
        job = functools.partial(_engine.perform, form.name)
        return json.loads(form.call(job, positional, keywords))

    form.describe(function)
    return function


globals().update({name: _function_for(form) for name, form in FORMS.items()})
__all__ = list(FORMS)
