"""What can happen under a rule set. The layout has room for that, and for nothing else."""

from typing import Final

from dragonrules._model.clauses import Clause
from dragonrules._model.verbs import ChoiceKind
from dragonrules._position.index import Kind, RuleIndex


class Scope:
    """The choices and the waiting effects that the cards can cause.

    Attributes:
        asks: Each effect that can open a choice, with that choice's kind.
        waits: Each effect that can wait behind a choice, with how many copies can wait at once.
        peeks: Whether a seat can look at another's incubating card.
    """

    def __init__(self, index: RuleIndex, players: int) -> None:
        clauses = [clause for kind in index.kinds for clause in kind.clauses]
        asks: list[tuple[Clause, ChoiceKind]] = []
        for clause in clauses:
            if clause.asks is not None:
                asks.append((clause, clause.asks))
        self.index: Final = index
        self.players: Final = players
        self.cards: Final[int] = sum([kind.count for kind in index.kinds])
        self.asks: Final = asks
        self.waits: Final[list[tuple[Clause, int]]] = _waits(index.kinds) if asks else []
        self.peeks: Final[bool] = any(
            each.verb.outcome.shows and each.sort is not None for each in clauses
        )

    def can_ask(self, question: ChoiceKind) -> bool:
        """Whether a choice of that kind can open."""
        return any(kind == question for _, kind in self.asks)

    def copies(self, card: str) -> int:
        """How many cards of that kind there are."""
        kind = self.index.by_name.get(card)
        return 0 if kind is None else kind.count


def _waits(kinds: tuple[Kind, ...]) -> list[tuple[Clause, int]]:
    traps = [clause for kind in kinds if kind.type == "trap" for clause in kind.clauses]
    traps_nest = any(clause.springs for clause in traps)
    # A card's first effect starts at once, unless it comes in shares.
    late = [
        clause
        for kind in kinds
        for clause in kind.clauses
        if clause is not kind.clauses[0] or clause.several or clause.host_by_host
    ]
    if late:
        late += [clause for clause in traps if clause.last]
    can_wait = set(late)
    return [
        # A trap finishes before the next one springs, unless it attacks or ends the turn.
        (clause, kind.count if kind.type == "trap" and (traps_nest or clause.last) else 1)
        for kind in kinds
        for clause in kind.clauses
        if clause in can_wait
    ]
