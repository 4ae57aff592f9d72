"""The moves that the cards of a hand have on a table. This is most of the work of a step."""

from dragonrules._model.actions import Action
from dragonrules._model.verbs import HAND, HostSort
from dragonrules._position.table import Table
from dragonrules._position.targets import PREBUILT_HOSTS, OnHost, OnOpponent, OnTable, Target


def add_card_moves(moves: list[Action], table: Table) -> None:
    """Append an action for each kind that the seat in turn holds, with each of its candidates."""
    seat = table.current
    hand = table._hands[seat]
    for kind in table.index.kinds:
        if hand & kind.field:
            _add_moves(moves, table, seat, kind.target)


def moves_of(table: Table, seat: int, target: Target) -> list[Action]:
    """The actions that would play one kind of card, whether or not the seat holds it."""
    moves: list[Action] = []
    _add_moves(moves, table, seat, target)
    return moves


def candidates(table: Table, seat: int, target: Target) -> list[int]:
    """The seats, or the ids of the hosts, on which that seat could play the card."""
    field = target.field
    return [] if field is None else [getattr(move, field) for move in moves_of(table, seat, target)]


def can_act_on(table: Table, user: int, target: OnOpponent, opponent: int) -> bool:
    """Whether the opponent has anything that the card's effects reach."""
    for reach in target.reaches:
        if reach is HAND:
            if table.hand_size(opponent):
                return True
        elif not isinstance(reach, HostSort) or table.fitting_hosts(opponent, reach, user):
            return True
    return False


def _add_moves(moves: list[Action], table: Table, seat: int, target: Target) -> None:
    """They come by seat, and then by host id.

    The loops spell out `Nest.fits`, `shared_action` and the usual case of `can_act_on`, which saves
    a call for each host or seat.
    """
    prebuilt = target.prebuilt
    if isinstance(target, OnHost):
        traits = target._traits
        for owner in (seat,) if target.own else table.playing:
            if target.own or owner != seat:
                for host in table._hosts[owner]:
                    if host._traits & traits == traits:
                        early = host.id < PREBUILT_HOSTS
                        moves.append(prebuilt[host.id] if early else target.shared_action(host.id))
    elif isinstance(target, OnOpponent):
        for other in table.playing:
            if other != seat and (
                table._hands[other]
                if target.needs_cards
                else can_act_on(table, seat, target, other)
            ):
                moves.append(prebuilt[other])
    elif not (table.haystack_played and isinstance(target, OnTable)):
        moves.append(prebuilt[0])
