"""The cards that a seat cannot see, and a full table on which they have been given places."""

from dragonrules._model.cards import HAYSTACK, HIDDEN
from dragonrules._position.draft import empty_draft
from dragonrules._position.index import Kind
from dragonrules._position.nests import IS_HAYSTACK, Nest
from dragonrules._position.table import FullTable, Table


class Unseen:
    """What is neither face up, nor the seat's own, nor a card that it has peeked at.

    It is the same from the full table as from the seat's.
    """

    __slots__ = ("_seen",)

    def __init__(self, table: Table, seat: int) -> None:
        kinds = table.index.by_name
        seen, pile = table._hands[seat], table._discard
        while pile:
            seen += kinds[pile[0]].unit
            pile = pile[1]
        for hosts in table._hosts:
            for host in hosts:
                if host.traits & IS_HAYSTACK:
                    seen += kinds[HAYSTACK].unit
                if host.card is not None and (host.owner == seat or seat in host.seen_by):
                    seen += kinds[host.card].unit
        self._seen = seen

    def copies(self, kind: Kind) -> int:
        """How many cards of that kind are unseen."""
        return kind.count - ((self._seen & kind.field) >> kind.shift)


def filled_in(
    table: Table, hands: dict[int, list[str]], face_down: list[str], deck: list[str], key: bytes
) -> FullTable:
    """A seat's table with cards for those that it hides, and no history. They are trusted.

    `face_down` goes under the hosts by seat and then by id. What is left of it is ignored.
    """
    draft = empty_draft(table.index, table.seats(), deck, key)
    draft._copy_public(table)
    draft.random_counter = 1
    draft._hands = table._hands.copy()
    kinds = table.index.by_name
    for seat, cards in hands.items():
        hand = 0
        for card in cards:
            hand += kinds[card].unit
        draft._hands[seat] = hand
    used = 0
    for seat in table.playing:
        hosts: list[Nest] = []
        for host in table._hosts[seat]:
            if host.card == HIDDEN:
                host = Nest(host.id, seat, host.traits, face_down[used], host.counter, host.seen_by)
                used += 1
            hosts.append(host)
        draft._hosts[seat] = tuple(hosts)
    return draft.sealed()
