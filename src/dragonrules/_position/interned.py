"""Constructors that share equal values.

Finding a frozen value again is several times quicker than building it, and a log of shared events
is small. The caches tell `1` from `True` no better than a dictionary does, so only checked values
may come here.
"""

from collections.abc import Callable
from functools import cache
from itertools import count
from typing import Final, ParamSpec, TypeVar, cast

from dragonrules._model import events, pieces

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


a_host: Final = interned(pieces.Host)
a_choice: Final = interned(pieces.Choice)

turn_started: Final = interned(events.TurnStarted)
turn_ended: Final = interned(events.TurnEnded)
cards_drawn: Final = interned(events.CardsDrawn)
haystack_played: Final = interned(events.HaystackPlayed)
card_incubated: Final = interned(events.CardIncubated)
card_played: Final = interned(events.CardPlayed)
card_discarded: Final = interned(events.CardDiscarded)
card_taken: Final = interned(events.CardTaken)
counter_changed: Final = interned(events.CounterChanged)
trap_expired: Final = interned(events.TrapExpired)
egg_stolen: Final = interned(events.EggStolen)
egg_broken: Final = interned(events.EggBroken)
trap_sprung: Final = interned(events.TrapSprung)
