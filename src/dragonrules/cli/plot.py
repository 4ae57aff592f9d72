"""The picture of a balance study. It needs matplotlib."""

from collections.abc import Sequence
from io import BytesIO
from typing import Final

from matplotlib.axes import Axes
from matplotlib.backend_bases import FigureCanvasBase
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from dragonrules.cli.balance import Study
from dragonrules.cli.words import say

# PGF is left out because it needs a TeX installation.
FORMATS: Final = sorted(FigureCanvasBase.get_supported_filetypes().keys() - {"pgf"})
# A few very long games would squeeze the others into a corner.
_MOST_ROUNDS: Final = 60
# This bounds the memory that a picture of many cards and many studies takes.
_MOST_INCHES: Final = 100


def plot(studies: Sequence[Study], file_format: str, lang: str) -> bytes:
    """Win rates by seat, lengths of games and strengths of cards, in one colour for each study."""
    kinds = list(dict.fromkeys(card.kind for study in studies for card in study.cards))
    height = 1 + 0.14 * max(2, len(studies)) * len(kinds)
    figure = Figure(figsize=(10, 4 + min(height, _MOST_INCHES)), layout="constrained")
    grid = figure.add_gridspec(2, 2, height_ratios=[3, height])
    _plot_seats(figure.add_subplot(grid[0, 0]), studies, lang)
    _plot_lengths(figure.add_subplot(grid[0, 1]), studies, lang)
    _plot_cards(figure.add_subplot(grid[1, :]), studies, kinds, lang)
    figure.legend(loc="outside lower center", ncols=2)
    picture = BytesIO()
    figure.savefig(picture, format=file_format, dpi=110)
    return picture.getvalue()


def _offset(number: int, count: int, width: float) -> float:
    """Where the centre of one of `count` equal slots lies, in a band of that width around 0."""
    return width * ((number + 0.5) / count - 0.5)


def _plot_seats(axes: Axes, studies: Sequence[Study], lang: str) -> None:
    for number, study in enumerate(studies):
        rates = [rate for rate, _, _ in study.seat_rates]
        errors = zip(
            *((rate - low, high - rate) for rate, low, high in study.seat_rates), strict=True
        )
        places = [seat + _offset(number, len(studies), 0.8) for seat in range(study.players)]
        title = say(lang, "simulate.title", name=study.name, players=study.players)
        # Matplotlib reads $ as maths, and leaves a label that starts with _ out of the legend.
        label = " " + title.replace("$", r"\$")
        axes.bar(places, rates, 0.8 / len(studies), yerr=list(errors), capsize=3, label=label)
    sizes = {study.players for study in studies}
    for players in sizes:
        axes.axhline(1 / players, color="grey", linestyle=":")
    axes.set(title=say(lang, "plot.seats"), xlabel=say(lang, "plot.seat"), xticks=range(max(sizes)))
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _plot_lengths(axes: Axes, studies: Sequence[Study], lang: str) -> None:
    for study in studies:
        rounds = [turns / study.players for turns, _ in study.report.lengths]
        shares = [games / study.report.games for _, games in study.report.lengths]
        bins = range(min(int(max(rounds)), _MOST_ROUNDS) + 2)
        axes.hist(rounds, bins, weights=shares, histtype="step", linewidth=2)
    axes.set(
        title=say(lang, "plot.lengths"),
        xlabel=say(lang, "plot.rounds"),
        ylabel=say(lang, "plot.share"),
    )
    axes.yaxis.set_major_formatter(PercentFormatter(1, decimals=0))


def _plot_cards(axes: Axes, studies: Sequence[Study], kinds: list[str], lang: str) -> None:
    for number, study in enumerate(studies):
        rows = [kinds.index(card.kind) + _offset(number, len(studies), 0.6) for card in study.cards]
        gains = [card.gain for card in study.cards]
        margins = [card.high - card.gain for card in study.cards]
        axes.errorbar(gains, rows, xerr=margins, fmt="o", capsize=3)
    axes.axvline(0, color="grey", linestyle=":")
    axes.set_yticks(range(len(kinds)), kinds)
    axes.invert_yaxis()
    axes.xaxis.set_major_formatter(PercentFormatter(1, decimals=0))
    axes.set(title=say(lang, "plot.cards"), xlabel=say(lang, "plot.gain"))
