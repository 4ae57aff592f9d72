"""A rule set, indexed once for play, and the hands that are made of its cards.

A hand is one integer. Its lowest bits count its cards, and above them each kind has a field that
counts its copies. To gain or lose a card is to add or subtract that kind's `unit`. A hand that
cannot be seen keeps only its size.
"""

from collections.abc import Iterable
from functools import lru_cache
from typing import Final

from dragonrules._model.actions import Action, Discard, Incubate, Play, PlayHaystack
from dragonrules._model.cards import HIDDEN, Card, CardType, aim_of
from dragonrules._model.effects import Aim, Effect
from dragonrules._model.limits import MAX_PLAYERS
from dragonrules._model.rules import Rules
from dragonrules._position.interned import interned

Hand = int

# `hand & SIZE` is the number of cards. It must have room for the largest rule set.
SIZE: Final = 0x3FFF

# Actions are built ahead for the host ids below this, which few games get past.
READY: Final = 64

_SHELF: Final = 9


def _action_for(kind: str, aim: Aim, target: int) -> Action:
    """The action that sends a card to one of its targets."""
    if aim == "table":
        return PlayHaystack()
    if aim == "free_host":
        return Incubate(kind, target)
    if aim == "their_hand":
        return Play(kind, target=target)
    return Play(kind) if aim == "nothing" else Play(kind, host=target)


action_for: Final = interned(_action_for)


class Entry:
    """One kind of card: its field in a hand, and its actions ready to be listed."""

    __slots__ = ("aim", "discard", "effects", "kind", "mask", "ready", "shift", "type", "unit")

    def __init__(self, card: Card, shift: int) -> None:
        self.kind: str = card.kind
        self.type: CardType = card.type
        self.aim: Aim = aim_of(card)
        self.effects: tuple[Effect, ...] = card.effects
        self.shift: int = shift
        self.mask: int = (1 << card.count.bit_length()) - 1
        self.unit: int = (1 << shift) + 1
        self.discard: Action = Discard(card.kind)
        count = {"nothing": 1, "table": 1, "their_hand": MAX_PLAYERS}.get(self.aim, READY)
        self.ready: list[Action] = [action_for(card.kind, self.aim, n) for n in range(count)]

    def copies_in(self, hand: Hand) -> int:
        """How many cards of this kind the hand holds."""
        return (hand >> self.shift) & self.mask


class Shelf:
    """A few kinds, with the list for each subset of them, by the subset's spare bits.

    All are made ahead. Views share the book, and a cache would tell them of other seats' hands.
    """

    __slots__ = ("spares", "subsets")

    def __init__(self, entries: list[Entry]) -> None:
        self.spares: int = 0
        self.subsets: dict[int, list[Entry]] = {0: []}
        for entry in entries:
            spare = (entry.mask + 1) << entry.shift
            self.spares |= spare
            for bits, subset in list(self.subsets.items()):
                self.subsets[bits | spare] = subset + [entry]


class Book:
    """A rule set and its cards by kind."""

    __slots__ = ("_fields", "_first", "_others", "entries", "rules")

    def __init__(self, rules: Rules) -> None:
        self.rules: Rules = rules
        self.entries: dict[str, Entry] = {}
        self._fields: int = 0
        shift = SIZE.bit_length()
        for card in rules.cards:
            entry = self.entries[card.kind] = Entry(card, shift)
            self._fields |= entry.mask << shift
            shift += entry.mask.bit_length() + 1
        entries = list(self.entries.values())
        shelves = [Shelf(entries[n : n + _SHELF]) for n in range(0, len(entries), _SHELF)]
        self._first: Shelf = shelves[0]
        self._others: list[Shelf] = shelves[1:]

    def kinds_in(self, hand: Hand) -> list[Entry]:
        """The kinds that the hand holds, sorted. The list is only lent."""
        # Filling a field that is not empty carries into the spare bit above it.
        filled = hand + self._fields
        kinds = self._first.subsets[filled & self._first.spares]
        for shelf in self._others:
            kinds = kinds + shelf.subsets[filled & shelf.spares]
        return kinds

    def holds(self, hand: Hand, kind: str) -> bool:
        """Whether the hand has a card of that kind, which need not exist."""
        return kind in self.entries and self.entries[kind].copies_in(hand) > 0

    def card_at(self, hand: Hand, position: int) -> str:
        """The card at that place in the sorted hand."""
        for entry in self.kinds_in(hand):
            position -= (hand >> entry.shift) & entry.mask
            if position < 0:
                break
        return entry.kind

    def cards_in(self, hand: Hand) -> tuple[str, ...]:
        """The hand's cards, sorted."""
        if hand <= SIZE:
            return (HIDDEN,) * hand
        cards: list[str] = []
        for entry in self.kinds_in(hand):
            cards += [entry.kind] * entry.copies_in(hand)
        return tuple(cards)

    def hand_of(self, cards: Iterable[str]) -> Hand:
        """The hand of these cards, which the rule set must have, or which are all `HIDDEN`."""
        return sum([1 if card == HIDDEN else self.entries[card].unit for card in cards])


@lru_cache(maxsize=32)
def book_of(rules: Rules) -> Book:
    """The book of that rule set, shared by all its games."""
    return Book(rules)
