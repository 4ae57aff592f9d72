"""The two ways in which a command fails. Each is shown as a message, without a traceback."""

from collections.abc import Iterator
from contextlib import contextmanager

import dragonrules as dr


class BadFile(Exception):
    """A file cannot be read, used or written. The message starts with its name. Status 1."""


class BadCall(Exception):
    """The arguments ask for something impossible. Status 2."""


@contextmanager
def blaming(name: str) -> Iterator[None]:
    """Turn an error of the library or of the system into a `BadFile` that names this file."""
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        raise BadFile(f"{name}: {error.strerror or error}") from error
    except dr.DragonRulesError as error:
        raise BadFile(f"{name}: {error}") from error
