"""An effect as it stands on its card, with what it leaves unsaid filled in."""

from collections.abc import Iterable
from typing import Final

from dragonrules._model.effects import Effect
from dragonrules._model.verbs import VERBS, EffectName, HostSort, Pick, Verb, Who


class Clause:
    """One effect of one card.

    Attributes:
        card: The card's kind.
        who: The subject.
        several: Whether there is more than one subject.
        sort: The hosts that fit, for a verb on hosts.
        aimed: Whether it reaches the host that the card is played on.
        pick: Who picks. `None` if it is aimed, or if the verb has nothing to pick.
        springs: Whether it can spring a trap.
        ripens: Whether it can bring a counter to 0.
        last: Whether it waits for every other effect.
    """

    __slots__ = (
        "aimed",
        "amount",
        "card",
        "do",
        "effect",
        "last",
        "pick",
        "ripens",
        "several",
        "sort",
        "springs",
        "verb",
        "who",
    )

    def __init__(self, effect: Effect, card: str, in_trap: bool) -> None:
        verb = VERBS[effect.do]
        # A trap ends the intruder's turn, and an action its player's.
        who = "victim" if verb.outcome.ends_turn and in_trap else effect.who or verb.subject
        several = who in ("opponents", "everyone")
        sort = verb.reaches if isinstance(verb.reaches, HostSort) else None
        pick = effect.pick or _usual_pick(verb, several, in_trap)
        self.effect: Final[Effect] = effect
        self.card: Final[str] = card
        self.verb: Final[Verb] = verb
        self.do: Final[EffectName] = verb.name
        self.amount: Final[int] = effect.amount
        self.who: Final[Who] = who
        self.several: Final[bool] = several
        self.sort: Final[HostSort | None] = sort
        self.aimed: Final[bool] = sort is not None and pick is None
        self.pick: Final[Pick | None] = pick
        self.springs: Final[bool] = verb.outcome.eggs < 0
        self.ripens: Final[bool] = verb.outcome.counter < 0
        self.last: Final[bool] = verb.outcome.ends_turn

    def starting_host(self, played_on: int | None) -> int | None:
        """The `host` of its `Waiting` before it starts. One that picks its own has none yet."""
        return played_on if self.aimed or self.sort is None else None


def _usual_pick(verb: Verb, several: bool, in_trap: bool) -> Pick | None:
    if not isinstance(verb.reaches, HostSort):
        return verb.picks[0] if verb.picks else None
    if several:
        return "all"
    if not in_trap:
        return None
    return "user" if verb.outcome.eggs else "all"


def in_order(clauses: Iterable[Clause]) -> tuple[Clause, ...]:
    """The order in which they resolve."""
    return tuple(sorted(clauses, key=lambda clause: clause.last))
