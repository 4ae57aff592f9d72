"""Losing cards from a hand, and the choices that this asks for."""

from dragonrules._model.pieces import ACTION, CHOICE, Choice
from dragonrules._position.book import SIZE
from dragonrules._position.draft import Draft
from dragonrules._position.interned import a_choice


def force_discard(draft: Draft, victim: int, amount: int, cause: str) -> None:
    """R21. Only the size of the hand, which is public, decides whether to ask (D10)."""
    if draft.hands[victim] & SIZE > amount:
        _ask(draft, a_choice("discard", victim, victim, amount, cause))
    else:
        for card in draft.hand(victim):
            draft.discard_card(victim, card, "forced")


def take_from_hand(draft: Draft, thief: int, victim: int, amount: int, cause: str) -> None:
    """R20, and D10 as for a discard."""
    if draft.hands[victim] & SIZE > amount:
        if draft.book.rules.stealing == "open":
            draft.show_hand(victim, thief)
        _ask(draft, a_choice("take", thief, victim, amount, cause))
    else:
        for card in draft.hand(victim):
            draft.take_card(victim, card, thief)


def answer_discard(draft: Draft, card: str) -> None:
    """One card of a discard choice."""
    choice = draft.choice
    assert choice is not None
    draft.discard_card(choice.seat, card, "forced")
    _one_less(draft, choice)


def answer_take(draft: Draft, position: int) -> None:
    """One card of a take choice."""
    choice = draft.choice
    assert choice is not None
    hand = draft.hands[choice.source]
    if draft.book.rules.stealing == "blind":
        # D9: the hand is cut at a secret place before each pick. Every position then holds a
        # different card, and any card is as likely at one position as at another.
        size = hand & SIZE
        position = (position + draft.random_below(size)) % size
    draft.take_card(choice.source, draft.book.card_at(hand, position), choice.seat)
    _one_less(draft, choice)


def close_choice(draft: Draft) -> None:
    """Back to the Action phase, the only one in which a choice can open."""
    draft.choice = None
    draft.phase = ACTION
    draft.to_act = draft.current


def _ask(draft: Draft, choice: Choice) -> None:
    draft.choice = choice
    draft.phase = CHOICE
    draft.to_act = choice.seat


def _one_less(draft: Draft, choice: Choice) -> None:
    left = choice.remaining - 1
    if left:
        draft.choice = a_choice(choice.kind, choice.seat, choice.source, left, choice.card)
    else:
        close_choice(draft)
