"""A guess at who will win, from a position whose cards are all face up.

A small network gives each seat a strength, from its own features and the mean of the others'.
"""

from math import exp, sqrt
from typing import Final

from dragonrules._model.cards import EGG
from dragonrules._model.limits import MAX_COUNTER
from dragonrules._position.phases import OVER
from dragonrules._position.table import Table
from dragonrules.bots._network import NETWORKS
from dragonrules.bots._prices import column_for
from dragonrules.bots._worlds import ACTIONS, EGGS, HAYSTACKS, ROLES, TRAPS, WEAPONS, role_of

# A row is one unit: its weight in the strength, and then its weight for each input.
_UNITS: Final = [
    [[float(number) for number in row.split()] for row in text.strip().split("\n\n")]
    for text in NETWORKS
]


def _features(table: Table, seat: int) -> list[float]:
    """Each is capped, so that a strange rule set stays near what the network has seen."""
    missing = table.index.dragons_to_win - table.dragons(seat)
    laid, eggs = [0.0] * (2 * MAX_COUNTER), 0
    for host in table.hosts(seat):
        if host.card is not None:
            is_egg = host.card == EGG
            place = host.counter - 1 if is_egg else MAX_COUNTER + host.counter - 1
            laid[place] = min(laid[place] + 1.0, 5.0)
            eggs += is_egg
    held, thefts = [0] * ROLES, 0
    for kind in table.kinds_in_hand(seat):
        role, copies = role_of(kind), table.copies(seat, kind)
        held[role] = min(held[role] + copies, 16)
        if role == WEAPONS and kind.clauses[0].verb.outcome.taken:
            thefts += copies
    return [
        float(missing <= 1),
        float(max(min(3 - missing, 1), -2)),
        *laid,
        sqrt(min(len(table.hosts(seat)), 12)) - 1.5,
        sqrt(held[HAYSTACKS]) - 1.0,
        sqrt(held[EGGS]) - 1.3,
        sqrt(held[TRAPS]) - 1.0,
        held[WEAPONS] / 3 - 1.0,
        float(min(held[ACTIONS], 4)),
        min(thefts, 8) / 3,
        float(eggs >= missing),
    ]


def inputs(table: Table) -> list[list[float]]:
    """What the network is given for each seat that is playing."""
    players = len(table.playing)
    seats = [_features(table, seat) for seat in table.playing]
    totals = seats[0].copy()
    for own in seats[1:]:
        for place in range(len(own)):
            totals[place] += own[place]
    piles = min(table.deck_size + len(table.discard_pile()), 100) / 50 - 1.0
    mover = table.playing.index(table.current)
    for number, own in enumerate(seats):
        for place in range(len(totals)):
            own.append((totals[place] - own[place]) / (players - 1))
        wait = (number - mover) % players
        own += [1.0, -1.0 if wait else 1.0, piles, wait / players if players > 2 else 0.0]
    return seats


def chance_to_win(table: Table, seat: int) -> float:
    """From 0 to 1, among `HeuristicBot`s. It is meant for the start of a turn."""
    if table.phase is OVER:
        return float(table.winner == seat)
    units = _UNITS[column_for(len(table.playing))]
    strengths = [_strength(units, each) for each in inputs(table)]
    best, total = max(strengths), 0.0
    for strength in strengths:
        total += exp(strength - best)
    # Below 1, so that a win in hand is always better.
    return 0.001 + 0.998 * exp(strengths[table.playing.index(seat)] - best) / total


def _strength(units: list[list[float]], values: list[float]) -> float:
    places = [place for place in range(len(values)) if values[place]]
    strength = 0.0
    for unit in units:
        total = 0.0
        for place in places:
            total += unit[place + 1] * values[place]
        if total > 0.0:
            strength += unit[0] * total
    return strength
