"""Verbs on hands and piles. Only sizes, which are public, decide whether to ask (D10)."""

from collections.abc import Callable
from typing import Final

from dragonrules._engine import forest
from dragonrules._model.clauses import Clause
from dragonrules._model.verbs import EffectName
from dragonrules._position.draft import Draft
from dragonrules._position.pending import Question

SeatVerb = Callable[[Draft, Clause, int, int], None]


def draw(draft: Draft, clause: Clause, user: int, subject: int) -> None:
    forest.draw(draft, subject, clause.amount)


def discard(draft: Draft, clause: Clause, user: int, subject: int) -> None:
    """R21."""
    if draft.hand_size(subject) > clause.amount:
        draft.ask(Question("discard", subject, subject, clause.amount, clause.card))
    else:
        for card in draft.hand(subject):
            draft.discard_card(subject, card)


def take(draft: Draft, clause: Clause, user: int, subject: int) -> None:
    """R20."""
    if draft.hand_size(subject) > clause.amount:
        if draft.index.open_stealing:  # D9
            draft.show_hand(subject, user)
        draft.ask(Question("take", user, subject, clause.amount, clause.card))
    else:
        for card in draft.hand(subject):
            draft.take_card(subject, card, user)


ON_HANDS: Final[dict[EffectName, SeatVerb]] = {
    "draw": draw,
    "discard": discard,
    "take": take,
}
