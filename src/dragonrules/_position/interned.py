"""Constructors that share equal values.

Finding a frozen value again is several times quicker than building it.
The caches tell `1` from `True` no better than a dictionary does, so only checked values
may come here.
"""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Final, ParamSpec, TypeVar, cast

P = ParamSpec("P")
T = TypeVar("T")


_MOST: Final = 8192


def interned(make: Callable[P, T]) -> Callable[P, T]:
    """`make`, remembering its results. A full cache starts afresh, which beats keeping order."""

    misses = count(1)

    def miss(*args: P.args, **kwargs: P.kwargs) -> T:
        if next(misses) % _MOST == 0:
            remembering.cache_clear()
        return make(*args, **kwargs)

    remembering = cache(miss)
    return cast("Callable[P, T]", remembering)
