"""The house expansion. It borrows a theme from the printed one, whose cards are not known."""

from typing import Final

from dragonrules._decks.standard import STANDARD, cards
from dragonrules._model.effects import Effect
from dragonrules._model.rules import Rules, built_in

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
