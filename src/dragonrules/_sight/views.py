"""A seat's table, built from what it may see and never by deleting from the state."""

from dragonrules._model.cards import HIDDEN
from dragonrules._position.book import SIZE
from dragonrules._position.interned import a_host
from dragonrules._position.table import Table
from dragonrules._position.yard import Yard


def seen_table(source: Table, seat: int | None) -> Table:
    """D11: the public facts, the seat's own cards, and the cards that it has been shown."""
    shown = hand_shown_to(source, seat)
    table = Table()
    table.copy_public(source)
    table.hands = hands = []
    table.yards = yards = []
    for owner, hand in enumerate(source.hands):
        yard = source.yards[owner]
        if owner == seat:
            hands.append(hand)
            yards.append(yard)
        else:
            hands.append(hand if owner == shown else hand & SIZE)
            yards.append(_seen_yard(yard, seat))
    return table


def hand_shown_to(table: Table, seat: int | None) -> int | None:
    """D9: whose hand the seat sees while it picks from it."""
    choice = table.choice
    if choice is not None and choice.seat == seat and table.book.rules.stealing == "open":
        return choice.source
    return None


def _seen_yard(yard: Yard, seat: int | None) -> Yard:
    if not yard.occupied:
        return yard
    seen = Yard()
    seen.ids = yard.ids
    seen.free = yard.free
    seen.occupied = yard.occupied
    seen.hosts = hosts = []
    for host in yard.hosts:
        if host.card is None or seat in host.seen_by:
            hosts.append(host)
        else:
            hosts.append(a_host(host.id, host.kind, HIDDEN, host.counter, host.seen_by))
    return seen
