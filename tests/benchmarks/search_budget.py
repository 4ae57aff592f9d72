"""What more playouts buy `SearchBot`: `python -m tests.benchmarks.search_budget [GAMES]`.

Whole games are too noisy to tell budgets apart, so this scores single decisions. At each decision
of seat 0 in two-player games of `HeuristicBot`, the search picks a move at every budget. Each pick
that differs from the policy's move is then compared with that move in fresh worlds. The gains are
summed over a game. Run it on the compiled package.
"""

import sys
from math import inf, sqrt
from random import Random
from statistics import mean, stdev

import dragonrules as dr
from dragonrules._engine.step import advance
from dragonrules.bots import HeuristicBot, SearchBot
from dragonrules.bots._beliefs import Beliefs
from dragonrules.bots._playout import chance_after_a_round

BUDGETS = (25, 75, 300, 1200)
FRESH_WORLDS = 200


def chance(worlds, move):
    return mean(
        chance_after_a_round(advance(world, move), 0, world.turn, seed, inf)
        for seed, world in enumerate(worlds, 1)
    )


def gains(game):
    """By budget, what the search would gain at each decision of one game."""
    # With one playout the search has no result, and so makes the policy's move.
    bots = {budget: SearchBot(game, iterations=budget) for budget in (1, *BUDGETS)}
    state, policy, random = dr.new_game(2, seed=f"budget:{game}"), HeuristicBot(game), Random(game)
    beliefs, since = Beliefs(dr.view(state, 0)._table, 0, from_the_deal=True), None
    found = {budget: [] for budget in BUDGETS}
    while state.to_act is not None:
        view = dr.view(state, state.to_act)
        if state.to_act == 0:
            events, since = dr.events(state, 0, since=since), state.step
            beliefs.update(view._table, events)
            for bot in bots.values():
                bot.observe(events)
            picks = {budget: bot(view) for budget, bot in bots.items()}
            chances = dict.fromkeys(picks.values(), 0.0)
            if len(chances) > 1:
                sampler = beliefs.sampler(view._table)
                worlds = [sampler.sample(random.randbytes(16)) for _ in range(FRESH_WORLDS)]
                chances = {move: chance(worlds, move) for move in chances}
            for budget in BUDGETS:
                found[budget].append(chances[picks[budget]] - chances[picks[1]])
        state = dr.apply(state, policy(view))
    return found


def main(games=30):
    results = [gains(game) for game in range(int(games))]
    print(f"{sum(len(each[BUDGETS[0]]) for each in results):,} decisions in {games} games")
    for budget in BUDGETS:
        totals = [100 * sum(each[budget]) for each in results]
        decisions = [gain for each in results for gain in each[budget]]
        changed = [gain for gain in decisions if gain]
        error = 1.96 * stdev(totals) / sqrt(len(totals))
        print(
            f"{budget} playouts: {mean(totals):.1f} ± {error:.1f}"
            f" points a game; {len(changed) / len(decisions):.0%} of the moves change,"
            f" by {100 * mean(changed):.1f} points each"
        )


if __name__ == "__main__":
    main(*sys.argv[1:])
