"""The standard deck. Every count is a house number, and so is the 2 in Steal from Hand."""

from typing import Final

from dragonrules._model.cards import Card, CardType, Origin
from dragonrules._model.effects import Effect
from dragonrules._model.rules import Rules, built_in

Row = tuple[str, str, str, CardType, tuple[Effect, ...], int]


def cards(origin: Origin, *rows: Row) -> tuple[Card, ...]:
    """Cards from rows of kind, English name, Italian name, type, effects and copies."""
    return tuple(
        Card(kind, card_type, count, effects, name={"en": en, "it": it}, origin=origin)
        for kind, en, it, card_type, effects, count in rows
    )


STANDARD: Final[Rules] = built_in(
    "STANDARD",
    cards(
        "rulebook",
        ("egg", "Egg", "Uovo", "egg", (), 24),
        ("haystack", "Haystack", "Pagliaio", "haystack", (), 22),
        ("steal_egg", "Steal Egg", "Ruba Uovo", "action", (Effect("steal_egg"),), 12),
        ("break_egg", "Break Egg", "Rompi Uovo", "action", (Effect("break_egg"),), 16),
        (
            "steal_from_hand",
            "Steal from Hand",
            "Ruba dalla Mano",
            "action",
            (Effect("take", 2),),
            10,
        ),
    )
    + cards(
        "house",
        ("thorn_trap", "Thorn Trap", "Trappola di Rovi", "trap", (Effect("discard", 2),), 4),
        ("snare_trap", "Snare Trap", "Trappola a Laccio", "trap", (Effect("end_turn"),), 4),
        ("hoard_trap", "Hoard Trap", "Trappola del Tesoro", "trap", (Effect("draw", 2),), 4),
        ("magpie_trap", "Magpie Trap", "Trappola della Gazza", "trap", (Effect("take", 2),), 4),
    ),
)
"""The default rule set: 100 cards. Its traps and counts are ours, not the printed game's."""
