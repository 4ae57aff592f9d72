"""Fit the weights by which SearchBot judges a position, and print them.

    python -m tests.benchmarks.fit_outlook

It is a logistic regression of the winner on the position at the start of each turn. One move in
ten is random, so that the positions that a search runs into are covered too.
"""

import random

import numpy as np

import dragonrules as dr
from dragonrules.bots import HeuristicBot
from dragonrules.bots._outlook import features

GAMES = 8000


def samples(game):
    dice, bot = random.Random(game), HeuristicBot(game)
    state, turn, rows = dr.new_game(2, seed=game), 0, []
    while (seat := state.to_act) is not None:
        if state.turn > turn:
            turn, table = state.turn, state._table
            rows.append((seat, features(table, seat) + [-x for x in features(table, 1 - seat)]))
        view = dr.view(state, seat)
        action = dice.choice(view.legal_actions) if dice.random() < 0.1 else bot(view)
        state = dr.apply(state, action)
    return [[*row, mover == state.winner] for mover, row in rows]


def main():
    data = np.array([row for game in range(GAMES) for row in samples(game)], dtype=float)
    x, won = data[:, :-1], data[:, -1]
    weights = np.zeros(x.shape[1])
    for _ in range(12):  # Newton's method, with a slight pull towards 0.
        p = 1 / (1 + np.exp(-x @ weights))
        curvature = (x.T * (p * (1 - p))) @ x + np.eye(len(weights))
        weights += np.linalg.solve(curvature, x.T @ (won - p) - weights)
    print(f"{len(x):,} positions, {np.mean((p > 0.5) == won):.1%} called right")
    for name, part in zip(("_MOVER", "_OTHER"), np.split(weights, 2), strict=True):
        print(f"{name}: Final = {tuple(round(float(weight), 2) for weight in part)}")


if __name__ == "__main__":
    main()
