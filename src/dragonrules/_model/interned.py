"""Constructors that share equal values.

Finding a frozen value again is several times quicker than building it, and a log of shared events
is small. The caches tell `1` from `True` no better than a dictionary does, so only checked values
may come here.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, ParamSpec, TypeVar, cast

from dragonrules._model import events, pieces

P = ParamSpec("P")
T = TypeVar("T")


def interned(make: Callable[P, T]) -> Callable[P, T]:
    """`make`, remembering its most recent results."""
    return cast("Callable[P, T]", lru_cache(maxsize=4096)(make))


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
