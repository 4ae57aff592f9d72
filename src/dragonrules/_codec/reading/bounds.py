"""The limits that hold for every document, whatever its format."""

from typing import Final

from dragonrules._codec.errors import DecodeError

MAX_NESTING: Final = 32
# Far above the limit of any field, whose own refusal is better, since it has a path.
MAX_WORD: Final = 100_000


def too_deep() -> DecodeError:
    return DecodeError(f"it is nested deeper than the limit of {MAX_NESTING}")


def too_long(word: str) -> DecodeError:
    return DecodeError(f"it has {word} that is longer than the limit of {MAX_WORD:,} characters")
