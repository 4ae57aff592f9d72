"""Compare two rules files by letting bots play them, and find the cards that are too strong.

python examples/balance.py examples/rules/standard.toml examples/rules/bear_traps.toml
"""

import argparse
import sys
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import sqrt
from pathlib import Path
from statistics import fmean, stdev

from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress

import dragonrules as dr
from dragonrules.bots import HeuristicBot

Strengths = dict[str, tuple[float, float]]


def winners_extra_copies(end: dr.State) -> dict[str, float]:
    """For each kind of card, how many more copies the winner was dealt than the average seat.

    The deal is random, so a link between a dealt card and winning is the card's own effect.
    Counting the cards that were played would mislead: whoever is already ahead plays more of them.
    """
    if end.winner is None:
        return {}
    hands = [Counter(player.hand) for player in dr.rewind(end, 0).players]
    # The first player has already drawn two more cards, so allow for the size of the hand.
    dealt = sum(hands, Counter[str]())
    size = hands[end.winner].total() / max(dealt.total(), 1)
    return {kind: hands[end.winner][kind] - size * copies for kind, copies in dealt.items()}


def strengths(report: dr.Report, rules: dr.Rules) -> Strengths:
    """For each kind: what a copy in the first hand adds to the chance to win, and its margin."""
    players, total = len(report.wins), sum(card.count for card in rules.cards)
    found = {}
    for card in rules.cards:
        extras = [game.get(card.kind, 0.0) for game in report.measures]
        # This is the slope of a regression of winning on the number of copies: covariance divided
        # by variance. The factor `1 - share` compares the copy with an average card of the deck.
        share = card.count / total
        variance = (players - 1) * (rules.hand_size + 2 / players) * share * (1 - share)
        if variance and len(extras) > 1:
            scale = (1 - share) / variance
            found[card.kind] = (
                scale * fmean(extras),
                scale * 1.96 * stdev(extras) / sqrt(len(extras)),
            )
    return dict(sorted(found.items(), key=lambda item: -item[1][0]))


def plot_cards(axes: Axes, cards: list[Strengths]) -> None:
    kinds = list(cards[1] | cards[0])
    for number, found in enumerate(cards):
        rows = [kinds.index(kind) - 0.15 + 0.3 * number for kind in found]
        gains, margins = ([each[part] for each in found.values()] for part in (0, 1))
        axes.errorbar(gains, rows, xerr=margins, fmt="o", capsize=3)
    axes.axvline(0, color="grey", linestyle=":")
    axes.set_yticks(range(len(kinds)), kinds)
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set(
        title="Which card is too strong? With 95% intervals",
        xlabel="chance to win that a copy in the first hand adds, over an average card",
    )


def plot(reports: list[tuple[str, dr.Report]], cards: list[Strengths], path: Path) -> None:
    height = 1 + 0.28 * len(cards[0] | cards[1])
    figure = Figure(figsize=(10, 4 + height), layout="constrained")
    grid = figure.add_gridspec(2, 2, height_ratios=[3, height])
    seats, lengths = figure.add_subplot(grid[0, 0]), figure.add_subplot(grid[0, 1])
    plot_cards(figure.add_subplot(grid[1, :]), cards)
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
    reports, cards = [], []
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
                measure=winners_extra_copies,
            )
            reports.append((name, report))
            cards.append(strengths(report, rules))
    for (name, report), found in zip(reports, cards, strict=True):
        print(f"\n{name}\n{report}\n\nWhat a copy in the first hand adds to the chance to win:")
        width = max(map(len, found), default=0)
        for kind, (gain, margin) in found.items():
            verdict = "  strong" if gain > margin else "  weak" if gain < -margin else ""
            interval = f"{gain - margin:+.1%} to {gain + margin:+.1%}"
            print(f"{kind:{width}}  {gain:+6.1%}  {interval}{verdict}")
    plot(reports, cards, options.plot)
    print(f"\nThe plot is in {options.plot}")


def main() -> None:
    parser = argparse.ArgumentParser(description="Compare two rules files.")
    parser.add_argument("files", nargs=2, type=Path, metavar="RULES.toml")
    parser.add_argument("--players", type=int, default=4)
    parser.add_argument("--games", type=int, default=4000)
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--plot", type=Path, default=Path("balance.png"))
    try:
        compare(parser.parse_args())
    except (ValueError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
