"""Playouts: the policy plays every seat of a world, in which all cards are known."""

import time
from math import inf
from typing import Final

from dragonrules._engine.step import advance
from dragonrules._position.table import FullTable
from dragonrules.bots._policy import policy_move
from dragonrules.bots._prices import Prices, prices_for
from dragonrules.bots._random import MODULUS, next_state
from dragonrules.bots._value_network import chance_to_win

# The value network does not see missed turns, so a playout may last this many more rounds until
# they are over. It was chosen by judgement.
_ROUNDS_FOR_SKIPS: Final = 2


def play_out(
    world: FullTable, prices: list[Prices], seed: int, last_turn: int, deadline: float = inf
) -> FullTable:
    """Play until `last_turn` is over, the game ends or the time is up. `prices` is by seat.

    Each turn starts its random numbers afresh from the seed. Two playouts with one seed then stay
    alike after a turn of different length, which takes noise out of comparing them.
    """
    turn, random_state = -1, seed
    while (seat := world.to_act) is not None and world.turn <= last_turn:
        if _is_past(deadline):
            break
        if world.turn != turn:
            turn = world.turn
            random_state = seed + turn
        random_state = next_state(random_state % (MODULUS - 1) + 1)
        world = advance(world, policy_move(world, prices[seat], random_state))
    return world


def chance_after_a_round(
    world: FullTable, seat: int, first_turn: int, seed: int, deadline: float
) -> float | None:
    """The seat's chance to win one round after `first_turn` began, or `None` if time runs out."""
    players = len(world.playing)
    prices = [prices_for(players)] * world.seats()
    last_turn = first_turn + players - 1
    world = play_out(world, prices, seed, last_turn, deadline)
    for _ in range(_ROUNDS_FOR_SKIPS):
        if any(marks.skips for marks in world.marks):
            last_turn += players
            world = play_out(world, prices, seed, last_turn, deadline)
    return None if _is_past(deadline) else chance_to_win(world, seat)


def _is_past(deadline: float) -> bool:
    return deadline < inf and time.perf_counter() > deadline
