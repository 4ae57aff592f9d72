"""The turn: Update, Search, Action (R2)."""

from typing import Final

from dragonrules._engine.ending import end_game
from dragonrules._engine.forest import draw
from dragonrules._engine.hatching import count_down
from dragonrules._model.events import TurnEndReason
from dragonrules._model.pieces import OVER, SEARCH
from dragonrules._position.draft import Draft
from dragonrules._position.interned import turn_ended, turn_started

SEARCH_CARDS: Final = 2


def start_turn(draft: Draft, seat: int) -> None:
    """Update and the first draw, which need no decision."""
    draft.current = seat
    draft.to_act = seat
    draft.turn += 1
    draft.phase = SEARCH
    draft.haystack_played = False
    draft.log.append(turn_started(seat, draft.turn))
    yard = draft.yards[seat]
    if yard.occupied:
        count_down(draft, seat, yard.hosts, 1)  # R3
    if draft.phase is not OVER:  # R6
        draw(draft, seat, SEARCH_CARDS)  # R7


def draw_more(draft: Draft) -> None:
    """R8."""
    draw(draft, draft.current, SEARCH_CARDS)
    end_turn(draft, "drew_more")


def end_turn(draft: Draft, reason: TurnEndReason) -> None:
    """Drop what is left of this turn, and pass to the next seat that is still playing (D1)."""
    seat = draft.current
    draft.choice = None
    draft.waiting = ()
    draft.log.append(turn_ended(seat, reason))
    if draft.turn == draft.book.rules.turn_limit:  # D13
        end_game(draft, None, "turn_limit")
        return
    resigned = draft.resigned
    seat = (seat + 1) % len(resigned)
    while resigned[seat]:
        seat = (seat + 1) % len(resigned)
    start_turn(draft, seat)
