"""A bot that plays by rules of thumb."""

from dragonrules._model.actions import Action
from dragonrules._position.view import View, table_of
from dragonrules.bots._judgement import sensible_move
from dragonrules.bots._simple import dice, options


class HeuristicBot:
    """Plays as a sensible person would: lays eggs, bluffs with traps, and attacks the leader.

    It reads effects and not names, so it plays any rule set.

    Args:
        seed: The same seed gives the same moves.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = dice(seed)

    def __call__(self, view: View) -> Action:
        """The bot's move."""
        return sensible_move(table_of(view), options(view), self._random)
