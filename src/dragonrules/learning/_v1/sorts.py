"""Sorts of host. Observations count hosts by sort, and an index aims at a sort."""

from itertools import product
from typing import Final

from dragonrules._model.cards import DRAGON, EGG, HAYSTACK, HIDDEN
from dragonrules._model.limits import MAX_COUNTER
from dragonrules._model.pieces import Host
from dragonrules._model.rules import nestable_kinds
from dragonrules._model.verbs import HostKind, HostSort
from dragonrules._position.nests import Nest, nest_of
from dragonrules._position.table import Table
from dragonrules.learning._v1.scope import Scope, host_by_host

# The relative owner, traits, card and counter; whether it is peeked at, and whether awaited.
Look = tuple[int, int, str | None, int, bool, bool]

_HOST_KINDS: Final[tuple[HostKind, ...]] = (HAYSTACK, DRAGON)
_NONE: Final[set[int | None]] = set()


class Sort:
    """The hosts of one seat that have one look.

    Attributes:
        number: Its place among the sorts.
        sample: One such host, with its relative owner.
        awaited: Whether a waiting effect is bound for them.
        most: How many there can be.
        variants: How many of them the viewer can tell apart at once: see `Sorts.variant`.
    """

    def __init__(self, number: int, sample: Nest, awaited: bool, most: int, variants: int) -> None:
        self.number: Final = number
        self.sample: Final = sample
        self.awaited: Final = awaited
        self.most: Final = most
        self.variants: Final = variants


class Sorts:
    """Every sort that a seat can meet, in a position that was played or arranged."""

    def __init__(self, scope: Scope) -> None:
        self._scope: Final = scope
        self._players: Final = scope.players
        self._nestable: Final[list[str]] = nestable_kinds(scope.index.rules)
        self._face_down: Final[int] = sum([scope.copies(card) for card in self._nestable])
        self._most_awaited = 0
        for clause, _ in scope.waits:
            if clause.aimed or host_by_host(clause):
                most = 1 if clause.aimed else scope.cards + scope.index.dragons_to_win
                self._most_awaited = max(self._most_awaited, most)
        self._by_look: Final[dict[Look, Sort]] = {}
        shields = [False, True] if scope.shields else [False]
        for owner, kind in product(range(scope.players), _HOST_KINDS):
            for (card, counter), shielded in product(self._contents(owner), shields):
                self._add(owner, Host(0, kind, card, counter or None, (), shielded))
        self.all: Final[list[Sort]] = list(self._by_look.values())
        # An observation and its mask both ask. It is one value, since threads may share it.
        self._latest: tuple[Table | None, int, dict[int, Sort]] = None, 0, {}

    def _contents(self, owner: int) -> list[tuple[str | None, int]]:
        known = self._nestable if owner == 0 or self._scope.peeks else []
        contents: list[tuple[str | None, int]] = [(None, 0)]
        for card in known if owner == 0 else [HIDDEN, *known]:
            contents += [(card, counter) for counter in range(1, MAX_COUNTER + 1)]
        return contents

    def _add(self, owner: int, host: Host) -> None:
        """The sorts of such a host: with and without a peek by others, and a waiting effect."""
        sample = nest_of(host, owner)
        others = self._players - (1 if owner == 0 else 2)
        peekers = (1 << others) - 1 if self._scope.peeks and host.card is not None else 0
        for peeked, awaited in product([False, True] if peekers else [False], [False, True]):
            most = self._most(host.kind, host.card)
            if awaited:
                most = min(most, self._most_awaited)
            elif host.kind == DRAGON and host.card is None and not host.shielded:
                most = self.most_dragons()
            variants = most if awaited else min(most, peekers) if peeked else 1
            if most:
                look = owner, sample.traits, host.card, sample.counter, peeked, awaited
                self._by_look[look] = Sort(len(self._by_look), sample, awaited, most, variants)

    def _most(self, kind: HostKind, card: str | None) -> int:
        """Of one seat that has not won."""
        scope = self._scope
        hosts = scope.copies(HAYSTACK) if kind == HAYSTACK else scope.index.dragons_to_win - 1
        if card is None:
            return hosts
        return min(hosts, self._face_down if card == HIDDEN else scope.copies(card))

    def most_fitting(self, need: HostSort) -> int:
        """How many of a seat's hosts can fit while the game goes on."""
        hosts = sum([self._most(kind, None) for kind in _HOST_KINDS if need.kind in (None, kind)])
        return min(hosts, self._face_down) if need.has_card else hosts

    def most_dragons(self) -> int:
        """R5: a winner can hatch an egg under every host at once."""
        dragons = self._most(DRAGON, None)
        hosts = dragons + self._most(HAYSTACK, None)
        return dragons + max(1, min(hosts, self._scope.copies(EGG)))

    def on(self, table: Table, seat: int) -> dict[int, Sort]:
        """The sort of each host on that seat's table, by id."""
        latest = self._latest
        if latest[0] is table and latest[1] == seat:
            return latest[2]
        awaited = _NONE if table.choice is None else _awaited(table)
        sorts: dict[int, Sort] = {}
        for owner in table.playing:
            relative = (owner - seat) % self._players
            for host in table.hosts(owner):
                seen_by = host.seen_by
                peeked = len(seen_by) > (1 if seat in seen_by else 0) if seen_by else False
                sorts[host.id] = self._by_look[
                    relative, host.traits, host.card, host.counter, peeked, host.id in awaited
                ]
        self._latest = table, seat, sorts
        return sorts

    def variant(self, table: Table, seat: int, host_id: int) -> int:
        """The host's rank among those of its sort that differ from one another.

        They differ by who else has peeked, or by their place in the line of waiting effects. A
        sort for each set of peekers would give eight players a dozen times as many indices.
        """
        sorts = self.on(table, seat)
        sort = sorts[host_id]
        hosts = table.hosts((seat + sort.sample.owner) % self._players)
        marks = {host.id: self._mark(seat, host, sort) for host in hosts if sorts[host.id] is sort}
        return sorted(set(marks.values())).index(marks[host_id])

    def _mark(self, seat: int, host: Nest, sort: Sort) -> int:
        if sort.awaited:
            return host.id
        return sum([1 << (peeker - seat) % self._players for peeker in host.seen_by])


def _awaited(table: Table) -> set[int | None]:
    return {each.host for each in table.waiting if each.clause.sort is not None}
