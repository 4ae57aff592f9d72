"""An open choice and the effects behind it, as a table keeps them. They never change."""

from typing import Final

from dragonrules._model.clauses import Clause
from dragonrules._model.pieces import Choice, ChoiceKind, Waiting
from dragonrules._position.interned import interned
from dragonrules._position.native import mypyc_attr

_shared_choice: Final = interned(Choice)


@mypyc_attr(free_list_len=1)
class Question:
    """A `Choice`."""

    __slots__ = ("card", "kind", "remaining", "seat", "source")

    def __init__(self, kind: ChoiceKind, seat: int, source: int, remaining: int, card: str) -> None:
        self.kind: Final = kind
        self.seat: Final = seat
        self.source: Final = source
        self.remaining: Final = remaining
        self.card: Final = card

    def one_less(self) -> "Question":
        """The question after one answer."""
        return Question(self.kind, self.seat, self.source, self.remaining - 1, self.card)

    def public(self) -> Choice:
        """As users get it."""
        return _shared_choice(self.kind, self.seat, self.source, self.remaining, self.card)


class Pending:
    """A `Waiting`."""

    __slots__ = ("clause", "host", "user", "victim")

    def __init__(self, clause: Clause, user: int, victim: int | None, host: int | None) -> None:
        self.clause: Final = clause
        self.user: Final = user
        self.victim: Final = victim
        self.host: Final = host

    def public(self) -> Waiting:
        """As users get it."""
        return Waiting(self.clause.effect, self.clause.card, self.user, self.victim, self.host)
