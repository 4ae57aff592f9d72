"""Losing cards from a hand, and the choices that this asks for."""

from dragonrules._engine.draft import Draft
from dragonrules._model.interned import a_choice
from dragonrules._model.pieces import ACTION, CHOICE, Choice


def force_discard(draft: Draft, victim: int, amount: int, cause: str) -> None:
    """R21. Only the size of the hand, which is public, decides whether to ask (D10)."""
    hand = draft.hands[victim]
    if len(hand) > amount:
        _ask(draft, a_choice("discard", victim, victim, amount, cause))
    else:
        for card in hand:
            draft.discard_card(victim, card, "forced")


def take_from_hand(draft: Draft, thief: int, victim: int, amount: int, cause: str) -> None:
    """R20, and D10 as for a discard."""
    hand = draft.hands[victim]
    if len(hand) > amount:
        if draft.book.rules.stealing == "open":
            draft.show_hand(victim, thief)
        _ask(draft, a_choice("take", thief, victim, amount, cause))
    else:
        for card in hand:
            draft.take_card(victim, card, thief)


def answer_discard(draft: Draft, choice: Choice, card: str) -> None:
    """One card of a discard choice."""
    draft.discard_card(choice.seat, card, "forced")
    _one_less(draft, choice)


def answer_take(draft: Draft, choice: Choice, position: int) -> None:
    """One card of a take choice."""
    hand = draft.hands[choice.source]
    if draft.book.rules.stealing == "blind":
        # D9: the hand is cut at a secret place before each pick. Every position then holds a
        # different card, and any card is as likely at one position as at another.
        position = (position + draft.random_below(len(hand))) % len(hand)
    draft.take_card(choice.source, hand[position], choice.seat)
    _one_less(draft, choice)


def close_choice(draft: Draft) -> None:
    """Back to the Action phase, the only one in which a choice can open."""
    draft.choice = None
    draft.phase = ACTION


def _ask(draft: Draft, choice: Choice) -> None:
    draft.choice = choice
    draft.phase = CHOICE


def _one_less(draft: Draft, choice: Choice) -> None:
    left = choice.remaining - 1
    if left:
        draft.choice = a_choice(choice.kind, choice.seat, choice.source, left, choice.card)
    else:
        close_choice(draft)
