"""Italian phrases for the small words that other phrases are made of."""

from typing import Final

PHRASES: Final = {
    "player": "Giocatore {n}",
    "and": "{first} {last:e~ed}",
    "or": "{first} oppure {last}",
    "then": ", poi {effect}",
    "then.after_comma": "; poi {effect}",
    "cards": "{n} {n:carta|carte}",
    "a_card": "una carta",
    "the_card": "la carta {card}",
    "name.egg": "Uovo",
    "name.haystack": "Pagliaio",
    "name.dragon": "Drago",
    "name.hidden": "Carta coperta",
}
