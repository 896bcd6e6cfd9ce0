"""Runs, measures and quantises neural networks.

`compile` gives a Program, which runs on arrays. Every other function is the command of that name
in arenascope-cli: it takes the flags as keywords, and returns the command's JSON as a dict.
"""

from arenascope._commands import *  # noqa: F403
from arenascope._forms import VERSION as _VERSION
from arenascope._program import Port as Port
from arenascope._program import Program as Program
from arenascope.errors import Error as Error
from arenascope.errors import InvalidError as InvalidError
from arenascope.errors import OverLimitError as OverLimitError
from arenascope.errors import SystemFailureError as SystemFailureError
from arenascope.errors import UnsupportedError as UnsupportedError
from arenascope.errors import UsageError as UsageError

__version__ = _VERSION
