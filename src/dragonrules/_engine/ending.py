"""The end of the game."""

from dragonrules._model.events import GameEnded, GameEndReason
from dragonrules._model.pieces import OVER
from dragonrules._position.draft import Draft


def end_game(draft: Draft, winner: int | None, reason: GameEndReason) -> None:
    """Whatever was waiting is dropped, and the turn stays as it was."""
    draft.phase = OVER
    draft.to_act = None
    draft.winner = winner
    draft.choice = None
    draft.waiting = ()
    draft.log.append(GameEnded(winner, reason))
