"""A bot that plays by rules of thumb."""

from dragonrules._model.actions import Action
from dragonrules._position.view import View, table_of
from dragonrules.bots._policy import LUCK, sensible_move
from dragonrules.bots._prices import prices_for
from dragonrules.bots._simple import dice, options


class HeuristicBot:
    """Plays at once, by rules of thumb, from the view alone.

    It draws four until a turn is worth playing, baits with traps, counts the cards, and attacks at
    the last moment. It reads effects and not names, so it plays any rule set.

    Args:
        seed: The same seed gives the same moves.
    """

    def __init__(self, seed: int | str | None = None) -> None:
        self._random = dice(seed)

    def __call__(self, view: View) -> Action:
        """The bot's move."""
        options(view)
        table = table_of(view)
        luck = 1 + int(self._random.random() * (LUCK - 1))
        return sensible_move(table, prices_for(len(table.playing)), luck)
