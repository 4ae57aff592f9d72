"""What can come about under a rule set. The layout has room for that, and for nothing else."""

from typing import Final

from dragonrules._model.clauses import Clause
from dragonrules._model.pieces import ChoiceKind
from dragonrules._model.verbs import DISCARD_PILE, HAND
from dragonrules._position.index import Kind, RuleIndex


class Scope:
    """The questions, waiting effects and marks on hosts that the cards can cause.

    Attributes:
        asks: Each effect that can open a choice, with that choice's kind.
        waits: Each effect that can wait behind a choice, with how many times at once.
    """

    def __init__(self, index: RuleIndex, players: int) -> None:
        clauses = [clause for kind in index.kinds for clause in kind.clauses]
        asks: list[tuple[Clause, ChoiceKind]] = []
        for clause in clauses:
            question = _question(clause)
            if question is not None:
                asks.append((clause, question))
        self.index: Final = index
        self.players: Final = players
        self.cards: Final[int] = sum([kind.count for kind in index.kinds])
        self.asks: Final = asks
        self.waits: Final[list[tuple[Clause, int]]] = _waits(index.kinds) if asks else []
        self.shields: Final[bool] = any(each.verb.outcome.shields for each in clauses)
        self.skips: Final[bool] = any(each.verb.outcome.turns < 0 for each in clauses)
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


def host_by_host(clause: Clause) -> bool:
    """Whether the effect waits as one share for each host."""
    return clause.springs and clause.pick == "all"


def _question(clause: Clause) -> ChoiceKind | None:
    if clause.verb.reaches is DISCARD_PILE:
        return "recover"
    if clause.pick != "user" and clause.pick != "owner":
        return None
    if clause.sort is not None:
        return "host"
    assert clause.verb.reaches is HAND, "a verb that asks a new question needs its indices"
    if clause.pick == "user":
        return "take"
    return "give" if clause.verb.outcome.taken else "discard"


def _waits(kinds: tuple[Kind, ...]) -> list[tuple[Clause, int]]:
    traps = [clause for kind in kinds if kind.type == "trap" for clause in kind.clauses]
    traps_nest = any(clause.springs for clause in traps)
    # A card's first effect starts at once, unless it comes in shares.
    late = [
        clause
        for kind in kinds
        for clause in kind.clauses
        if clause is not kind.clauses[0] or clause.several or host_by_host(clause)
    ]
    if late:
        late += [clause for clause in traps if clause.last]
    can_wait = set(late)
    return [
        # A trap is done before the next one springs, but for its end of the turn.
        (clause, kind.count if kind.type == "trap" and (traps_nest or clause.last) else 1)
        for kind in kinds
        for clause in kind.clauses
        if clause in can_wait
    ]
