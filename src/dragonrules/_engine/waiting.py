"""The order of waiting effects."""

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
    put_first(draft, effects)


def put_first(draft: Draft, effects: list[Pending]) -> None:
    """These resolve next, but that the end of a turn waits for all else."""
    if draft.waiting:
        effects += draft.waiting
        effects.sort(key=_is_last)
    draft.set_waiting(effects)


def _is_last(effect: Pending) -> bool:
    return effect.clause.last
