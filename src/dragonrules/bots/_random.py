"""Random numbers for the policy and for sampling worlds.

This is Lehmer's generator, whose state is one small integer. A playout seeds it at every move, and
seeding a `random.Random` would cost more than the move does.
"""

from typing import Final

# A random state is an integer from 1 to `MODULUS - 1`.
MODULUS: Final = 2**31 - 1
_MULTIPLIER: Final = 48271
_QUOTIENT: Final = MODULUS // _MULTIPLIER
_REMAINDER: Final = MODULUS % _MULTIPLIER


def next_state(state: int) -> int:
    """`state * _MULTIPLIER % MODULUS`, by Schrage's method, which multiplies only small numbers.

    Compiled code hands a product to Python if a factor is 2**30 or more. Python then looks for
    signals, and mypyc takes the `KeyboardInterrupt` for a lack of memory and aborts the process.
    """
    state = _MULTIPLIER * (state % _QUOTIENT) - _REMAINDER * (state // _QUOTIENT)
    return state if state > 0 else state + MODULUS


class FastRandom:
    """A stream of random numbers that starts from a random state."""

    __slots__ = ("_state",)

    def __init__(self, state: int) -> None:
        self._state = state

    def random(self) -> float:
        """A number between 0 and 1."""
        self._state = next_state(self._state)
        return self._state / MODULUS

    def below(self, bound: int) -> int:
        """An integer from 0 to `bound - 1`."""
        return int(self.random() * bound)
