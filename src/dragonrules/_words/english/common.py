"""English phrases for the small words that other phrases are made of, and for sheets to print."""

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
    "type.egg": "Egg",
    "type.haystack": "Haystack",
    "type.trap": "Trap",
    "type.action": "Action",
    "type.dragon": "Dragon",
    "house_card": "house card",
    "sheets.title": "Cards to print",
    "sheets.contents": "The Forest has {n} {n:card|cards}, and there are {dragons} dragons, which are kept apart.",
    "sheets.paper": "They take {n} {n:sheet|sheets} of {paper} paper.",
    "sheets.printing": "Print at actual size (100%), on both sides, flipping on the long edge. Cut along the marks on the fronts: a card is 63 by 88 mm.",
    "sheets.counter": "The back of a Forest card is its counter. Turn the card a quarter anticlockwise to count down.",
    "sheets.notice": "Home-made cards, not the printed game's.",
    "sheets.sheet": "Sheet {n} of {sheets}.",
}
