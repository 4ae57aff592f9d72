"""Where a card can go: the one definition behind `legal_actions`, `apply` and `why_not`."""

from typing import Final

from dragonrules._model.cards import HAYSTACK
from dragonrules._model.effects import Aim
from dragonrules._model.table import Table

# Stands in for the target of a card that needs none.
NO_TARGET: Final = 0


def targets(table: Table, seat: int, aim: Aim) -> list[int]:
    """D7: the seats or host ids open to a card, by seat and then by id."""
    found: list[int] = []
    if aim == "free_host":  # R14, R15
        for host in table.hosts[seat]:
            if host.card is None:
                found.append(host.id)
    elif aim == "their_card":
        for other, hosts in enumerate(table.hosts):
            if other != seat:
                for host in hosts:
                    if host.card is not None:
                        found.append(host.id)
    elif aim == "table":
        if not table.haystack_played:  # R13
            found.append(NO_TARGET)
    elif aim == "their_hand":
        for other, hand in enumerate(table.hands):
            if hand and other != seat:
                found.append(other)
    elif aim == "their_haystack":
        for other, hosts in enumerate(table.hosts):
            if other != seat:
                for host in hosts:
                    if host.kind == HAYSTACK:
                        found.append(host.id)
    elif aim == "own_card":
        for host in table.hosts[seat]:
            if host.card is not None:
                found.append(host.id)
    else:
        found.append(NO_TARGET)
    return found
