"""A seat's table, built from what it may see and never by deleting from the state."""

from dragonrules._model.cards import HIDDEN
from dragonrules._model.interned import a_host
from dragonrules._model.pieces import Host
from dragonrules._model.table import Table


def seen_table(source: Table, seat: int | None) -> Table:
    """D11: the public facts, the seat's own cards, and the cards that it has been shown."""
    shown = hand_shown_to(source, seat)
    table = Table()
    table.copy_public(source)
    table.hands = hands = []
    table.hosts = hosts = []
    for owner, hand in enumerate(source.hands):
        if owner == seat:
            hands.append(hand)
            hosts.append(source.hosts[owner])
        else:
            hands.append(hand if owner == shown else (HIDDEN,) * len(hand))
            hosts.append(_seen_hosts(source.hosts[owner], seat))
    return table


def hand_shown_to(table: Table, seat: int | None) -> int | None:
    """D9: whose hand the seat sees while it picks from it."""
    choice = table.choice
    if choice is not None and choice.seat == seat and table.book.rules.stealing == "open":
        return choice.source
    return None


def _seen_hosts(hosts: tuple[Host, ...], seat: int | None) -> tuple[Host, ...]:
    seen = []
    for host in hosts:
        if host.card is None or seat in host.seen_by:
            seen.append(host)
        else:
            seen.append(a_host(host.id, host.kind, HIDDEN, host.counter, host.seen_by))
    return tuple(seen)
