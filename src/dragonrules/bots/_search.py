"""A bot that tries its moves in worlds that fit its view."""

import time
from collections.abc import Hashable, Iterable
from math import ceil, inf, log2
from numbers import Real
from random import Random
from typing import Final

from dragonrules._model.actions import Action, Choose, Incubate, Play, Take
from dragonrules._model.checks import wrong_type
from dragonrules._model.errors import RulesError
from dragonrules._model.events import Event, GameStarted
from dragonrules._model.limits import between
from dragonrules._position.rng import key_from
from dragonrules._position.table import Table
from dragonrules._position.view import View, table_of
from dragonrules.bots._beliefs import Hunches
from dragonrules.bots._playout import try_move
from dragonrules.bots._policy import LUCK, goes_round, sensible_move
from dragonrules.bots._prices import prices_for
from dragonrules.bots._simple import options
from dragonrules.bots._value_network import chance_to_win
from dragonrules.bots._worlds import Dealer

# A playout lasts a round, so the default number of them is this over the number of players.
_DEFAULT_TURNS: Final = 2400
# The default budget is for this many moves or more. Fewer get their share of it.
_MANY_MOVES: Final = 5
# The rule of thumb stands unless another move does better by this much in each world, and by
# the second number over all of them. That keeps noise from choosing when the worlds are few.
_BENEFIT_OF_DOUBT: Final = (0.002, 0.1)
# The outlook is for a `HeuristicBot`. For a search its odds are raised to a power and multiplied,
# with two players and with more. `python -m tests.benchmarks.strength search` checks the first.
_EDGES: Final = ((1.1, 1.6), (0.75, 0.95))


class SearchBot:
    """Tries each move in many worlds that fit its view, and keeps the one that does best.

    Every move is played out for a round in the same worlds, with `HeuristicBot`'s rules of thumb in
    every seat. The worse half of the moves is dropped, again and again. Give it its events: it
    deals the worlds by the cards that it has seen and by how the others have played, and is no
    stronger than `HeuristicBot` without them.

    Args:
        seed: With `iterations`, or with neither limit, the same seed gives the same moves.
        iterations: The playouts for a move. With neither limit it is at most 2,400 over the number
            of players. The page on the bots' strength has the time that this takes.
        seconds: The time for a move. With both limits, the first to run out counts.
    """

    def __init__(
        self,
        seed: int | str | None = None,
        *,
        iterations: int | None = None,
        seconds: float | None = None,
    ) -> None:
        if iterations is not None:
            iterations = between(iterations, "iterations", 1, 1_000_000_000)
        if seconds is not None:
            given: object = seconds
            if isinstance(given, bool) or not isinstance(given, Real):
                raise wrong_type("seconds", "a number", seconds)
            if not 0 < seconds < inf:
                raise RulesError(f"seconds must be a finite number above 0, not {seconds}")
        self._key = key_from(seed, "bot")
        self._iterations = iterations
        self._seconds = None if seconds is None else float(seconds)
        self._unread: list[Event] = []
        self._hunches: Hunches | None = None
        self._ranked: tuple[View, list[tuple[Action, float]]] | None = None

    def observe(self, events: Iterable[Event]) -> None:
        """Take in the seat's new events. A `GameStarted` makes it forget the game before."""
        for event in events:
            if isinstance(event, GameStarted):
                self._unread, self._hunches = [], None
            self._unread.append(event)
            self._ranked = None

    def __call__(self, view: View) -> Action:
        """The bot's move."""
        return self._rank(view, for_a_move=True)[0][0]

    def rank(self, view: View) -> list[tuple[Action, float]]:
        """Every legal action with its estimated chance to win, best first.

        The first is the move that the bot makes. A chance is that of a `SearchBot` which plays on
        against `HeuristicBot`s, and is rougher for a move that was soon dropped.
        """
        ranking = self._rank(view, for_a_move=False)
        # Kept, since a search by the clock might not come out the same again.
        self._ranked = view, ranking
        return ranking.copy()

    def _rank(self, view: View, for_a_move: bool) -> list[tuple[Action, float]]:
        started = time.perf_counter()
        table, legal = table_of(view), options(view)
        if self._ranked is not None and self._ranked[0] == view:
            return self._ranked[1]
        assert view.seat is not None
        hunches = self._catch_up(table, view.seat)
        # Dice of the position's own, so that asking for a hint changes no later move.
        dice = Random(self._key + table.step.to_bytes(16))
        usual = sensible_move(table, prices_for(len(table.playing)), dice.randrange(1, LUCK))
        egg_chances = hunches.egg_chances(table)
        alike = _stand_ins(table, [usual, *dice.sample(legal, len(legal))], egg_chances)
        moves = list(dict.fromkeys(alike.values()))
        if for_a_move and (len(moves) == 1 or goes_round(table)):
            return [(usual, 0.0)]
        held = {seat: sorted(cards.elements()) for seat, cards in hunches.memory.held.items()}
        weights = [[count + 0.02 for count in hunch.candidates] for hunch in hunches.of]
        dealer = Dealer(table, view.seat, held, hunches.memory.top, weights, egg_chances)
        best, results = self._halve(table, dealer, dice, moves, started)
        best = usual if goes_round(table) else best
        if for_a_move:
            return [(best, 0.0)]
        if not results[best]:
            results[best].append(chance_to_win(dealer.deal(dice.randrange(1, LUCK)), view.seat))
        edge = _EDGES[len(table.playing) > 2]
        chances = {move: _chance(results[move], results[best], edge) for move in moves}
        ranking = [(action, chances[alike[action]]) for action in legal]
        return sorted(ranking, key=lambda pair: (pair[0] != best, -pair[1]))

    def _catch_up(self, table: Table, seat: int) -> Hunches:
        hunches, events = self._hunches, self._unread
        if hunches is None or (hunches.seat, len(hunches.of)) != (seat, table.seats()):
            from_the_deal = bool(events) and isinstance(events[0], GameStarted)
            hunches = Hunches(table, seat, from_the_deal)
        hunches.catch_up(table, events)
        self._hunches, self._unread = hunches, []
        return hunches

    def _halve(
        self, table: Table, dealer: Dealer, dice: Random, moves: list[Action], started: float
    ) -> tuple[Action, dict[Action, list[float]]]:
        """The best move, and each one's chance in each world. The first move is never dropped."""
        usual, seconds = moves[0], self._seconds or inf
        default = _DEFAULT_TURNS / len(table.playing) * min(1, len(moves) / _MANY_MOVES)
        playouts = self._iterations or (inf if self._seconds else default)
        results: dict[Action, list[float]] = {move: [] for move in moves}
        rounds, spent = max(1, ceil(log2(len(moves)))), 0
        for number in range(1, rounds + 1):
            share = number / rounds
            while spent + len(moves) <= playouts * share:
                if self._seconds and time.perf_counter() - started > seconds * share:
                    break
                world, luck = dealer.deal(dice.randrange(1, LUCK)), dice.randrange(1, LUCK)
                chances = []
                for move in moves:
                    if (chance := try_move(world, move, luck, started + seconds)) is None:
                        break
                    chances.append(chance)
                else:
                    for move, chance in zip(moves, chances, strict=True):
                        results[move].append(chance)
                spent += len(moves)
            if results[usual]:
                rivals = sorted(moves[1:], key=lambda move: -sum(results[move]))
                moves = [usual, *rivals[: ceil(len(rivals) / 2)]]
        best = max(moves, key=lambda move: sum(results[move]))
        each, in_all = _BENEFIT_OF_DOUBT
        needed = sum(results[usual]) + each * len(results[usual]) + in_all
        return best if sum(results[best]) > needed else usual, results


def _chance(results: list[float], best: list[float], edge: tuple[float, float]) -> float:
    """The best move's chance, less what this one lost to it in the worlds that it was tried in."""
    chance = sum(best) / len(best)
    if any(results):
        chance -= max(0.0, sum(best[: len(results)]) - sum(results)) / len(results)
    elif results:
        return 0.0
    chance, (power, factor) = max(chance, 0.0), edge
    return 1.0 if chance >= 1 else 1 - 1 / (1 + factor * float((chance / (1 - chance)) ** power))


def _stand_ins(
    table: Table, actions: list[Action], egg_chances: dict[int, float]
) -> dict[Action, Action]:
    """For each action, the first that differs from it in nothing that the seat can tell."""
    hosts = {host.id: host for seat in table.playing for host in table.hosts(seat)}
    source = () if table.choice is None else table.hand(table.choice.source)
    sorts = [clause.sort for kind in table.index.kinds for clause in kind.clauses]
    kinds_differ = any(sort is not None and sort.kind is not None for sort in sorts)
    first: dict[Hashable, Action] = {}
    stand_ins = {}
    for action in actions:
        likeness: Hashable = action
        if isinstance(action, Take):
            likeness = source[action.position]
        elif isinstance(action, Incubate | Play | Choose) and action.host is not None:
            host = hosts[action.host]
            # A card is laid under either kind of host alike, so that the host tells nothing.
            kind = kinds_differ and not isinstance(action, Incubate) and host.kind
            egg = round(egg_chances.get(host.id, 0.0), 1)
            likeness = action.card, host.owner, kind, host.card, host.counter, host.shielded, egg
        stand_ins[action] = first.setdefault(likeness, action)
    return stand_ins
