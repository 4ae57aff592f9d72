"""The result of many games."""

from math import sqrt
from typing import Any, Final, final

import attrs

_Z: Final = 1.959964


@final
@attrs.frozen(kw_only=True)
class Report:
    """What `simulate` found. It prints as a table.

    Attributes:
        games: How many were played.
        seed: The one used. It gives the same report again.
        wins: Per bot, in the order given.
        wins_by_seat: Per seat. Seat 0 starts.
        unfinished: Games without a winner, by the turn limit or `max_steps`.
        lengths: Sorted `(turns, games)` pairs.
        cards_played: Sorted `(kind, times)` pairs. Haystacks and incubated cards count too.
        names: The name of each bot's factory, with the arguments of a `partial`.
        measures: What `measure` gave for each game, in the order of the games. Empty without one.
    """

    games: int
    seed: int | str
    wins: tuple[int, ...]
    wins_by_seat: tuple[int, ...]
    unfinished: int
    lengths: tuple[tuple[int, int], ...]
    cards_played: tuple[tuple[str, int], ...]
    names: tuple[str, ...] = attrs.field(eq=False)
    measures: tuple[Any, ...] = attrs.field(default=(), hash=False, repr=False)

    @property
    def win_rates(self) -> tuple[tuple[float, float, float], ...]:
        """Per bot: its share of all games, and the two ends of the 95% (Wilson) interval."""
        return tuple(_rate(wins, self.games) for wins in self.wins)

    def __str__(self) -> str:
        bots = [(f"{n}: {name}", self.wins[n]) for n, name in enumerate(self.names)]
        seats = [(f"seat {seat}", wins) for seat, wins in enumerate(self.wins_by_seat)]
        width = max(len(name) for name, _ in bots + seats)
        turns = sum(turns * games for turns, games in self.lengths) / self.games
        lines = [
            f"games: {self.games:,}, unfinished: {self.unfinished:,}, mean turns: {turns:.1f}",
            f"{'':{width}}  {'wins':>9}  {'rate':>6}  95% interval",
        ]
        for name, wins in bots + seats:
            rate, low, high = _rate(wins, self.games)
            lines.append(f"{name:{width}}  {wins:>9,}  {rate:>6.1%}  {low:.1%} to {high:.1%}")
        return "\n".join(lines)


def _rate(wins: int, games: int) -> tuple[float, float, float]:
    rate = wins / games
    centre = (wins + _Z**2 / 2) / (games + _Z**2)
    reach = _Z * sqrt(wins * (1 - rate) + _Z**2 / 4) / (games + _Z**2)
    return rate, 0.0 if wins == 0 else centre - reach, 1.0 if wins == games else centre + reach
