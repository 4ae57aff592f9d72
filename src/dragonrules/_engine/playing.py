"""Playing a card from the hand. Any of these gives up the second draw (R8)."""

from dragonrules._engine.draft import Draft
from dragonrules._engine.effects import queue
from dragonrules._model.actions import Incubate, Play
from dragonrules._model.book import Entry
from dragonrules._model.pieces import ACTION
from dragonrules._model.rules import incubation_time


def is_misplay(card: Entry, action: Incubate | Play) -> bool:
    """R22: only eggs and traps are incubated, and only actions are played."""
    if type(action) is Incubate:
        return card.aim != "free_host"
    return card.type != "action"


def play_haystack(draft: Draft) -> None:
    """R12."""
    draft.phase = ACTION
    draft.haystack_played = True
    draft.place_haystack(draft.current)


def incubate(draft: Draft, action: Incubate) -> None:
    """R14, always with a fresh counter (D8)."""
    if _penalised(draft, action):
        return
    seat = draft.current
    host = draft.host(seat, action.host)
    assert host is not None
    draft.incubate(seat, action.card, host, incubation_time(draft.book.rules, len(draft.hands)))


def play(draft: Draft, action: Play) -> None:
    """R10. The card is discarded before its effects (D5)."""
    if _penalised(draft, action):
        return
    seat, host = draft.current, action.host
    target = action.target if host is None else draft.owner_of(host)
    draft.play_card(seat, action.card, target, host)
    queue(draft, action.card, seat, None if target == seat else target, host)


def _penalised(draft: Draft, action: Incubate | Play) -> bool:
    """Start the Action phase, and take the card if this is a misplay that D12 let through."""
    draft.phase = ACTION
    if is_misplay(draft.book.entries[action.card], action):
        draft.discard_card(draft.current, action.card, "misplay")
        return True
    return False
