"""An effect as it stands on its card, with what it leaves unsaid filled in."""

from collections.abc import Iterable
from typing import Final

from dragonrules._model.effects import Effect
from dragonrules._model.verbs import VERBS, EffectName, HostSort, Verb, Who


class Clause:
    """One effect of one card.

    Attributes:
        card: The card's kind.
        who: The subject.
        sort: The hosts that fit, for a verb on hosts.
        aimed: Whether it reaches the host that the card is played on.
        last: Whether it waits for every other effect.
        ripens: Whether it can bring a counter to 0.
    """

    __slots__ = ("aimed", "amount", "card", "do", "effect", "last", "ripens", "sort", "verb", "who")

    def __init__(self, effect: Effect, card: str, in_trap: bool) -> None:
        verb = VERBS[effect.do]
        sort = verb.reaches if isinstance(verb.reaches, HostSort) else None
        self.effect: Final[Effect] = effect
        self.card: Final[str] = card
        self.verb: Final[Verb] = verb
        self.do: Final[EffectName] = verb.name
        self.amount: Final[int] = effect.amount
        self.who: Final[Who] = verb.subject
        self.sort: Final[HostSort | None] = sort
        self.aimed: Final[bool] = sort is not None and not in_trap
        self.last: Final[bool] = verb.outcome.ends_turn
        self.ripens: Final[bool] = verb.outcome.counter < 0


def in_order(clauses: Iterable[Clause]) -> tuple[Clause, ...]:
    """The order in which they resolve."""
    return tuple(sorted(clauses, key=lambda clause: clause.last))
