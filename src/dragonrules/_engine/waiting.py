"""Putting a card's effects in line."""

from dragonrules._model.clauses import Clause
from dragonrules._position.draft import Draft
from dragonrules._position.pending import Pending


def set_off(
    draft: Draft, clauses: tuple[Clause, ...], user: int, victim: int | None, host: int | None
) -> None:
    """A card's effects go before those that wait: a trap's before the rest of the action's."""
    effects: list[Pending] = []
    for clause in clauses:
        effects.append(Pending(clause, user, victim, clause.starting_host(host), None))
    draft.put_first(effects)
