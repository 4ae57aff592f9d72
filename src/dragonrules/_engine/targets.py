"""Where a card can go: the one definition behind `legal_actions`, `apply` and `why_not`."""

from typing import Final

from dragonrules._model.cards import HAYSTACK
from dragonrules._model.effects import Aim
from dragonrules._position.table import Table

# A card that needs no target has this one stand-in, so that it is listed once.
_ANYWHERE: Final = [0]


def targets(table: Table, seat: int, aim: Aim) -> list[int]:
    """D7: the seats or host ids open to a card, by seat and then by id. The list is only lent."""
    own = table.yards[seat]
    if aim == "free_host":  # R14, R15
        return own.free
    found: list[int] = []
    if aim == "their_card":
        for yard in table.yards:
            if yard is not own:
                found += yard.occupied
    elif aim == "table":  # R13
        return found if table.haystack_played else _ANYWHERE
    elif aim == "their_hand":
        other = 0
        for hand in table.hands:
            if hand and other != seat:
                found.append(other)
            other += 1
    elif aim == "their_haystack":
        for yard in table.yards:
            if yard is not own:
                found += [host.id for host in yard.hosts if host.kind == HAYSTACK]
    else:
        return own.occupied if aim == "own_card" else _ANYWHERE
    return found
