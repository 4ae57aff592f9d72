"""Counters, ripe cards and the win."""

from dragonrules._engine.ending import end_game
from dragonrules._model.cards import EGG
from dragonrules._model.pieces import Host
from dragonrules._position.draft import Draft


def count_down(draft: Draft, seat: int, hosts: list[Host], amount: int) -> None:
    """R5: all these counters move, then all ripe cards resolve, then the win is checked."""
    ripe = False
    for host in hosts:
        counter = host.counter
        if counter is not None:
            if counter <= amount:
                ripe = True
            draft.set_counter(seat, host, counter - amount if counter > amount else 0)
    if ripe:
        _resolve_ripe(draft, seat)
        if draft.yards[seat].dragons() >= draft.book.rules.dragons_to_win:  # R6
            end_game(draft, seat, "dragons")


def _resolve_ripe(draft: Draft, seat: int) -> None:
    """R4, in the order of the hosts' ids (D4)."""
    for host in draft.yards[seat].hosts:
        card = host.card
        if card is not None and host.counter == 0:
            if card == EGG:
                draft.hatch_egg(seat, host)
            else:
                draft.expire_trap(seat, host, card)
