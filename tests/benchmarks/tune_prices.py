"""Tune one column of HeuristicBot's prices by play, and write it into `bots/_prices.py`.

    python -m tests.benchmarks.tune_prices COLUMN [ROUNDS [RATE]]

It is an evolution strategy. Each deal is played twice, with the learners' prices moved at random
and then the other way, and the prices drift towards the side that won. The other seats get prices
far from the learners', or a random style of `league.Rival`. Run it on the compiled package.
"""

import random
import re
import sys
from pathlib import Path

import numpy as np

import dragonrules as dr
from dragonrules.bots._playout import play_on
from dragonrules.bots._policy import LUCK, sensible_move
from dragonrules.bots._prices import Prices
from tests.benchmarks.league import Rival, random_style

ROOT = Path(__file__).parent.parent.parent
SOURCE = ROOT / "src" / "dragonrules" / "bots" / "_prices.py"
LEANING = re.compile(r'"(\w+)": \(\n((?: +\(.*\n){3})')
PRICE = re.compile(r"self\.(\w+) = \((.*)\)\[column\]")
NAMES = [name for name, _ in PRICE.findall(SOURCE.read_text())]
HOUSE_CARDS = dr.load_rules(ROOT / "examples" / "rules" / "cards.toml")
DECKS = [dr.STANDARD] * 5 + [dr.HOUSE_EXPANSION, HOUSE_CARDS]
PLAYERS = [[2], [3, 4, 4], [5, 6, 8]]
DEALS_TO_A_ROUND = 400
NUDGE, STRANGENESS, LEANING_STEP = 0.3, 0.9, 0.3
LONGEST = 300


def read(column):
    """The logarithm of each price, and then the leanings, which move in smaller steps."""
    prices = Prices(column)
    leanings = np.ravel(list(prices.leanings.values())) / LEANING_STEP
    return np.concatenate([np.log([getattr(prices, name) for name in NAMES]), leanings])


def prices_of(point):
    prices = Prices(0)
    for name, value in zip(NAMES, np.exp(point[: len(NAMES)]).tolist(), strict=True):
        setattr(prices, name, value)
    rows = (LEANING_STEP * point[len(NAMES) :]).reshape(len(prices.leanings), -1).tolist()
    prices.leanings = dict(zip(prices.leanings, rows, strict=True))
    return prices


def write(column, prices):
    def price(match):
        row = match[2].split(", ")
        row[column] = repr(float(f"{getattr(prices, match[1]):.2g}"))
        return f"self.{match[1]} = ({', '.join(row)})[column]"

    def leaning(match):
        rows = match[2].splitlines(keepends=True)
        rows[column] = f"        {tuple(round(x, 2) + 0.0 for x in prices.leanings[match[1]])},\n"
        return f'"{match[1]}": (\n{"".join(rows)}'

    SOURCE.write_text(LEANING.sub(leaning, PRICE.sub(price, SOURCE.read_text())))


def winner(state, seats, seed):
    """Each seat is prices or a style."""
    if all(isinstance(seat, Prices) for seat in seats):
        return play_on(state._table, seats, seed, LONGEST).winner
    dice = random.Random(seed)
    rivals = [None if isinstance(seat, Prices) else Rival(seat, seed) for seat in seats]
    while (seat := state.to_act) is not None and state.turn < LONGEST and state.step < 5000:
        if rivals[seat] is None:
            move = sensible_move(state._table, seats[seat], 1 + int(dice.random() * (LUCK - 1)))
        else:
            move = rivals[seat](dr.view(state, seat))
        state = dr.apply(state, move)
    return state.winner


def slope(centre, players, dice, noise):
    """One deal's evidence on which way is up."""
    seed = dice.randrange(1, LUCK)
    state = dr.new_game(players, seed=seed, rules=dice.choice(DECKS))
    nudges = noise.standard_normal((players, len(centre)))
    company, others = dice.random(), {}
    if company < 0.6:
        style = random_style(dice)
        for seat in dice.sample(range(players), dice.randint(players // 2, players - 1)):
            stranger = prices_of(centre + STRANGENESS * nudges[seat])
            others[seat] = style if company < 0.3 else stranger
            nudges[seat] = 0
    total = np.zeros(len(centre))
    for sign in (1, -1):
        seats = [
            others.get(seat) or prices_of(centre + sign * NUDGE * nudges[seat])
            for seat in range(players)
        ]
        if (won := winner(state, seats, seed)) is not None:
            total += sign * nudges[won]
    return total


def main(column, rounds=100, rate=0.6):
    column, rounds, dice, noise = int(column), int(rounds), random.Random(), np.random.default_rng()
    path = [read(column)]
    for _ in range(rounds):
        deals = [dice.choice(PLAYERS[column]) for _ in range(DEALS_TO_A_ROUND)]
        slopes = [slope(path[-1], players, dice, noise) for players in deals]
        path.append(path[-1] + float(rate) * np.mean(slopes, axis=0))
    write(column, prices_of(np.mean(path[-rounds // 3 :], axis=0)))


if __name__ == "__main__":
    main(*sys.argv[1:])
