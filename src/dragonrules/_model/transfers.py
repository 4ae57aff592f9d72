"""Which cards each event moves, and from where to where."""

from typing import Final, assert_never

from dragonrules._model import events as e
from dragonrules._model.cards import DRAGON, HAYSTACK, HIDDEN
from dragonrules._model.checks import wrong_type
from dragonrules._model.events import Event
from dragonrules._model.frames import Place, Transfer

DECK: Final = Place("deck")
DISCARD: Final = Place("discard")
SUPPLY: Final = Place("supply")


def transfers(event: Event) -> tuple[Transfer, ...]:
    """The cards that the event moves, in order. Empty if nothing moves.

    One routine that moves cards between places can therefore animate every event, those of later
    releases too. A hatching gives two transfers: the egg to the discard pile, then a dragon from
    the supply. A resignation gives one from the zone `"seat"`, perhaps without cards, which
    empties that seat, dragons included.

    Examples:
        >>> import dragonrules as dr
        >>> (move,) = dr.transfers(dr.CardsDrawn(seat=1, cards=("egg",)))
        >>> move.cards, move.source.zone, move.target
        (('egg',), 'deck', Place(zone='hand', seat=1, host=None))
    """
    check_is_event(event, "event")
    match event:
        case e.CardsDrawn(seat, cards):
            return (Transfer(cards, DECK, Place("hand", seat)),)
        case e.DeckReshuffled(size):
            return (Transfer((HIDDEN for _ in range(size)), DISCARD, DECK),)
        case e.HaystackPlayed(seat, host):
            return _one(HAYSTACK, Place("hand", seat), Place("table", seat, host))
        case e.CardIncubated(seat, host, card):
            return _one(card, Place("hand", seat), Place("under", seat, host))
        case e.CardPlayed(seat, card) | e.CardDiscarded(seat, card):
            return _one(card, Place("hand", seat), DISCARD)
        case e.CardTaken(seat, card, by):
            return _one(card, Place("hand", seat), Place("hand", by))
        case e.CardRecovered(seat, card):
            return _one(card, DISCARD, Place("hand", seat))
        case e.EggHatched(seat, host, dragon, card):
            shell = _one(card, Place("under", seat, host), DISCARD)
            return shell + _one(DRAGON, SUPPLY, Place("table", seat, dragon))
        case e.EggStolen(seat, host, by, card):
            return _one(card, Place("under", seat, host), Place("hand", by))
        case (
            e.EggBroken(seat, host, _, card)
            | e.TrapExpired(seat, host, card)
            | e.TrapSprung(seat, host, card)
            | e.TrapDiscarded(seat, host, card)
        ):
            return _one(card, Place("under", seat, host), DISCARD)
        case e.HaystackBurned(seat, host):
            return _one(HAYSTACK, Place("table", seat, host), DISCARD)
        case e.HostStolen(seat, host, kind, by):
            return _one(kind, Place("table", seat, host), Place("table", by, host))
        case e.DragonScared(seat, host):
            return _one(DRAGON, Place("table", seat, host), SUPPLY)
        case e.PlayerResigned(seat, cards):
            return (Transfer(cards, Place("seat", seat), DISCARD),)
        case e.GameStarted() | e.TurnStarted() | e.TurnEnded() | e.GameEnded():
            return ()
        case e.HandShown() | e.CardPeeked() | e.DeckSeen() | e.CounterChanged() | e.EggResisted():
            return ()
        case e.HostShielded() | e.ShieldEnded() | e.SkipsAdded() | e.TurnSkipped():
            return ()
    assert_never(event)


def check_is_event(value: object, what: str) -> None:
    """Refuse an argument that is no event."""
    if not isinstance(value, Event):
        raise wrong_type(what, "an event, from events() or event_from_dict", value)


def _one(card: str, source: Place, target: Place) -> tuple[Transfer, ...]:
    return (Transfer((card,), source, target),)
