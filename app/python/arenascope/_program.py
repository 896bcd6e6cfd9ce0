"""A compiled model, and its inputs and outputs."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol, Union

import numpy as np
from numpy.typing import NDArray

from arenascope import _arrays, _engine
from arenascope.errors import InvalidError


class SupportsDLPack(Protocol):
    def __dlpack__(self) -> Any: ...


Tensor = Union[NDArray[Any], np.generic, SupportsDLPack]
Tensors = Union[Tensor, Mapping[str, Tensor], Sequence[Tensor]]


@dataclass(frozen=True)
class Port:
    """An input or an output."""

    name: str
    dtype: str
    shape: tuple[int | str, ...]
    """With a name or a formula for an extent that may change between runs."""
    largest_shape: tuple[int, ...]
    """At the largest sizes that were compiled for."""

    def empty(self) -> NDArray[Any]:
        """A flat array with room for the largest shape, to pass in `out` again and again."""
        return np.empty(self.largest_shape, _arrays.numpy_type(self.dtype)).reshape(-1)


class Program:
    """What `compile` gives. Any number of threads may run it at once."""

    def __init__(self, compiled: _engine.Program) -> None:
        self._compiled = compiled
        self.inputs = _ports(compiled.inputs())
        self.outputs = _ports(compiled.outputs())
        self._input_names = [port.name for port in self.inputs]
        self._output_names = [port.name for port in self.outputs]
        self._as_bits = [
            (place, port.dtype)
            for place, port in enumerate(self.outputs)
            if _arrays.numpy_lacks(port.dtype)
        ]

    def run(self, inputs: Tensors, out: Tensors | None = None) -> list[NDArray[Any]]:
        """Gives the outputs in the model's order. The inputs' shapes choose the sizes.

        `inputs` and `out` are each a dict by name, a list in the model's order, or the only
        tensor. With `out`, the results are written at the start of those arrays, and views of
        them are returned.
        """
        results = self._compiled.run(
            _in_order(inputs, self._input_names, "input"),
            None if out is None else _in_order(out, self._output_names, "output"),
        )
        for place, dtype in self._as_bits:
            results[place] = results[place].view(_arrays.numpy_type(dtype))
        return results

    def close(self) -> None:
        """Frees the weights, the arenas and the threads now. Earlier results stay valid."""
        self._compiled.close()

    def __enter__(self) -> Program:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()


def _ports(described: list[tuple[str, str, list[str], list[int]]]) -> tuple[Port, ...]:
    return tuple(
        Port(name, dtype, tuple(int(e) if e.isdecimal() else e for e in extents), tuple(largest))
        for name, dtype, extents, largest in described
    )


def _in_order(tensors: Any, names: list[str], role: str) -> tuple[object, ...]:
    if isinstance(tensors, (list, tuple)):
        ordered = tuple(tensors)
    elif isinstance(tensors, np.ndarray) or not isinstance(tensors, (dict, Mapping)):
        ordered = (tensors,)
    elif tensors.keys() == set(names):
        return tuple([tensors[name] for name in names])
    else:
        unknown = [f"the model has no {role} {key!r}" for key in tensors if key not in names]
        missing = [f"{role} {name!r} is missing" for name in names if name not in tensors]
        raise InvalidError(f"{[*unknown, *missing][0]}; its {role}s are {names}")
    if len(ordered) != len(names):
        raise InvalidError(f"the model's {role}s are {names}, but {len(ordered)} were given")
    return ordered
