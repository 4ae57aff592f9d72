"""The state that cards leave on a host or a player, read from the fields that declare a `Mark`.

Code that carries, checks, draws or encodes such state asks here, and names no field itself. That
is why a new mark is declared only once.
"""

from collections.abc import Iterator
from typing import Any, Final

import attrs

from dragonrules._model.cards import HIDDEN
from dragonrules._model.fields import fact, unwrapped
from dragonrules._model.pieces import Host, Mark, Player
from dragonrules._model.rules import Rules


def _declared(cls: type) -> dict[str, Mark]:
    marks = {field.name: fact(unwrapped(field.type)[1], Mark) for field in attrs.fields(cls)}
    return {name: mark for name, mark in marks.items() if mark is not None}


# The marks of each class, by the name of their field, in the order of the fields.
MARKS: Final[dict[type, dict[str, Mark]]] = {Host: _declared(Host), Player: _declared(Player)}


def marks_on(piece: Host | Player) -> dict[str, Any]:
    """The marks that a host or a player has now, with their values."""
    return {name: value for name in MARKS[type(piece)] if (value := getattr(piece, name))}


def possible_marks(cls: type, rules: Rules) -> list[str]:
    """The marks of `Host` or of `Player` that some card of these rules can cause."""
    return [name for name, mark in MARKS[cls].items() if any(map(mark.caused_by, rules.cards))]


def impossible_marks(piece: Host | Player, rules: Rules) -> Iterator[tuple[str, str]]:
    """Each mark on the piece that no game under these rules could put there, with the reason."""
    for name in marks_on(piece):
        mark = MARKS[type(piece)][name]
        if not any(map(mark.caused_by, rules.cards)):
            yield name, f"no card of these rules can {mark.deed}"
        elif isinstance(piece, Host) and mark.carried_by is not None:
            carriers = [card.kind for card in rules.cards if mark.carried_by(card)]
            if piece.card not in (*carriers, HIDDEN):
                yield name, f"host {piece.id} holds no card that can be {name.replace('_', ' ')}"


def without_card(host: Host) -> Host:
    """The host once its card has left, and with it all that belonged to the card."""
    gone: dict[str, Any] = {
        name: attrs.fields_dict(Host)[name].default
        for name, mark in MARKS[Host].items()
        if mark.carried_by
    }
    return attrs.evolve(host, card=None, counter=None, seen_by=(), **gone)
