"""A rule set, indexed once for play."""

from collections.abc import Callable
from functools import lru_cache, partial
from typing import Final

from dragonrules._model.actions import Action, Discard, Incubate, Play, PlayHaystack
from dragonrules._model.cards import Card, CardType, aim_of
from dragonrules._model.effects import Aim, Effect
from dragonrules._model.memo import Memo
from dragonrules._model.rules import Rules

_PLAY_HAYSTACK: Final = PlayHaystack()


def _move(kind: str, aim: Aim, target: int) -> Action:
    if aim == "table":
        return _PLAY_HAYSTACK
    if aim == "free_host":
        return Incubate(kind, target)
    if aim == "their_hand":
        return Play(kind, target=target)
    return Play(kind) if aim == "nothing" else Play(kind, host=target)


class Entry:
    """One kind of card, with its actions ready to be listed."""

    __slots__ = ("aim", "discard", "effects", "kind", "moves", "type")

    def __init__(self, card: Card) -> None:
        self.kind: str = card.kind
        self.type: CardType = card.type
        self.aim: Aim = aim_of(card)
        self.effects: tuple[Effect, ...] = card.effects
        self.discard: Action = Discard(card.kind)
        move: Callable[[int], Action] = partial(_move, self.kind, self.aim)
        self.moves: dict[int, Action] = Memo(move, most=256)


class Book:
    """A rule set and its cards by kind."""

    __slots__ = ("entries", "rules")

    def __init__(self, rules: Rules) -> None:
        self.rules: Rules = rules
        self.entries: dict[str, Entry] = {card.kind: Entry(card) for card in rules.cards}


@lru_cache(maxsize=32)
def book_of(rules: Rules) -> Book:
    """The book of that rule set, shared by all its games."""
    return Book(rules)
