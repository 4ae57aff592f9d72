"""English phrases for moves that a player types."""

from typing import Final

PHRASES: Final = {
    # Typed moves
    "typed.too_long": "A move has at most {n} characters.",
    "typed.not_notation": "{text} is not a move such as 'draw', 'incubate egg #3' or 'play steal_from_hand @1'.",
    "typed.unknown": "{text} is not a move.",
    "typed.try": "{reason} Try: {moves}.",
    "typed.ambiguous": "{text} could mean {moves}: say which.",
    "typed.very_ambiguous": "{text} could mean {n} {n:move|moves}, such as {moves}: say which.",
    # What people type, with commas between the alternatives
    "typed.draw": "draw more, draw 2, draw 2 more, draw 2 and pass",
    "typed.end": "pass, done, end turn, end my turn",
    "typed.haystack": "haystack",
    "typed.incubate": "lay, put",
    "typed.play": "use",
    "typed.discard": "drop",
    "typed.take": "take",
    "typed.choose": "pick, give, recover",
    "typed.resign": "resign",
    "typed.host": "host",
    "typed.fillers": "a, an, the, card, number, on, at, in, under, from, of, s, my, your, their",
}
