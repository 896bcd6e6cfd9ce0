"""Turns a call's arguments into a request's fields, by the engine's own list of them."""

from __future__ import annotations

import inspect
import json
import logging
import numbers
import os
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any, TypeVar

from arenascope import _engine
from arenascope.errors import UsageError

T = TypeVar("T")
Arguments = list[tuple[str, bytes]]
LOG = logging.getLogger("arenascope")


@dataclass(frozen=True)
class Field:
    name: str  # "MODEL" or "--max-batch".
    help: str
    positional: bool
    switch: bool
    required: bool
    repeatable: bool

    @property
    def keyword(self) -> str:
        if self.positional and self.repeatable:
            return self.name.lower() + "s"
        return self.name.lstrip("-").replace("-", "_").lower()

    def parameter(self) -> inspect.Parameter:
        if self.positional and self.repeatable:
            return inspect.Parameter(self.keyword, inspect.Parameter.VAR_POSITIONAL)
        kind = (
            inspect.Parameter.POSITIONAL_OR_KEYWORD
            if self.positional
            else inspect.Parameter.KEYWORD_ONLY
        )
        default = inspect.Parameter.empty if self.required else False if self.switch else None
        return inspect.Parameter(self.keyword, kind, default=default)

    def texts(self, value: Any) -> list[bytes]:
        """The values that the flag would be given on the command line."""
        if value is None and not self.required:
            return []
        if self.switch:
            if value not in (True, False):
                raise TypeError(f"{self.keyword} must be True or False")
            return [b""] if value else []
        if self.repeatable and isinstance(value, Mapping):
            return [self._word(key) + b"=" + self._list(entry) for key, entry in value.items()]
        if self.repeatable and _is_list(value):
            value = list(value)
            # Numbers make one shape.
            if not (value and all(isinstance(item, numbers.Integral) for item in value)):
                return [self._word(item) for item in value]
        return [self._word(value) if self.positional else self._list(value)]

    def _list(self, value: Any) -> bytes:
        if not _is_list(value):
            return self._word(value)
        return b",".join(self._word(item).replace(b",", rb"\,") for item in value)

    def _word(self, value: object) -> bytes:
        if isinstance(value, numbers.Real):
            return str(value).lower().encode()
        if not isinstance(value, (str, bytes, os.PathLike)):
            kind = type(value).__name__
            raise TypeError(f"{self.keyword} takes text, a path or a number, not {kind}")
        word = os.fsencode(value)
        if b"\0" in word:
            raise UsageError(f"{self.keyword} has a null character")
        return word


def _is_list(value: object) -> bool:
    is_flat = getattr(value, "ndim", 1) == 1
    return is_flat and isinstance(value, Iterable) and not isinstance(value, (str, bytes, Mapping))


class Form:
    def __init__(self, name: str, summary: str, fields: list[dict[str, Any]]) -> None:
        self.name = name
        self.summary = summary
        # A flag replaces a positional field of its keyword: `run` has `input` for those files.
        self.fields = {field.keyword: field for field in (Field(**facts) for facts in fields)}
        parameters = [field.parameter() for field in self.fields.values()]
        self.signature = inspect.Signature(sorted(parameters, key=lambda each: each.kind))

    def describe(self, function: Any) -> None:
        """Gives it what `help` shows."""
        function.__name__ = function.__qualname__ = self.name
        function.__signature__ = self.signature
        lines = [f"{keyword}: {field.help}" for keyword, field in self.fields.items()]
        function.__doc__ = "\n".join([f"{self.summary}.", "", *lines])

    def call(
        self,
        job: Callable[[Arguments, list[str]], T],
        positional: tuple[object, ...],
        keywords: Mapping[str, object],
    ) -> T:
        try:
            given = self.signature.bind(*positional, **keywords).arguments
        except TypeError as error:
            raise TypeError(f"{self.name}(): {error}") from None
        arguments = [
            (self.fields[keyword].name, text)
            for keyword, value in given.items()
            for text in self.fields[keyword].texts(value)
        ]
        notices: list[str] = []
        try:
            return job(arguments, notices)
        finally:
            for notice in notices:
                LOG.warning("%s", notice)


_DESCRIBED = json.loads(_engine.describe_forms())
VERSION: str = _DESCRIBED["version"]
FORMS = {name: Form(name, **form) for name, form in _DESCRIBED["forms"].items()}
