"""Which version of the formats a rule set needs."""

from typing import Final

from dragonrules._model.cards import EGG, Card, clauses_of
from dragonrules._model.rules import Rules
from dragonrules._model.verbs import HAND

SAVE_VERSION: Final = 3


def version_of(rules: Rules) -> int:
    """The earliest version of a save that can hold a game under these rules."""
    added = rules.misplays == "strict" or any(card.text for card in rules.cards)
    return max(2 if added else 1, *map(effects_version, rules.cards))


def effects_version(card: Card) -> int:
    """The earliest version that can say what the card does."""
    special_egg = card.type == EGG and card.kind != EGG
    if special_egg or card.cost or any(effect.look or effect.only for effect in card.effects):
        return 3
    clauses = clauses_of(card)
    if card.type == "trap":
        added = any(clause.springs for clause in clauses)
    else:
        on_a_hand = any(clause.verb.reaches is HAND for clause in clauses)
        added = on_a_hand and any(clause.aimed for clause in clauses)
    added = added or any(effect.who or effect.pick for effect in card.effects)
    return max([2 if added else 1, *(clause.verb.version for clause in clauses)])
