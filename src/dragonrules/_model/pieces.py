"""The parts of a position, as states and views show them."""

from enum import StrEnum
from typing import Annotated, Literal, final

import attrs

from dragonrules._model.effects import Amount, Effect
from dragonrules._model.fields import (
    Cards,
    Count,
    CounterValue,
    HostId,
    Longest,
    Seat,
)
from dragonrules._model.limits import MAX_PLAYERS
from dragonrules._model.verbs import HostKind

ChoiceKind = Literal["discard", "take"]


class Phase(StrEnum):
    """What kind of decision the game waits for. Update needs none, so it is not a phase here.

    Attributes:
        SEARCH: Two cards are drawn and none is played: `DrawMore` is still open.
        ACTION: A card has been played in this turn.
        CHOICE: An effect waits for a `Discard` or a `Take`, perhaps from another seat.
        OVER: The game has ended.
    """

    SEARCH = "search"
    ACTION = "action"
    CHOICE = "choice"
    OVER = "over"


@final
@attrs.frozen
class Host:
    """A haystack or a dragon on the table, with the card under it.

    Attributes:
        id: From 1, in order of arrival, across all seats.
        kind: `"haystack"` or `"dragon"`.
        card: The incubating card, `HIDDEN` to a seat that cannot see it, or `None` when free.
        counter: From 1 to 3, or `None` when free.
        seen_by: The seats that peeked at this card, sorted. It is public.
    """

    id: HostId
    kind: HostKind
    card: str | None = None
    counter: CounterValue | None = None
    seen_by: Annotated[tuple[Seat, ...], Longest(MAX_PLAYERS)] = ()


@final
@attrs.frozen
class Player:
    """One seat's cards and hosts.

    Attributes:
        hand: Sorted. In another seat's view it is one `HIDDEN` per card.
        hosts: Haystacks and dragons, by id.
        dragons: How many of the hosts are dragons.
        resigned: Whether the player has left.
    """

    hand: Cards
    hosts: tuple[Host, ...]
    dragons: Count
    resigned: bool


@final
@attrs.frozen
class Choice:
    """A question that an effect has put to a player. All of it is public.

    Attributes:
        kind: `"discard"`, answered by `Discard`, or `"take"`, answered by `Take`.
        seat: Who chooses.
        source: Whose hand the cards leave.
        remaining: How many cards are still to be chosen.
        card: The action or trap that caused it.
    """

    kind: ChoiceKind
    seat: Seat
    source: Seat
    remaining: Amount
    card: str


@final
@attrs.frozen
class Waiting:
    """An effect that is yet to resolve. All of it is public.

    Attributes:
        effect: What will happen.
        card: The action or trap that caused it.
        user: The action's player or the trap's owner.
        victim: The targeted opponent or the intruder, or `None` where there is none.
        host: The host that the action was aimed at, or `None` where there is none.
    """

    effect: Effect
    card: str
    user: Seat
    victim: Seat | None
    host: HostId | None
