"""How strong each card is, estimated from the games of a simulation.

The deal is random, so it is an experiment: if winners were dealt more copies of a card than the
other seats were, the card caused that. Counting the cards that were played would mislead, because
whoever is already ahead plays more of them.

A card's gain is the slope of a regression of winning on the copies in the first hand. Its standard
error is the one that the gain would have if the deal had no effect, which is known from the deck
alone. An error estimated from the sample would be too small for a rare card in a short study.

A study has many rows, and at 95% each, one in twenty would be marked by chance. So the 5% is
shared between the rows (Bonferroni's correction), and all the intervals hold together at 95%.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from math import ceil, fsum, sqrt
from statistics import NormalDist
from typing import Final, Literal, NamedTuple

import attrs

import dragonrules as dr

CONFIDENCE: Final = 0.95
# The chance that `games_needed` games give a verdict. 80% is the usual choice.
_POWER: Final = 0.8


class Strength(NamedTuple):
    """What a copy in the first hand adds to the chance to win, over an average card.

    `low` and `high` are the ends of its interval. Without a verdict, `games_needed` is how many
    games would probably give one, if the true gain is the one measured.
    """

    kind: str
    gain: float
    low: float
    high: float
    verdict: Literal["strong", "weak"] | None
    games_needed: int | None


class Study(NamedTuple):
    """The games of one rule set at one number of players."""

    name: str
    report: dr.Report
    cards: list[Strength]

    @property
    def players(self) -> int:
        return len(self.report.wins)

    @property
    def mean_turns(self) -> float:
        return sum(turns * games for turns, games in self.report.lengths) / self.report.games

    @property
    def seat_rates(self) -> tuple[tuple[float, float, float], ...]:
        """Each seat's win rate and its own 95% interval, as a report gives them for each bot."""
        return attrs.evolve(self.report, wins=self.report.wins_by_seat).win_rates


def winners_extra_copies(end: dr.State) -> Sequence[float]:
    """For each card of the rules, how many more copies the winner was dealt than expected.

    This is the `measure` of the simulation. One is kept for every game, so it is a compact array.
    """
    if end.winner is None:
        return ()
    hands = [Counter(player.hand) for player in dr.rewind(end, 0).players]
    dealt, hand = sum(hands, Counter[str]()), hands[end.winner]
    # The first player has already drawn two more cards, so allow for the size of the hand.
    share = hand.total() / dealt.total()
    return array("d", [hand[card.kind] - share * dealt[card.kind] for card in end.rules.cards])


def count_rows(rules: dr.Rules) -> int:
    """How many cards a study of these rules judges."""
    return sum(card.count > 0 for card in rules.cards)


def strengths(report: dr.Report, rules: dr.Rules, rows: int) -> list[Strength]:
    """The strength of each card, the strongest first. `rows` counts those of all the studies."""
    players, total = len(report.wins), sum(card.count for card in rules.cards)
    won = [extras for extras in report.measures if extras]
    sizes = [len(player.hand) for player in dr.new_game(players, seed=0, rules=rules).players]
    spread = sum(size * (1 - size / sum(sizes)) for size in sizes)
    z = NormalDist().inv_cdf(1 - (1 - CONFIDENCE) / 2 / rows)
    found = []
    for index, card in enumerate(rules.cards):
        share = card.count / total
        if won and spread and 0 < share < 1:
            # The variance of a seat's extra copies, summed over the seats.
            variance = spread * share * (1 - share) * total / (total - 1)
            # One more copy in a hand is only `1 - 1 / players` of an extra copy, as it raises the
            # table's average too. And an average card is this very kind `share` of the time.
            scale = (1 - 1 / players) * (1 - share) / variance / report.games
            gain = scale * fsum(extras[index] for extras in won)
            deviation = sqrt(len(won) * variance / players)
            # A rare card's extra copies are skewed, so widen its interval (Cornish-Fisher).
            skewness = (1 - 2 / players) / deviation
            card_z = z + skewness * (z**2 - 1) / 6
            found.append(_judge(card.kind, gain, scale * deviation, card_z, report.games))
    return sorted(found, key=lambda strength: -strength.gain)


def _judge(kind: str, gain: float, error: float, z: float, games: int) -> Strength:
    low, high = gain - z * error, gain + z * error
    if low > 0 or high < 0:
        return Strength(kind, gain, low, high, "strong" if low > 0 else "weak", None)
    # The error shrinks with the square root of the number of games.
    needed_z = z + NormalDist().inv_cdf(_POWER)
    needed = ceil(games * (needed_z * error / gain) ** 2) if round(gain, 9) else None
    return Strength(kind, gain, low, high, None, needed)
