"""A seat's events."""

from typing import Final

from dragonrules._model import events as e
from dragonrules._model.cards import HIDDEN
from dragonrules._model.events import (
    CardIncubated,
    CardPeeked,
    CardsDrawn,
    CardTaken,
    Event,
    HandShown,
)
from dragonrules._position.interned import card_incubated, card_taken, cards_drawn
from dragonrules._position.table import Log

# An event is secret until it is listed here, so a new one cannot leak by being forgotten.
_PUBLIC: Final = frozenset(
    {
        e.GameStarted,
        e.TurnStarted,
        e.TurnEnded,
        e.DeckReshuffled,
        e.HaystackPlayed,
        e.CardPlayed,
        e.CardDiscarded,
        e.CounterChanged,
        e.EggHatched,
        e.TrapExpired,
        e.EggStolen,
        e.EggBroken,
        e.TrapSprung,
        e.HaystackBurned,
        e.PlayerResigned,
        e.GameEnded,
    }
)


def seen_events(log: Log, links: int, seat: int | None) -> tuple[Event, ...]:
    """The events of the log's last `links` links, as that seat saw them."""
    recent = []
    for _ in range(links):
        recent.append(log)
        log = log[0]
    seen: list[Event] = []
    while recent:
        for event in recent.pop()[2:]:
            seen.append(event if type(event) in _PUBLIC else _redacted(event, seat))
    return tuple(seen)


def _redacted(event: Event, seat: int | None) -> Event:
    if type(event) is CardsDrawn:
        if seat == event.seat:
            return event
        return cards_drawn(event.seat, (HIDDEN,) * len(event.cards))
    if type(event) is CardIncubated:
        if seat == event.seat:
            return event
        return card_incubated(event.seat, event.host, HIDDEN, event.counter)
    assert isinstance(event, CardTaken | HandShown | CardPeeked), "say who may see this event"
    if seat in (event.seat, event.by):
        return event
    if isinstance(event, CardTaken):
        return card_taken(event.seat, HIDDEN, event.by)
    if isinstance(event, HandShown):
        return HandShown(event.seat, (HIDDEN,) * len(event.cards), event.by)
    return CardPeeked(event.seat, event.host, HIDDEN, event.by)
