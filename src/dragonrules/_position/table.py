"""The compact position behind states and views.

These are plain classes, which mypyc can compile. Only the code that has just made one may write
to it. From then on it never changes, so later positions share its parts.
"""

from collections.abc import Iterable
from typing import Any

from dragonrules._model.actions import Action
from dragonrules._model.pieces import Choice, Phase, Player, Waiting
from dragonrules._position.book import Book, Hand
from dragonrules._position.yard import Yard

# `(top card, the pile below)`, or `()`: a discard then costs the same however high the pile is.
# Python frees a nest of tuples or lists without recursion, but must never compare or pickle one.
Pile = tuple[Any, ...]

# `[the log before, action, *events]`, one link per step. The first is `[[], None, *events]`.
Log = list[Any]


class Table:
    """What lies on the table. In a view's copy, `hands` and `yards` hold only what is seen."""

    __slots__ = (
        "book",
        "choice",
        "current",
        "deck_size",
        "discard",
        "hands",
        "haystack_played",
        "listed",
        "next_host",
        "phase",
        "resigned",
        "step",
        "to_act",
        "turn",
        "waiting",
        "winner",
        "yards",
    )

    hands: list[Hand]
    yards: list[Yard]
    # The legal actions, once somebody has asked for them.
    listed: tuple[Action, ...]

    book: Book
    resigned: tuple[bool, ...]
    deck_size: int
    discard: Pile
    phase: Phase
    current: int
    to_act: int | None
    turn: int
    step: int
    haystack_played: bool
    choice: Choice | None
    waiting: tuple[Waiting, ...]
    next_host: int
    winner: int | None

    def copy_public(self, source: "Table") -> None:
        """Take over the facts that everybody may see (D11), and no others."""
        self.listed = ()
        self.book = source.book
        self.resigned = source.resigned
        self.deck_size = source.deck_size
        self.discard = source.discard
        self.phase = source.phase
        self.current = source.current
        self.to_act = source.to_act
        self.turn = source.turn
        self.step = source.step
        self.haystack_played = source.haystack_played
        self.choice = source.choice
        self.waiting = source.waiting
        self.next_host = source.next_host
        self.winner = source.winner

    def seats(self) -> int:
        """How many seats the game has, counting those who have resigned."""
        return len(self.hands)

    def owner_of(self, host_id: int) -> int | None:
        """The seat that has the host with that id, if one has."""
        seat = 0
        for yard in self.yards:
            if host_id in yard.ids:
                return seat
            seat += 1
        return None

    def hand(self, seat: int) -> tuple[str, ...]:
        """The seat's cards, sorted."""
        return self.book.cards_in(self.hands[seat])

    def players(self) -> tuple[Player, ...]:
        """The seats as users see them."""
        return tuple(
            [
                Player(self.hand(seat), tuple(yard.hosts), yard.dragons(), self.resigned[seat])
                for seat, yard in enumerate(self.yards)
            ]
        )


class Position(Table):
    """A table with its secrets and its history."""

    __slots__ = ("log", "origin", "random_counter", "random_key", "shuffled")

    # The deck as it was last shuffled, top first. Its last `deck_size` cards are still there.
    shuffled: tuple[str, ...]
    random_key: bytes
    random_counter: int
    log: Log
    # The earliest position that the log reaches, or `None` if this is it.
    origin: "Position | None"

    def deck(self) -> tuple[str, ...]:
        """The deck, top first."""
        return self.shuffled[len(self.shuffled) - self.deck_size :]

    def earliest(self) -> "Position":
        """The position at which the history starts."""
        origin = self.origin
        return self if origin is None else origin


def piled(cards: Iterable[str], pile: Pile = ()) -> Pile:
    """The pile with these cards put on it, one by one."""
    for card in cards:
        pile = (card, pile)
    return pile


def unpiled(pile: Pile) -> list[str]:
    """The cards of a pile, top last."""
    cards: list[str] = []
    while pile:
        cards.append(pile[0])
        pile = pile[1]
    cards.reverse()
    return cards
