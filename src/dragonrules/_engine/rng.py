"""The random source: SHAKE-256 in counter mode.

A seed must give the same game for good, so nothing here may change. Each use of the source reads
64-bit little-endian words from SHAKE-256(key + counter), and moves the counter on by one. Taking
such a word modulo at most 10,000 is uneven by less than one part in 10^15.
"""

import os
from hashlib import shake_256
from struct import unpack
from typing import Final

from dragonrules._model.types import integer, wrong_type

KEY_BYTES: Final = 16


def key_from(seed: object, purpose: str) -> bytes:
    """The key that a seed gives. Keys for different purposes say nothing about each other."""
    if seed is None:
        return os.urandom(KEY_BYTES)
    if isinstance(seed, str):
        spelled = "str:" + str.__str__(seed)
    else:
        try:
            spelled = "int:" + hex(integer(seed, "seed"))
        except TypeError:
            raise wrong_type("seed", "an integer, a string or None", seed) from None
    message = f"dragonrules:{purpose}:{spelled}".encode("utf-8", "surrogatepass")
    return shake_256(message).digest(KEY_BYTES)


def _words(key: bytes, counter: int, count: int) -> tuple[int, ...]:
    return unpack(f"<{count}Q", shake_256(key + counter.to_bytes(8, "little")).digest(8 * count))


def below(key: bytes, counter: int, bound: int) -> int:
    """A number from 0 to `bound - 1`."""
    return _words(key, counter, 1)[0] % bound


def shuffle(key: bytes, counter: int, cards: list[str]) -> None:
    """Fisher-Yates, in place."""
    size = 0
    for word in _words(key, counter, len(cards)):
        other = word % (size + 1)
        cards[size], cards[other] = cards[other], cards[size]
        size += 1
