"""A seat's table, built from what it may see and never by deleting from the state."""

from dragonrules._position.table import Table


def seen_table(source: Table, seat: int | None) -> Table:
    """The public facts, the seat's own cards, and the cards that it has been shown (D11)."""
    return source.masked(seat, hand_shown_to(source, seat))


def hand_shown_to(table: Table, seat: int | None) -> int | None:
    """Whose hand the seat sees while it picks a card from it, if anybody's (D9)."""
    return table.open_hand() if seat == table.to_act else None
