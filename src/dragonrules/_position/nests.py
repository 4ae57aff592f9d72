"""A host as a table keeps it."""

from typing import Final

from dragonrules._model.cards import DRAGON, HAYSTACK
from dragonrules._model.pieces import Host
from dragonrules._model.verbs import FREE_HOSTS, VERBS, HostKind, HostSort
from dragonrules._position.interned import interned
from dragonrules._position.native import mypyc_attr

# A nest's traits are bits, so that one test tells whether it is of the sort that a card needs.
IS_HAYSTACK: Final = 1
IS_DRAGON: Final = 2
IS_FREE: Final = 4
HAS_CARD: Final = 8
NO_SHIELD: Final = 16


def _host(
    host_id: int, traits: int, card: str | None, counter: int, seen_by: tuple[int, ...]
) -> Host:
    kind: HostKind = DRAGON if traits & IS_DRAGON else HAYSTACK
    return Host(host_id, kind, card, counter or None, seen_by, not traits & NO_SHIELD)


_shared_host: Final = interned(_host)


@mypyc_attr(free_list_len=1)
class Nest:
    """A `Host` that knows its owner. It never changes. While it is free, its counter is 0."""

    __slots__ = ("card", "counter", "id", "owner", "seen_by", "traits")

    def __init__(
        self,
        host_id: int,
        owner: int,
        traits: int,
        card: str | None,
        counter: int,
        seen_by: tuple[int, ...],
    ) -> None:
        self.id: Final = host_id
        self.owner: Final = owner
        self.traits: Final = traits
        self.card: Final = card
        self.counter: Final = counter
        self.seen_by: Final = seen_by

    @property
    def kind(self) -> HostKind:
        """Haystack or dragon."""
        return DRAGON if self.traits & IS_DRAGON else HAYSTACK

    @property
    def shielded(self) -> bool:
        """Whether it is out of the other seats' reach."""
        return not self.traits & NO_SHIELD

    def fits(self, sort: HostSort, user: int) -> bool:
        """Whether it is of that sort, and within that seat's reach."""
        traits = TRAITS[sort] if user == self.owner else TRAITS[sort] | NO_SHIELD
        return self.traits & traits == traits

    def public(self) -> Host:
        """As users get it."""
        return _shared_host(self.id, self.traits, self.card, self.counter, self.seen_by)


def _traits(kind: HostKind | None, has_card: bool | None, unshielded: bool) -> int:
    traits = 0 if kind is None else IS_DRAGON if kind == DRAGON else IS_HAYSTACK
    traits |= 0 if has_card is None else HAS_CARD if has_card else IS_FREE
    return traits | (NO_SHIELD if unshielded else 0)


# What all the hosts of a sort have.
TRAITS: Final[dict[HostSort, int]] = {
    sort: _traits(sort.kind, sort.has_card, sort.unshielded)
    for sort in [FREE_HOSTS, *[verb.reaches for verb in VERBS.values()]]
    if isinstance(sort, HostSort)
}


def nest_of(host: Host, owner: int) -> Nest:
    """The way back from `Nest.public`."""
    traits = _traits(host.kind, host.card is not None, not host.shielded)
    return Nest(host.id, owner, traits, host.card, host.counter or 0, host.seen_by)
