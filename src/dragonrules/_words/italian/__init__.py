"""The Italian phrases, in the rule sheet's terms. The sheet has no word for a host: ours is nido.

They keep to the present tense and to avere, so that no sentence needs a player's gender.
"""

from typing import Final

from dragonrules._words.italian import cards, common, events, match, moves, table, typed

PHRASES: Final = {
    **common.PHRASES,
    **events.PHRASES,
    **moves.PHRASES,
    **cards.PHRASES,
    **table.PHRASES,
    **typed.PHRASES,
    **match.PHRASES,
}
