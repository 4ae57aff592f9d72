"""A bot that tries its moves in worlds that fit its view."""

import time
from collections.abc import Hashable, Iterable
from math import ceil, inf, log2
from numbers import Real
from random import Random
from typing import Final

from dragonrules._engine.step import advance
from dragonrules._model.actions import Action, Incubate, Play, Take
from dragonrules._model.checks import wrong_type
from dragonrules._model.errors import RulesError
from dragonrules._model.events import Event
from dragonrules._model.limits import between
from dragonrules._position.state import position_of
from dragonrules._position.table import FullTable, Table
from dragonrules._position.view import View, table_of
from dragonrules._sight.determinize import determinize
from dragonrules.bots._judgement import LUCK, sensible_move
from dragonrules.bots._memory import Memory
from dragonrules.bots._outlook import chance_to_win
from dragonrules.bots._prices import prices_for
from dragonrules.bots._simple import dice, options

# A playout lasts a round, so the default number of them is this over the number of players.
_DEFAULT_TURNS: Final = 1500
_LONGEST_PLAYOUT: Final = 400
# The rule of thumb stands unless another move does better by this much. It keeps noise from
# choosing among moves that are as good, such as a card that can be played for ever.
_BENEFIT_OF_DOUBT: Final = 0.002


class SearchBot:
    """Tries each move in many states from `determinize`, and keeps the one that does best.

    Every move is played out in the same states, with `HeuristicBot`'s rules of thumb in every
    seat, to the bot's next turn. The worse half of the moves is dropped, again and again.

    Args:
        seed: With `iterations`, or with neither limit, the same seed gives the same moves.
        iterations: The playouts for a move. With neither limit it is 1,500 over the number of
            players. The page on performance has the time that this takes.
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
        self._random = dice(seed)
        self._iterations = iterations
        self._seconds = seconds
        self._memory = Memory()

    def observe(self, events: Iterable[Event]) -> None:
        """Remember which cards were seen to enter other hands."""
        self._memory.observe(events)

    def __call__(self, view: View) -> Action:
        """The bot's move."""
        table, legal = table_of(view), options(view)
        usual = sensible_move(table, prices_for(table.seats()), self._random.randrange(1, LUCK))
        moves = {_likeness(table, usual): usual}
        for action in self._random.sample(legal, len(legal)):
            moves.setdefault(_likeness(table, action), action)
        if len(moves) == 1:
            return usual
        default = inf if self._seconds else _DEFAULT_TURNS / table.seats()
        return self._best(view, list(moves.values()), self._iterations or default)

    def rank(self, view: View) -> list[tuple[Action, float]]:
        """Every legal action with its estimated chance to win, best first."""
        table, legal = table_of(view), options(view)
        moves = {_likeness(table, action): action for action in legal}
        totals = dict.fromkeys(moves, 0.0)
        worlds = ceil((self._iterations or _DEFAULT_TURNS / table.seats()) / len(moves))
        for _ in range(worlds):
            world, luck = self._world(view), self._random.getrandbits(64)
            for like, move in moves.items():
                totals[like] += _playout(world, move, Random(luck))
        chances = [(action, totals[_likeness(table, action)] / worlds) for action in legal]
        return sorted(chances, key=lambda pair: -pair[1])

    def _best(self, view: View, moves: list[Action], playouts: float) -> Action:
        """Sequential halving. The first of `moves` is the usual one, and is never dropped."""
        usual = moves[0]
        totals = dict.fromkeys(moves, 0.0)
        rounds = ceil(log2(len(moves)))
        started, spent, worlds = time.perf_counter(), 0, 0
        for number in range(1, rounds + 1):
            share = number / rounds
            while spent + len(moves) <= playouts * share and not self._late(started, share):
                world, luck = self._world(view), self._random.getrandbits(64)
                for move in moves:
                    totals[move] += _playout(world, move, Random(luck))
                spent += len(moves)
                worlds += 1
            rivals = sorted(moves[1:], key=totals.__getitem__, reverse=True)
            moves = [usual, *rivals[: ceil(len(rivals) / 2)]]
        better = totals[moves[1]] - totals[usual] > _BENEFIT_OF_DOUBT * worlds
        return moves[1] if better else usual

    def _late(self, started: float, share: float) -> bool:
        return self._seconds is not None and time.perf_counter() - started > self._seconds * share

    def _world(self, view: View) -> FullTable:
        seed = self._random.getrandbits(64)
        try:
            return position_of(determinize(view, seed=seed, known=self._memory.known()))
        except RulesError:
            # The memory is of another game, or has missed events.
            self._memory.forget()
            return position_of(determinize(view, seed=seed))


def _likeness(table: Table, action: Action) -> Hashable:
    """Equal for moves that differ in nothing that the seat can see."""
    if isinstance(action, Take):
        assert table.choice is not None
        return table.hand(table.choice.source)[action.position]
    if isinstance(action, Incubate | Play) and action.host is not None:
        host = table.host(action.host)
        assert host is not None
        return action.card, host.owner, host.card, host.counter
    return action


def _playout(world: FullTable, move: Action, random: Random) -> float:
    """The mover's chances at the start of their next turn. Nobody in it sees another's cards."""
    mover, turn = world.to_act, world.turn
    assert mover is not None
    world = advance(world, move)
    for _ in range(_LONGEST_PLAYOUT):
        seat = world.to_act
        if seat is None or (world.current == mover and world.turn > turn):
            break
        world = advance(
            world, sensible_move(world, prices_for(world.seats()), random.randrange(1, LUCK))
        )
    return chance_to_win(world, mover)
