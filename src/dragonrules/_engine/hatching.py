"""Counters, ripe cards and the win."""

from dragonrules._model.cards import EGG
from dragonrules._position.draft import Draft


def update(draft: Draft, seat: int) -> None:
    """R3 and R5: all the seat's counters move, and only then do the ripe cards resolve."""
    ripe = False
    for host in draft.hosts(seat):
        if host.card is not None:
            draft.set_counter(host, host.counter - 1)
            ripe = ripe or host.counter == 1
    if ripe:
        resolve_ripe(draft, seat)


def resolve_ripe(draft: Draft, seat: int) -> None:
    """R4, in the order of the hosts' ids (D4). The win is checked after all of them (R5)."""
    for host in draft.hosts(seat):
        card = host.card
        if card is not None and host.counter == 0:
            if card == EGG:
                draft.hatch_egg(host)
            else:
                draft.expire_trap(host, card)
    check_win(draft, seat)


def check_win(draft: Draft, seat: int) -> None:
    """R6."""
    if draft.dragons(seat) >= draft.index.dragons_to_win:
        draft.end_game(seat, "dragons")
