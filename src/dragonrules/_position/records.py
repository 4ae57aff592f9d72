"""Positions as flat values: what is compared, pickled and saved."""

from typing import Annotated

import attrs

from dragonrules._model.actions import Action
from dragonrules._model.events import Event
from dragonrules._model.fields import (
    Cards,
    Count,
    HostId,
    Longest,
    Seat,
    TurnNumber,
)
from dragonrules._model.limits import MAX_EFFECTS, MAX_PLAYERS
from dragonrules._model.pieces import OVER, Choice, Phase, Player, Waiting
from dragonrules._model.rules import Rules
from dragonrules._position.book import book_of
from dragonrules._position.table import Log, Position, Table, piled, unpiled
from dragonrules._position.yard import yard_of


@attrs.frozen(kw_only=True)
class TableRecord:
    """What a state and a view have in common, but for the rules."""

    players: Annotated[tuple[Player, ...], Longest(MAX_PLAYERS)]
    discard: Cards = ()
    phase: Phase
    current: Seat = 0
    turn: TurnNumber = 1
    step: Count = 0
    haystack_played: bool = False
    choice: Choice | None = None
    waiting: Annotated[tuple[Waiting, ...], Longest(2 * MAX_EFFECTS)] = ()
    next_host: HostId = 1
    winner: Seat | None = None


@attrs.frozen(kw_only=True)
class PositionRecord:
    """A whole position, secrets included, without its history."""

    table: TableRecord
    deck: Cards
    random_key: bytes
    random_counter: int = 0


@attrs.frozen(kw_only=True)
class History:
    """The way to a position: where it starts, the events before that, and each step since."""

    start: PositionRecord
    opening: tuple[Event, ...]
    steps: tuple[tuple[Action, tuple[Event, ...]], ...]


def record_table(table: Table) -> TableRecord:
    """The table as a flat value."""
    return TableRecord(
        players=table.players(),
        discard=tuple(unpiled(table.discard)),
        phase=table.phase,
        current=table.current,
        turn=table.turn,
        step=table.step,
        haystack_played=table.haystack_played,
        choice=table.choice,
        waiting=table.waiting,
        next_host=table.next_host,
        winner=table.winner,
    )


def record_position(position: Position) -> PositionRecord:
    """The position as a flat value."""
    return PositionRecord(
        table=record_table(position),
        deck=position.deck(),
        random_key=position.random_key,
        random_counter=position.random_counter,
    )


def record_history(position: Position) -> History:
    """The position's history as a flat value."""
    steps = []
    link = position.log
    while link[0]:
        steps.append((link[1], tuple(link[2:])))
        link = link[0]
    return History(
        start=record_position(position.earliest()),
        opening=tuple(link[2:]),
        steps=tuple(reversed(steps)),
    )


def fill_table(table: Table, rules: Rules, record: TableRecord, deck_size: int) -> None:
    """Write a record to a new table. The record is trusted."""
    table.listed = ()
    table.book = book_of(rules)
    table.hands = [table.book.hand_of(player.hand) for player in record.players]
    table.yards = [yard_of(player.hosts) for player in record.players]
    table.resigned = tuple([player.resigned for player in record.players])
    table.deck_size = deck_size
    table.discard = piled(record.discard)
    table.phase = record.phase
    table.current = record.current
    table.turn = record.turn
    table.step = record.step
    table.haystack_played = record.haystack_played
    table.choice = record.choice
    table.waiting = record.waiting
    table.next_host = record.next_host
    table.winner = record.winner
    if record.choice is not None:
        table.to_act = record.choice.seat
    else:
        table.to_act = None if record.phase is OVER else record.current


def restore_position(
    rules: Rules, record: PositionRecord, history: History | None = None
) -> Position:
    """The position of a record, which is trusted. Without a history, its own starts there."""
    position = Position()
    fill_table(position, rules, record.table, len(record.deck))
    position.shuffled = record.deck
    position.random_key = record.random_key
    position.random_counter = record.random_counter
    position.origin = None
    log: Log = [[], None]
    if history is not None:
        log += history.opening
        if history.steps:
            position.origin = origin = restore_position(rules, history.start)
            origin.log = log
        for action, events in history.steps:
            log = [log, action, *events]
    position.log = log
    return position


def cards_on(players: tuple[Player, ...]) -> list[str]:
    """The cards that these players have out of the deck: held, in play and incubating."""
    cards: list[str] = []
    for player in players:
        cards += player.hand
        cards += [host.kind for host in player.hosts if host.kind == "haystack"]
        cards += [host.card for host in player.hosts if host.card is not None]
    return cards
