"""Playing a full table on by the rules of thumb."""

import time
from math import inf

from dragonrules._engine.step import advance
from dragonrules._model.actions import Action
from dragonrules._position.table import FullTable
from dragonrules.bots._policy import LUCK, next_luck, sensible_move
from dragonrules.bots._prices import Prices, prices_for
from dragonrules.bots._value_network import chance_to_win


def play_on(
    world: FullTable, prices: list[Prices], luck: int, last_turn: int, deadline: float = inf
) -> FullTable:
    """The table once that turn is over, or the game, or the time. Each seat has its prices.

    A turn's luck does not depend on the turns before it, so two lines of play meet the same.
    """
    turn, roll = -1, luck
    while (seat := world.to_act) is not None and world.turn <= last_turn:
        if deadline < inf and time.perf_counter() > deadline:
            break
        if world.turn != turn:
            turn = world.turn
            roll = luck + turn
        roll = next_luck(roll % (LUCK - 1) + 1)
        world = advance(world, sensible_move(world, prices[seat], roll))
    return world


def try_move(world: FullTable, move: Action, luck: int, deadline: float) -> float | None:
    """The mover's chance a round later, or `None` if the time runs out."""
    mover, players = world.to_act, len(world.playing)
    assert mover is not None
    prices = [prices_for(players)] * world.seats()
    last_turn = world.turn + players - 1
    world = play_on(advance(world, move), prices, luck, last_turn, deadline)
    # The outlook knows nothing of turns to be missed, so up to two more rounds play them out.
    for _ in range(2):
        if any(world.skips):
            last_turn += players
            world = play_on(world, prices, luck, last_turn, deadline)
    if deadline < inf and time.perf_counter() > deadline:
        return None
    return chance_to_win(world, mover)
