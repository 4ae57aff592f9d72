"""The tuner's games. A seat is played by a set of `Prices`, or by a `Style` of a simple rival."""

from random import Random

import dragonrules as dr
from dragonrules._engine.step import advance
from dragonrules._position.state import position_of
from dragonrules.bots._policy import policy_move
from dragonrules.bots._prices import Prices
from dragonrules.bots._random import MODULUS, next_state
from tests.benchmarks.league import Rival, random_style

# A game is given up after this turn.
LAST_TURN = 300


def deal(players, random):
    """A new game, and a random state for the policy."""
    seed = int(random.integers(1, MODULUS))
    return position_of(dr.new_game(players, seed=f"tuning:{seed}")), seed


def draw_rival(sparring, simple_rivals, random):
    """What plays the other seats in one game. `simple_rivals` is the chance of a random style."""
    if random.random() < simple_rivals:
        return random_style(Random(int(random.integers(MODULUS))))
    return sparring


def move_of(player, table, random_state):
    if isinstance(player, Prices):
        return policy_move(table, player, random_state)
    return Rival(player, random_state)(dr.view(dr.State(table), table.to_act))


def play_out(table, players, seed, last_turn):
    """Play until `last_turn` is over. With one seed, two playouts share most of their luck."""
    turn = None
    while table.to_act is not None and table.turn <= last_turn:
        if table.turn != turn:
            turn, random_state = table.turn, seed + table.turn
        random_state = next_state(random_state % (MODULUS - 1) + 1)
        table = advance(table, move_of(players[table.to_act], table, random_state))
    return table
