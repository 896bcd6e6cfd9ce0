"""The exceptions, whose messages are the command line's."""


class Error(Exception):
    """The base of all the others."""


class UsageError(Error, ValueError):
    """A keyword has a wrong value, or does not go with another."""


class InvalidError(Error, ValueError):
    """A model, a file or an array is wrong."""


class UnsupportedError(Error):
    """The input may be right, but this engine or this machine cannot handle it."""


class OverLimitError(Error):
    """Something is too large for a limit, or for the memory."""


class SystemFailureError(Error, OSError):
    """A file, a device or a connection failed."""
