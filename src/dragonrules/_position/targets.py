"""Where a card can go (D7): the one definition behind `legal_actions`, `apply` and `why_not`."""

from collections.abc import Callable
from functools import lru_cache
from typing import TYPE_CHECKING, Final, Literal

from dragonrules._model.actions import Action, Incubate, Play, PlayHaystack
from dragonrules._model.cards import HAYSTACK, Card, can_incubate, clauses_of
from dragonrules._model.limits import MAX_PLAYERS
from dragonrules._model.refusals import ErrorCode
from dragonrules._model.verbs import FREE_HOSTS, HAND, HostSort, Reach
from dragonrules._position.interned import interned
from dragonrules._position.nests import NO_SHIELD, TRAITS

if TYPE_CHECKING:
    from dragonrules._position.table import Table

Field = Literal["target", "host"]

# Actions are built ahead for the host ids below this, which few games get past.
_READY: Final = 64


class Target:
    """Where one kind of card can go. This base is for an action card that needs no target.

    Attributes:
        card: The card's kind.
        field: The field of its action that names a candidate, if it has one.
        key: Its part in the keys of phrases.
        words: What it needs, in an error's words.
        if_none: The code of the refusal when it has no candidate.
    """

    __slots__ = ("card", "field", "if_none", "key", "ready", "words")

    def __init__(self, card: str, field: Field | None, key: str, words: str) -> None:
        self.card: Final = card
        self.field: Final = field
        self.key: Final = key
        self.words: Final = words
        self.if_none: ErrorCode = "no_target"
        self.ready: tuple[Action, ...] = ()

    def action(self, candidate: int) -> Action:
        """The action that sends the card to that seat or host. Without a field, any number does."""
        if self.field == "host":
            return Play(self.card, host=candidate)
        return Play(self.card, target=candidate if self.field else None)

    def shared_action(self, candidate: int) -> Action:
        """`action`, without building it again. Only a checked candidate may come here."""
        return self.ready[candidate] if candidate < len(self.ready) else _late(self, candidate)

    def action_class(self) -> type:
        """The class of the actions that play the card."""
        return type(self.ready[0])

    def add_moves(self, moves: list[Action], table: "Table", seat: int) -> None:
        """Append the card's action for each candidate, by seat and then by host id."""
        moves.append(self.ready[0])

    def moves(self, table: "Table", seat: int) -> list[Action]:
        """The card's action for each candidate."""
        moves: list[Action] = []
        self.add_moves(moves, table, seat)
        return moves

    def candidates(self, table: "Table", seat: int) -> list[int]:
        """The seats or host ids that are open to the card."""
        field = self.field
        return [] if field is None else [getattr(move, field) for move in self.moves(table, seat)]


class OnTable(Target):
    """A haystack goes in front of its player, once in a turn (R12, R13)."""

    __slots__ = ()

    def __init__(self, card: str) -> None:
        super().__init__(card, None, "table", "no target")
        self.if_none = "haystack_limit"

    def action(self, candidate: int) -> Action:
        return PlayHaystack()

    def add_moves(self, moves: list[Action], table: "Table", seat: int) -> None:
        if not table.haystack_played:
            moves.append(self.ready[0])


class OnHand(Target):
    """An opponent who holds cards."""

    __slots__ = ()

    def __init__(self, card: str) -> None:
        super().__init__(card, "target", "their_hand", "an opponent who holds cards")

    def add_moves(self, moves: list[Action], table: "Table", seat: int) -> None:
        other = 0
        for hand in table._hands:
            if hand and other != seat:
                moves.append(self.ready[other])
            other += 1


class OnOpponent(Target):
    """An opponent who has any of the things that the card's effects reach."""

    __slots__ = ("reaches",)

    def __init__(self, card: str, reaches: list[Reach]) -> None:
        needs = [_need(reach) for reach in reaches]
        words = "an opponent" if "" in needs else f"an opponent with {' or '.join(needs)}"
        super().__init__(card, "target", "opponent", words)
        self.reaches: Final = reaches

    def add_moves(self, moves: list[Action], table: "Table", seat: int) -> None:
        for other in table.playing:
            for reach in self.reaches:
                if other != seat and _can_act(table, reach, seat, other):
                    moves.append(self.ready[other])
                    break


def _can_act(table: "Table", reach: Reach, user: int, subject: int) -> bool:
    if isinstance(reach, HostSort):
        return len(table.fitting_hosts(subject, reach, user)) > 0
    return reach is not HAND or table.hand_size(subject) > 0


def _need(reach: Reach) -> str:
    if isinstance(reach, HostSort):
        return f"an unshielded {reach.words}"
    return "a card in the hand" if reach is HAND else ""


class OnHost(Target):
    """A host of one sort, which is the player's own, or an opponent's without a shield."""

    __slots__ = ("_traits", "own", "sort")

    def __init__(self, card: str, sort: HostSort, own: bool) -> None:
        super().__init__(card, "host", ("own_" if own else "their_") + sort.name, sort.named(own))
        self.sort: Final = sort
        self.own: Final = own
        self._traits: Final = TRAITS[sort] | (0 if own else NO_SHIELD)

    def add_moves(self, moves: list[Action], table: "Table", seat: int) -> None:
        # These loops spell out `shared_action`, to save a call for each move.
        traits, own_hosts = self._traits, table._hosts[seat]
        if self.own:
            for host in own_hosts:
                if host.traits & traits == traits:
                    moves.append(self.ready[host.id] if host.id < _READY else _late(self, host.id))
            return
        for hosts in table._hosts:
            if hosts is own_hosts:
                continue
            for host in hosts:
                if host.traits & traits == traits:
                    moves.append(self.ready[host.id] if host.id < _READY else _late(self, host.id))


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


# The actions on hosts with higher ids are built when first listed.
_late: Final = interned(_action)


def _unready_target(card: Card) -> Target:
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
        return OnHand(card.kind) if reaches == [HAND] else OnOpponent(card.kind, reaches)
    return Target(card.kind, None, "nothing", "no target")


def _target_of(card: Card) -> Target:
    """Where the card can go."""
    target = _unready_target(card)
    count = 1 if target.field is None else _READY if target.field == "host" else MAX_PLAYERS
    target.ready = tuple([target.action(candidate) for candidate in range(count)])
    return target


# Rule sets that differ in their options alone share these.
target_of: Final[Callable[[Card], Target]] = lru_cache(maxsize=1024)(_target_of)
