"""A guess at who will win, from a position whose cards are all face up."""

from math import exp, sqrt
from typing import Final

from dragonrules._model.cards import EGG, HAYSTACK
from dragonrules._position.phases import OVER
from dragonrules._position.table import Table
from dragonrules.bots._reading import is_weapon

# One weight per feature, for the seat whose turn has just begun and for each of the others.
# tests/benchmarks/fit_outlook.py fits them to games between two `HeuristicBot`s.
_MOVER: Final = (-0.35, 0.95, 0.86, 0.48, 0.0, 0.26, 0.06, 0.54, 0.06, 0.22, 0.12, 0.4, 0.42, 0.74)
_OTHER: Final = (0.35, 1.05, 1.01, 0.6, 0.4, 0.4, -0.03, 0.52, 0.14, 0.13, 0.19, 0.11, 0.35, 0.59)


def features(table: Table, seat: int) -> list[float]:
    """What counts in a seat's favour."""
    missing = table.index.dragons_to_win - table.dragons(seat)
    laid = [0, 0, 0, 0]
    traps_laid = 0
    for host in table.hosts(seat):
        if host.card == EGG:
            laid[host.counter] += 1
        elif host.card is not None:
            traps_laid += 1
    eggs = haystacks = weapons = traps = others = 0
    for card in table.kinds_in_hand(seat):
        copies = table.copies(seat, card)
        if card.name == EGG:
            eggs = copies
        elif card.name == HAYSTACK:
            haystacks = copies
        elif card.type == "trap":
            traps += copies
        elif is_weapon(card):
            weapons += copies
        else:
            others += copies
    hosts = len(table.hosts(seat))
    return [
        1.0,
        -missing,
        laid[1],
        laid[2],
        laid[3],
        traps_laid,
        sqrt(hosts),
        sqrt(hosts + haystacks),
        sqrt(eggs),
        min(eggs, table.free_hosts(seat) + bool(haystacks)),
        weapons,
        sqrt(weapons),
        sqrt(traps),
        others,
    ]


def chance_to_win(table: Table, seat: int) -> float:
    """From 0 to 1. It is meant for the start of a turn."""
    if table.phase is OVER:
        return 1.0 / table.seats() if table.winner is None else float(table.winner == seat)
    strengths = {
        other: sum(
            weight * value
            for weight, value in zip(
                _MOVER if other == table.current else _OTHER, features(table, other), strict=True
            )
        )
        for other in table.playing
    }
    best = max(strengths.values())
    return exp(strengths[seat] - best) / sum(exp(each - best) for each in strengths.values())
