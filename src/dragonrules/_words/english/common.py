"""English phrases for the small words that other phrases are made of."""

from typing import Final

PHRASES: Final = {
    "player": "Player {n}",
    "and": "{first} and {last}",
    "or": "{first} or {last}",
    "then": ", then {effect}",
    "then.after_comma": "; then {effect}",
    "cards": "{n} {n:card|cards}",
    "a_card": "a card",
    "the_card": "{card}",
    "name.egg": "Egg",
    "name.haystack": "Haystack",
    "name.dragon": "Dragon",
    "name.hidden": "Hidden card",
}
