"""Playing a full table on by the rules of thumb."""

from dragonrules._engine.step import advance
from dragonrules._position.table import FullTable
from dragonrules.bots._judgement import LUCK, next_luck, sensible_move
from dragonrules.bots._prices import Prices


def play_on(world: FullTable, prices: list[Prices], luck: int, last_turn: int) -> FullTable:
    """The table once that turn is over, or the game. Each seat has its prices.

    A turn's luck does not depend on the turns before it, so two lines of play meet the same.
    """
    turn, roll = -1, luck
    while (seat := world.to_act) is not None and world.turn <= last_turn:
        if world.turn != turn:
            turn = world.turn
            roll = luck + turn
        roll = next_luck(roll % (LUCK - 1) + 1)
        world = advance(world, sensible_move(world, prices[seat], roll))
    return world
