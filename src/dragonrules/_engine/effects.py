"""From an effect to the seats and hosts that it reaches, and on to its verb."""

from typing import Final

from dragonrules._engine.hatching import resolve_ripe
from dragonrules._engine.verbs.hands import ON_HANDS
from dragonrules._engine.verbs.hosts import ON_HOSTS
from dragonrules._engine.verbs.turns import ON_TURNS
from dragonrules._model.clauses import Clause
from dragonrules._position.draft import Draft

ON_SEATS: Final = ON_HANDS | ON_TURNS


def resolve(draft: Draft) -> None:
    """Resolve the waiting effects, until one asks for a choice (R10)."""
    while draft.waiting and draft.choice is None:
        effect = draft.next_effect()
        start(draft, effect.clause, effect.user, effect.victim, effect.host)


def start(draft: Draft, clause: Clause, user: int, victim: int | None, host_id: int | None) -> None:
    """One effect. If its target has gone, it does nothing."""
    subject = user if clause.who == "user" else victim
    assert subject is not None, "a card that needs a victim is played on one"
    sort = clause.sort
    if sort is None:
        ON_SEATS[clause.do](draft, clause, user, subject)
        return
    for host in draft.hosts(subject):
        if (host_id is None or host.id == host_id) and host.fits(sort):
            ON_HOSTS[clause.do](draft, clause, user, host)
    if clause.ripens:
        resolve_ripe(draft, subject)
