"""What a player can do."""

from typing import SupportsIndex, final

import attrs

from dragonrules._model.checks import integer, text
from dragonrules._model.errors import RulesError


def _card(value: str) -> str:
    return text(value, "card")


def _optional_card(value: str | None) -> str | None:
    return None if value is None else text(value, "card")


def _host(value: SupportsIndex) -> int:
    return integer(value, "host")


def _optional_host(value: SupportsIndex | None) -> int | None:
    return None if value is None else integer(value, "host")


def _optional_target(value: SupportsIndex | None) -> int | None:
    return None if value is None else integer(value, "target")


def _position(value: SupportsIndex) -> int:
    return integer(value, "position")


def _seat(value: SupportsIndex) -> int:
    return integer(value, "seat")


@final
@attrs.frozen
class DrawMore:
    """Draw two more cards and end the turn. Only before a card has been played (R8)."""


@final
@attrs.frozen
class PlayHaystack:
    """Put a haystack from the hand on the table, once per turn (R12, R13)."""


@final
@attrs.frozen
class Incubate:
    """Put an egg or a trap face down under one of your free hosts (R14).

    Attributes:
        card: The kind of the egg or trap.
        host: The host's id.
    """

    card: str = attrs.field(converter=_card)
    host: int = attrs.field(converter=_host)


@final
@attrs.frozen
class Play:
    """Play an action card, with a `target` or a `host` if it needs one, never both.

    Attributes:
        card: The kind of the action card.
        target: The opponent's seat, if the card is played on an opponent.
        host: The host's id, if the card aims at a host or at the card under it.
    """

    card: str = attrs.field(converter=_card)
    target: int | None = attrs.field(default=None, converter=_optional_target)
    host: int | None = attrs.field(default=None, converter=_optional_host)


@final
@attrs.frozen
class EndTurn:
    """End the turn. Playing no card at all is allowed (R10)."""


@final
@attrs.frozen
class Discard:
    """Answer a discard choice with one card (R21).

    Attributes:
        card: The kind to give up.
    """

    card: str = attrs.field(converter=_card)


@final
@attrs.frozen
class Take:
    """Answer a take choice with one position of the other hand (R20, D9).

    Attributes:
        position: From 0. It says nothing about the card, unless stealing is open: then it
            indexes the sorted hand.
    """

    position: int = attrs.field(converter=_position)


@final
@attrs.frozen
class Choose:
    """Answer a host, give or recover choice. It has exactly one of its fields.

    Attributes:
        host: The host's id, for a host choice.
        card: The kind to give from the hand, or to recover from the discard pile.
    """

    host: int | None = attrs.field(default=None, converter=_optional_host)
    card: str | None = attrs.field(default=None, converter=_optional_card)

    def __attrs_post_init__(self) -> None:
        if (self.host is None) == (self.card is None):
            raise RulesError("Choose takes exactly one of host and card")


@final
@attrs.frozen
class Resign:
    """Leave the game, at any moment (D14). It is never listed as legal.

    Attributes:
        seat: Who leaves.
    """

    seat: int = attrs.field(converter=_seat)


Action = DrawMore | PlayHaystack | Incubate | Play | EndTurn | Discard | Take | Resign | Choose
"""Anything that `apply` takes."""


def card_of(action: Action) -> str | None:
    """The kind of card that the action names, if it names one."""
    if isinstance(action, Incubate | Play | Discard | Choose):
        return action.card
    return "haystack" if isinstance(action, PlayHaystack) else None
