"""A bot's move, and a hint. A bot is made anew each time, so a match has no bot to store."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from itertools import islice
from typing import Final, Protocol, TypeVar
from zlib import crc32

from dragonrules._game import apply, events, view
from dragonrules._match.data import MatchData
from dragonrules._model.actions import Action, Resign
from dragonrules._model.errors import BotError, MoveTooLarge
from dragonrules._position.state import State
from dragonrules._position.view import View
from dragonrules.bots import Bot, SearchBot, passive

T = TypeVar("T")

# Both were chosen by judgement. A move takes seconds to prove too large, so only a few are tried.
_HINT_ITERATIONS: Final = 600
_OTHER_MOVES_TRIED: Final = 2


class Adviser(Protocol):
    """A bot that can rank moves, as `SearchBot` does."""

    def rank(self, view: View, /) -> Sequence[tuple[Action, float]]:
        """Legal actions with their chances to win, best first."""


def default_adviser(seed: int) -> Adviser:
    """A search without a clock, so that the same position always gets the same hint."""
    return SearchBot(seed, iterations=_HINT_ITERATIONS)


def best_move(
    match: MatchData, seat: int, adviser: Callable[[int], Adviser]
) -> tuple[Action, float]:
    """The move that the adviser ranks first for that seat, and its chance to win."""
    return _made(match, seat, adviser).rank(view(match.state, seat))[0]


def state_after_bot(match: MatchData, seat: int, factory: Callable[[int], Bot]) -> State:
    """The state after the bot's move, or after another move if that one is too large."""
    state, shown, action = match.state, view(match.state, seat), None
    try:
        action = _made(match, seat, factory)(shown)
        return apply(state, action, by=seat)
    except MoveTooLarge:
        pass
    except Exception as error:
        what = f"{type(error).__name__}: {error}"
        raise BotError(f"the bot in seat {seat} at step {state.step} failed with {what}") from error
    for other in islice(_other_moves(shown, action), _OTHER_MOVES_TRIED):
        with suppress(MoveTooLarge):
            return apply(state, other, by=seat)
    return apply(state, Resign(seat))


def _other_moves(shown: View, refused: Action | None) -> Iterator[Action]:
    """The legal moves but one, the one that does least first."""
    moves = dict.fromkeys([passive(shown), *shown.legal_actions])
    return (move for move in moves if move != refused)


def _made(match: MatchData, seat: int, factory: Callable[[int], T]) -> T:
    """A new bot that has been told its seat's events, if it listens to them."""
    # Public counts alone: a seed from the state would let the bot's moves depend on hidden cards.
    bot = factory(crc32(f"{match.game} {match.state.step}".encode()))
    if (observe := getattr(bot, "observe", None)) is not None:
        observe(events(match.state, seat))
    return bot
