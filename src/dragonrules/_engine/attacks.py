"""Attacks on an incubating card, and the traps that they spring (R17 to R19)."""

from dragonrules._engine.waiting import set_off
from dragonrules._model.cards import EGG
from dragonrules._position.draft import Draft
from dragonrules._position.nests import Nest


def attack(draft: Draft, host: Nest, by: int, steal: bool = False) -> None:
    """Reveal the host's card, if it has one. A trap is discarded before its effects (D5)."""
    card = host.card
    if card is None:
        return
    if card != EGG and by == host.owner:
        draft.discard_trap(host, card)
    elif card != EGG:
        draft.spring_trap(host, card, by)
        set_off(draft, draft.index.by_name[card].clauses, host.owner, by, None)
    elif steal:
        draft.steal_egg(host, by)
    else:
        draft.break_egg(host, by)
