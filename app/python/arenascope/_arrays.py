"""What the extension calls for a tensor that it cannot use as it lies."""

from __future__ import annotations

import importlib
from typing import Any

import numpy as np
from numpy.typing import NDArray

from arenascope.errors import InvalidError, UnsupportedError

MOST_AXES = 8
DLPACK_CPU = 1
ML_DTYPES_NAMES = {
    "float4_e2m1": "float4_e2m1fn",
    "float6_e2m3": "float6_e2m3fn",
    "float6_e3m2": "float6_e3m2fn",
    "float8_e8m0": "float8_e8m0fnu",
}


def numpy_lacks(dtype: str) -> bool:
    return dtype == "bfloat16" or "_e" in dtype or dtype.endswith(("int2", "int4"))


def numpy_type(dtype: str) -> np.dtype[Any]:
    if not numpy_lacks(dtype):
        return np.dtype(dtype)
    try:
        ml_dtypes = importlib.import_module("ml_dtypes")
    except ImportError:
        raise UnsupportedError(f"NumPy has no {dtype}; install ml_dtypes, which adds it") from None
    found: np.dtype[Any] = np.dtype(getattr(ml_dtypes, ML_DTYPES_NAMES.get(dtype, dtype)))
    return found


def as_input(tensor: object, name: bytes, dtype: str) -> NDArray[Any]:
    """Other strides, alignments and byte orders are copied. Another type would change values."""
    array = _checked(tensor, f"input '{name.decode(errors='replace')}'", dtype)
    return _as_bits(np.require(array, array.dtype.newbyteorder("="), ["C", "A"]), dtype)


def as_output(tensor: object, name: bytes, dtype: str) -> NDArray[Any]:
    what = f"the array for output '{name.decode(errors='replace')}'"
    array = _checked(tensor, what, dtype)
    if not (array.flags.c_contiguous and array.flags.aligned and array.dtype.isnative):
        raise InvalidError(f"{what} must be C-contiguous, aligned and in this machine's byte order")
    if not array.flags.writeable or isinstance(tensor, np.generic):
        raise InvalidError(f"{what} is read-only")
    return _as_bits(array, dtype)


def _as_bits(array: NDArray[Any], dtype: str) -> NDArray[Any]:
    return array.view(f"u{array.itemsize}") if numpy_lacks(dtype) else array


def _checked(tensor: Any, what: str, dtype: str) -> NDArray[Any]:
    if isinstance(tensor, (np.ndarray, np.generic)):
        array = np.asarray(tensor)
    elif not hasattr(tensor, "__dlpack__"):
        kind = type(tensor).__name__
        raise TypeError(f"{what} must be a NumPy array or a DLPack tensor, not {kind}")
    elif tensor.__dlpack_device__()[0] != DLPACK_CPU:
        raise InvalidError(f"{what} must be in the host's memory, not on a device")
    else:
        try:
            array = np.from_dlpack(tensor)
        except (BufferError, RuntimeError, TypeError) as error:
            raise InvalidError(f"{what} must be a contiguous tensor of {dtype}: {error}") from error
    if array.dtype.name != ML_DTYPES_NAMES.get(dtype, dtype):
        raise InvalidError(f"{what} holds {array.dtype.name}, but must hold {dtype}")
    if array.ndim > MOST_AXES:
        raise InvalidError(f"{what} has {array.ndim} axes, and a tensor may have {MOST_AXES}")
    return array
