"""A seat's table, built from what it may see and never by deleting from the state."""

from dragonrules._position.table import Table


def seen_table(source: Table, seat: int | None) -> Table:
    """D11: the public facts, the seat's own cards, and the cards that it has been shown."""
    return source.masked(seat, hand_shown_to(source, seat))


def hand_shown_to(table: Table, seat: int | None) -> int | None:
    """D9: whose hand the seat sees while it picks from it."""
    return table.open_hand() if seat == table.to_act else None
