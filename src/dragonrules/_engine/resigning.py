"""Leaving the game (D14)."""

from dragonrules._engine.choices import close_choice
from dragonrules._engine.ending import end_game
from dragonrules._engine.turn import end_turn
from dragonrules._position.draft import Draft


def resign(draft: Draft, seat: int) -> None:
    """The seat's cards are discarded, and nothing waits for it any longer."""
    draft.clear_seat(seat)
    if draft.resigned.count(False) == 1:
        end_game(draft, draft.resigned.index(False), "last_player")
    elif seat == draft.current:
        end_turn(draft, "resigned")
    else:
        choice = draft.choice
        if choice is not None and seat in (choice.seat, choice.source):
            close_choice(draft)
        draft.waiting = tuple(
            [
                waiting
                for waiting in draft.waiting
                if waiting.effect.do == "end_turn" or seat not in (waiting.user, waiting.victim)
            ]
        )
