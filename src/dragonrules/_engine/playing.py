"""Playing a card from the hand. Any of these gives up the second draw (R8)."""

from dragonrules._engine.effects import queue
from dragonrules._model.actions import Incubate, Play
from dragonrules._model.pieces import ACTION
from dragonrules._model.rules import incubation_time
from dragonrules._position.draft import Draft


def play_haystack(draft: Draft) -> None:
    """R12."""
    draft.phase = ACTION
    draft.haystack_played = True
    draft.place_haystack(draft.current)


def incubate(draft: Draft, action: Incubate) -> None:
    """R14, always with a fresh counter (D8)."""
    draft.phase = ACTION
    seat = draft.current
    host = draft.yards[seat].host(action.host)
    draft.incubate(seat, action.card, host, incubation_time(draft.book.rules, len(draft.hands)))


def play(draft: Draft, action: Play) -> None:
    """R10. The card is discarded before its effects (D5)."""
    draft.phase = ACTION
    seat, host = draft.current, action.host
    target = action.target if host is None else draft.owner_of(host)
    draft.play_card(seat, action.card, target, host)
    queue(draft, action.card, seat, None if target == seat else target, host)


def misplay(draft: Draft, card: str) -> None:
    """R22, where D12 lets it apply."""
    draft.phase = ACTION
    draft.discard_card(draft.current, card, "misplay")
