"""Train SearchBot's value network for one size of table, and write it as a data file.

This is TD(lambda) on the position at the start of each turn, in games that the policy plays against
itself. A few moves are random, so that the positions that a search runs into are covered too. Tune
the prices first, since the network learns who wins under them.

It needs NumPy, and is several times as fast on the compiled package.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from tune_prices import DATA, LAST_TURN, PLAYERS

import dragonrules as dr
from dragonrules._engine.step import advance
from dragonrules._position.legal import list_legal
from dragonrules._position.state import position_of
from dragonrules.bots._fitted import TABLE_SIZES
from dragonrules.bots._policy import policy_move
from dragonrules.bots._prices import prices_for
from dragonrules.bots._random import MODULUS
from dragonrules.bots._value_network import inputs

# These settings were chosen by judgement. The learning rate falls to 0 over the run.
DECKS = [dr.STANDARD] * 3 + [dr.HOUSE_EXPANSION]
HIDDEN_UNITS = 24
FIRST_WEIGHTS = 0.15
RANDOM_MOVES = 0.06
LAMBDA = 0.6
LEARNING_RATE = 0.004


def self_play(players, rules, random):
    """The network's inputs at the start of each turn, by turn and seat, and the winner."""
    table = position_of(dr.new_game(players, seed=f"training:{random.random()}", rules=rules))
    prices, positions = prices_for(players), []
    while table.to_act is not None and table.turn < LAST_TURN:
        if table.turn > len(positions):
            positions.append(inputs(table))
        random_state = 1 + int(random.random() * (MODULUS - 1))
        if random.random() < RANDOM_MOVES:
            legal = list_legal(table)
            table = advance(table, legal[random_state % len(legal)])
        else:
            table = advance(table, policy_move(table, prices, random_state))
    return np.array(positions), table.winner


def learn(hidden, output, positions, winner, rate):
    """One step of gradient descent on one game, in place. It returns the log loss before it."""
    units = np.maximum(positions @ hidden.T, 0)
    odds = np.exp(units @ output)
    chances = odds / odds.sum(axis=1, keepdims=True)
    errors, target = np.empty_like(chances), np.eye(chances.shape[1])[winner]
    for turn in reversed(range(len(chances))):
        errors[turn] = target - chances[turn]
        target = target - (1 - LAMBDA) * errors[turn]
    unit_errors = errors[..., None] * (units > 0) * output
    hidden += rate * np.tensordot(unit_errors, positions, ([0, 1], [0, 1]))
    output += rate * np.tensordot(errors, units)
    return -np.log(chances[:, winner]).mean()


def write(path, hidden, output, command):
    """JSON with one line for each hidden unit, to three decimals."""
    rows = ",\n".join(f"    {row}" for row in hidden.round(3).tolist())
    fields = f'"hidden": [\n{rows}\n  ],\n  "output": {output.round(3).tolist()}'
    path.write_text(f'{{\n  "made_by": {json.dumps(command)},\n  {fields}\n}}\n', encoding="utf-8")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("size", choices=TABLE_SIZES, help="the numbers of players")
    parser.add_argument("--games", type=int, default=40_000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--start", type=Path, help="a data file; by default, random weights")
    parser.add_argument("--out", type=Path, help="by default, the data file of this checkout")
    options = parser.parse_args()

    command = f"tools/train_network.py {options.size} --games {options.games} --seed {options.seed}"
    random, sizes = np.random.default_rng(options.seed), PLAYERS[options.size]
    width = len(inputs(position_of(dr.new_game(2, seed=0)))[0])
    hidden = FIRST_WEIGHTS * random.standard_normal((HIDDEN_UNITS, width))
    output = FIRST_WEIGHTS * random.standard_normal(HIDDEN_UNITS)
    if options.start:
        start = json.loads(options.start.read_bytes())
        hidden, output = np.array(start["hidden"]), np.array(start["output"])
        command += f" --start {options.start.name}"
    losses = []
    for game in range(options.games):
        positions, winner = self_play(sizes[game % len(sizes)], DECKS[game % len(DECKS)], random)
        if winner is not None:
            rate = LEARNING_RATE * (1 - game / options.games)
            losses.append(learn(hidden, output, positions, winner, rate))
    print("log loss by quarter:", *(f"{part.mean():.3f}" for part in np.array_split(losses, 4)))
    write(options.out or DATA / f"network-{options.size}.json", hidden, output, command)


if __name__ == "__main__":
    main()
