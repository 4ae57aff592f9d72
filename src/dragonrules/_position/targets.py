"""What a kind of card is played on (D7): nothing, an opponent, or a host of some sort.

A `Target` follows from the card alone. `legal.py` finds the seats or hosts on a table that fit it,
which are called its candidates.
"""

from collections.abc import Callable
from functools import lru_cache
from typing import Final, Literal

from dragonrules._model.actions import Action, Incubate, Play, PlayHaystack
from dragonrules._model.cards import HAYSTACK, Card, can_incubate, clauses_of
from dragonrules._model.limits import MAX_PLAYERS
from dragonrules._model.refusals import ErrorCode
from dragonrules._model.verbs import FREE_HOSTS, HAND, HostSort, Reach
from dragonrules._position.interned import interned
from dragonrules._position.nests import traits_needed

Field = Literal["target", "host"]

# Actions are built ahead for the host ids below this, which few games get past.
PREBUILT_HOSTS: Final = 64


class Target:
    """What one kind of card is played on. This base class is for an action that needs no target.

    Attributes:
        card: The card's kind.
        field: The field of its action that names a candidate, or `None` if it needs none.
        key: Its name in the keys of phrases, as in `target.their_hand`.
        words: What it needs, as an error says it.
        if_none: The code of the refusal when it has no candidate.
        action_class: The class of the actions that play the card.
        prebuilt: The action for each seat, or for each low host id. Listing an action that exists
            already is far quicker than building one.
    """

    __slots__ = ("action_class", "card", "field", "if_none", "key", "prebuilt", "words")

    def __init__(self, card: str, field: Field | None, key: str, words: str) -> None:
        self.card: Final = card
        self.field: Final = field
        self.key: Final = key
        self.words: Final = words
        self.if_none: ErrorCode = "no_target"
        count = 1 if field is None else PREBUILT_HOSTS if field == "host" else MAX_PLAYERS
        self.prebuilt: Final[tuple[Action, ...]] = tuple([self.action(n) for n in range(count)])
        self.action_class: Final[type] = type(self.prebuilt[0])

    def action(self, candidate: int) -> Action:
        """The action that plays the card on that seat or host. With no target, any will do."""
        if self.field == "host":
            return Play(self.card, host=candidate)
        return Play(self.card, target=candidate if self.field else None)

    def shared_action(self, candidate: int) -> Action:
        """The same as `action`, but from a cache. The candidate must be on the table."""
        if candidate < len(self.prebuilt):
            return self.prebuilt[candidate]
        return _late_action(self, candidate)


class OnTable(Target):
    """A haystack goes in front of its player, once in a turn (R12, R13)."""

    __slots__ = ()

    def __init__(self, card: str) -> None:
        super().__init__(card, None, "table", "no target")
        self.if_none = "haystack_limit"

    def action(self, candidate: int) -> Action:
        return PlayHaystack()


class OnOpponent(Target):
    """An opponent who has at least one of the things that the card's effects reach."""

    __slots__ = ("needs_cards", "reaches")

    def __init__(self, card: str, reaches: list[Reach]) -> None:
        needs = [_need(reach) for reach in reaches]
        self.reaches: Final = reaches
        self.needs_cards: Final[bool] = reaches == [HAND]
        if self.needs_cards:
            key, words = "their_hand", "an opponent who holds cards"
        else:
            key = "opponent"
            words = "an opponent" if "" in needs else f"an opponent with {' or '.join(needs)}"
        super().__init__(card, "target", key, words)


def _need(reach: Reach) -> str:
    if isinstance(reach, HostSort):
        return f"an unshielded {reach.words}"
    return "a card in the hand" if reach is HAND else ""


class OnHost(Target):
    """A host of one sort. It is the player's own, or else an opponent's without a shield."""

    __slots__ = ("_traits", "own", "sort")

    def __init__(self, card: str, sort: HostSort, own: bool) -> None:
        super().__init__(card, "host", ("own_" if own else "their_") + sort.name, sort.named(own))
        self.sort: Final = sort
        self.own: Final = own
        self._traits: Final = traits_needed(sort, own)


class UnderHost(OnHost):
    """An egg or a trap goes under a free host of its player's (R14, R15)."""

    __slots__ = ()

    def __init__(self, card: str) -> None:
        super().__init__(card, FREE_HOSTS, True)
        self.if_none = "no_free_host"

    def action(self, candidate: int) -> Action:
        return Incubate(self.card, candidate)


def _action(target: Target, host_id: int) -> Action:
    return target.action(host_id)


_late_action: Final = interned(_action)


def _target_of(card: Card) -> Target:
    """What the card is played on."""
    if card.type == HAYSTACK:
        return OnTable(card.kind)
    if can_incubate(card):
        return UnderHost(card.kind)
    clauses = clauses_of(card)
    for clause in clauses:
        if clause.aimed and clause.sort is not None:
            return OnHost(card.kind, clause.sort, clause.who == "user")
    reaches = list({clause.verb.reaches: 0 for clause in clauses if clause.who == "victim"})
    if reaches:
        return OnOpponent(card.kind, reaches)
    return Target(card.kind, None, "nothing", "no target")


# Rule sets that have a card in common share its target.
target_of: Final[Callable[[Card], Target]] = lru_cache(maxsize=1024)(_target_of)
