"""Writing a game as a record."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise
from typing import Final

from dragonrules._engine.history.replay import replay
from dragonrules._engine.position.snapshots import history_of
from dragonrules._engine.position.state import State, position_of
from dragonrules._formats.codec.errors import DecodeError, require
from dragonrules._formats.notation import format_action
from dragonrules._formats.records.document import (
    FORMAT,
    MAX_NAME_IN_RECORD,
    MAX_RECORD_LENGTH,
    RECORD_VERSION,
    Allowance,
)
from dragonrules._formats.rules_files import card_pairs, option_pairs, toml_string
from dragonrules._model.checks import HALF_CHARACTER, items, quote, text
from dragonrules._model.decks import BUILT_IN
from dragonrules._model.errors import FormatError, RulesError
from dragonrules._model.limits import MAX_PLAYERS, MAX_STEPS
from dragonrules._model.rules import Rules

_MOVES_PER_LINE: Final = 100


def format_record(state: State, *, names: Sequence[str] | None = None) -> str:
    """The whole game as a short TOML text that people can read, compare and share.

    It holds the random key, and so every secret: share it once the game is over. Write it as UTF-8.

    Args:
        state: A game whose history starts at the deal. It need not have a seed, nor be over.
        names: One per seat.

    Raises:
        FormatError: The history does not start at the deal or cannot be replayed, or the record
            would be past the limits of `parse_record`.
        RulesError: There is not one name per seat.

    Examples:
        >>> import dragonrules as dr
        >>> state = dr.apply(dr.new_game(2), dr.DrawMore())
        >>> dr.format_record(state).splitlines()[-3:]
        ['actions = [', '  "draw",  # turn 1, seat 0', ']']
    """
    history = history_of(position_of(state))
    listed = [] if names is None else [f"names = [{_names(names, len(state.players))}]"]
    try:
        require(bool(history.opening), "its history does not start at the deal")
        require(len(history.steps) <= MAX_STEPS, f"it is past the limit of {MAX_STEPS:,} steps")
        lines = [
            f'format = "{FORMAT}"',
            f"version = {RECORD_VERSION}",
            *_rule_set(state.rules),
            f"players = {len(state.players)}",
            *listed,
            f"first = {history.start.table.current}",
            f'key = "{history.start.random_key.hex()}"',
            "actions = [",
            *_turns(state),
            "]",
        ]
        length = sum(map(len, lines)) + len(lines)
        require(length <= MAX_RECORD_LENGTH, f"it is over {MAX_RECORD_LENGTH:,} characters")
    except (DecodeError, FormatError) as error:
        reason = error.message() if isinstance(error, DecodeError) else error
        raise FormatError(f"this game can have no record: {reason}; save it with dumps") from None
    return "\n".join(lines) + "\n"


def _names(names: Sequence[str], players: int) -> str:
    given = [text(name, "each of names") for name in items(names, "names", MAX_PLAYERS)]
    if len(given) != players:
        raise RulesError(f"names must have one name for each of the {players} seats")
    for name in given:
        if len(name) > MAX_NAME_IN_RECORD:
            raise FormatError(
                f"the name {quote(name)} is past the limit of {MAX_NAME_IN_RECORD:,} characters"
            )
        if HALF_CHARACTER.search(name):
            raise FormatError(f"the name {quote(name)} has a surrogate, which TOML cannot hold")
    return ", ".join(map(toml_string, given))


def _rule_set(rules: Rules) -> list[str]:
    """The rule set in dotted keys. The moves can then come last, so a cut file is noticed."""
    pairs = option_pairs(rules)
    for name, built_in in BUILT_IN.items():
        if rules == built_in:
            return [f'rules = "{name}"']
        if rules.cards == built_in.cards:
            changed = [pair for pair in pairs if pair not in option_pairs(built_in)]
            return [f"rules.{pair}" for pair in [f'extends = "{name}"', *changed]]
    pairs += [f"cards.{card.kind} = {{ {', '.join(card_pairs(card))} }}" for card in rules.cards]
    return [f"rules.{pair}" for pair in pairs]


def _turns(state: State) -> Iterator[str]:
    steps = zip(state.actions, pairwise(replay(state)), strict=True)
    allowance = Allowance()
    for (turn, seat), group in groupby(steps, lambda step: (step[1][0].turn, step[1][0].current)):
        moves = []
        for action, (_, after) in group:
            allowance.spend(after)
            moves.append(format_action(action))
        for at in range(0, len(moves), _MOVES_PER_LINE):
            yield f'  "{", ".join(moves[at : at + _MOVES_PER_LINE])}",  # turn {turn}, seat {seat}'
