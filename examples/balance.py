"""Compare two rules files by letting bots play them.

python examples/balance.py examples/rules/standard.toml examples/rules/bear_traps.toml
"""

import argparse
import sys
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path

from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

import dragonrules as dr
from dragonrules.bots import HeuristicBot


def plot(reports: list[tuple[str, dr.Report]], path: Path) -> None:
    figure = Figure(figsize=(10, 4), layout="constrained")
    seats, lengths = figure.add_subplot(121), figure.add_subplot(122)
    players = len(reports[0][1].wins)
    for number, (name, report) in enumerate(reports):
        rates = [wins / report.games for wins in report.wins_by_seat]
        errors = [1.96 * sqrt(rate * (1 - rate) / report.games) for rate in rates]
        places = [seat - 0.2 + 0.4 * number for seat in range(players)]
        label = " " + name.replace("$", r"\$")  # Matplotlib reads $ as maths, and skips _names.
        seats.bar(places, rates, 0.4, yerr=errors, capsize=3, label=label)
        rounds = [turns / players for turns, _ in report.lengths]
        shares = [games / report.games for _, games in report.lengths]
        bins = range(min(int(max(rounds)), 60) + 2)
        lengths.hist(rounds, bins, weights=shares, histtype="step", linewidth=2)
    seats.axhline(1 / players, color="grey", linestyle=":")
    seats.set(title="Win rate by seat, with 95% intervals", xlabel="seat", xticks=range(players))
    lengths.set(title="Length of a game", xlabel="rounds", ylabel="share of games")
    for axes in (seats, lengths):
        axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    figure.legend(loc="outside lower center", ncols=2)
    figure.savefig(path, dpi=110)


def compare(options: argparse.Namespace) -> None:
    rule_sets = [(str(path), dr.load_rules(path)) for path in options.files]
    reports = []
    with ProcessPoolExecutor() as pool, Progress(console=Console(stderr=True)) as bar:
        for name, rules in rule_sets:
            task = bar.add_task(escape(name), total=options.games)
            report = dr.simulate(
                [HeuristicBot] * options.players,
                options.games,
                seed=options.seed,
                rules=rules,
                max_steps=5000,
                executor=pool,
                progress=partial(bar.advance, task),
            )
            reports.append((name, report))
    for name, report in reports:
        print(f"\n{name}\n{report}")
    plot(reports, options.plot)
    print(f"\nThe plot is in {options.plot}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare two rules files.")
    parser.add_argument("files", nargs=2, type=Path, metavar="RULES.toml")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("balance.png"))
    try:
        compare(parser.parse_args())
    except (ValueError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
