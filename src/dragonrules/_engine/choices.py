"""The answers to a choice, one card at a time."""

from dragonrules._position.draft import Draft
from dragonrules._position.pending import Question


def answer_discard(draft: Draft, choice: Question, card: str) -> None:
    """R21."""
    draft.discard_card(choice.seat, card)
    _one_less(draft, choice)


def answer_take(draft: Draft, choice: Question, position: int) -> None:
    """R20."""
    if not draft.index.open_stealing:
        # D9: the hand is cut at a secret place before each pick. Every position then holds a
        # different card, and any card is as likely at one position as at another.
        size = draft.hand_size(choice.source)
        position = (position + draft.random_below(size)) % size
    draft.take_card(choice.source, draft.card_at(choice.source, position), choice.seat)
    _one_less(draft, choice)


def _one_less(draft: Draft, choice: Question) -> None:
    if choice.remaining > 1:
        draft.ask(choice.one_less())
    else:
        draft.close_choice()
