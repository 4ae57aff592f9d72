"""Train further the network by which SearchBot judges a position, and write `bots/_network.py`.

    python -m tests.benchmarks.fit_outlook COLUMN [GAMES [RATE]]

The column is 0 for two players, 1 for three or four, and 2 for more. It is TD(lambda) on the
position at the start of each turn, in games between `HeuristicBot`s. Some moves are random, so that
the positions that a search runs into are covered too. Run it on the compiled package.
"""

import random
import sys
import textwrap

import numpy as np

import dragonrules as dr
from dragonrules.bots import HeuristicBot
from dragonrules.bots._value_network import _UNITS, inputs
from tests.benchmarks.tune_prices import DECKS, PLAYERS, SOURCE

RANDOM_MOVES, LAMBDA = 0.06, 0.6


def write(networks):
    lines = [
        '"""The weights of `_outlook.py`. `tests/benchmarks/fit_outlook.py` writes this file."""',
        "",
        "NETWORKS = (",
    ]
    for units in networks:
        rows = [textwrap.fill(" ".join(f"{x:.3f}" for x in unit), 100) for unit in units]
        lines += ['    """', "\n\n".join(rows), '""",']
    SOURCE.with_name("_network.py").write_text("\n".join([*lines, ")", ""]))


def game(column, dice):
    """The inputs at the start of each turn, and the winner."""
    state = dr.new_game(dice.choice(PLAYERS[column]), rules=dice.choice(DECKS))
    bot, positions = HeuristicBot(), []
    while state.to_act is not None and state.turn < 300:
        if state.turn > len(positions):
            positions.append(inputs(state._table))
        view = dr.view(state, state.to_act)
        at_random = dice.random() < RANDOM_MOVES
        state = dr.apply(state, dice.choice(view.legal_actions) if at_random else bot(view))
    return np.array(positions), state.winner


def learn(units, positions, winner, rate):
    """One step on one game. Gives the log loss before it."""
    hidden = np.maximum(positions @ units[:, 1:].T, 0)
    odds = np.exp(hidden @ units[:, 0])
    chances = odds / odds.sum(axis=1, keepdims=True)
    errors, target = np.empty_like(chances), np.eye(chances.shape[1])[winner]
    for turn in reversed(range(len(chances))):
        errors[turn] = target - chances[turn]
        target = LAMBDA * target + (1 - LAMBDA) * chances[turn]
    inner = errors[..., None] * (hidden > 0) * units[:, 0]
    units[:, 1:] += rate * np.einsum("tsu,tsi->ui", inner, positions)
    units[:, 0] += rate * np.einsum("ts,tsu->u", errors, hidden)
    return -np.log(chances[:, winner]).mean()


def main(column, games=100_000, rate=0.002):
    column, games, dice, losses = int(column), int(games), random.Random(), []
    networks = [np.array(units) for units in _UNITS]
    for number in range(games):
        positions, winner = game(column, dice)
        if winner is not None:
            step = float(rate) * (1 - number / games)
            losses.append(learn(networks[column], positions, winner, step))
    print("log loss by quarter:", *(f"{part.mean():.3f}" for part in np.array_split(losses, 4)))
    write(networks)


if __name__ == "__main__":
    main(*sys.argv[1:])
