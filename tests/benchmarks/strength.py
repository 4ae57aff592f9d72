"""How well the bots play: `python -m tests.benchmarks.strength [heuristic] [tables] [search]`."""

import sys
import time
from concurrent.futures import ProcessPoolExecutor
from statistics import mean

import dragonrules as dr
from dragonrules.bots import HeuristicBot, RandomBot, SearchBot


def heuristic(pool):
    print(dr.simulate([HeuristicBot, RandomBot], 4000, seed="strength", executor=pool))


def tables(pool):
    for name in ("STANDARD", "HOUSE_EXPANSION"):
        for players in range(2, 9):
            bots, rules = [HeuristicBot] * players, getattr(dr, name)
            report = dr.simulate(bots, 2000, seed="strength", rules=rules, executor=pool)
            rounds = sum(turns * games for turns, games in report.lengths) / 2000 / players
            print(
                f"{name}, {players} players: {report.unfinished} of 2,000 unfinished, "
                f"{rounds:.1f} rounds, longest {report.lengths[-1][0]} turns, "
                f"the starter wins {report.wins_by_seat[0] / 2000:.0%}"
            )


def search(pool):
    for players in (2, 4, 8):
        state, bot, times = dr.new_game(players, seed=1), SearchBot(1), []
        while state.to_act is not None and len(times) < 50:
            view, started = dr.view(state, state.to_act), time.process_time()
            state = dr.apply(state, bot(view))
            if len(view.legal_actions) > 1 and view.choice is None:
                times.append(time.process_time() - started)
        print(f"{players} players: {mean(times):.2f} s for a move with more than one option")
    print(dr.simulate([SearchBot, HeuristicBot], 200, seed="strength", executor=pool))


if __name__ == "__main__":
    with ProcessPoolExecutor() as executor:
        for part in (heuristic, tables, search):
            if part.__name__ in sys.argv[1:] or not sys.argv[1:]:
                part(executor)
