"""The built-in rule sets. They never change: a new deck gets a new name.

Every count is a house number, and so is the 2 in Steal from Hand. The house expansion borrows a
theme from the printed one, whose cards are not known.
"""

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


HOUSE_EXPANSION: Final[Rules] = built_in(
    "HOUSE_EXPANSION",
    STANDARD.cards
    + cards(
        "house",
        ("frost", "Frost", "Gelo", "action", (Effect("delay"),), 4),
        ("ice_lens", "Ice Lens", "Lente di Ghiaccio", "action", (Effect("peek"),), 4),
        ("warmth", "Warmth", "Tepore", "action", (Effect("hasten"),), 3),
        ("wildfire", "Wildfire", "Incendio", "action", (Effect("burn"),), 3),
        ("frostbite_trap", "Frostbite Trap", "Trappola di Brina", "trap", (Effect("delay"),), 2),
        ("ember_trap", "Ember Trap", "Trappola di Braci", "trap", (Effect("hasten"),), 2),
    ),
)
"""`STANDARD` and 18 more cards, all of them ours and none the printed game's."""

BUILT_IN: Final = {"standard": STANDARD, "house-expansion": HOUSE_EXPANSION}
