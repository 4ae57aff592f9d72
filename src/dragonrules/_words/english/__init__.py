"""The English phrases, one file for each subject. `templates.py` explains the braces."""

from typing import Final

from dragonrules._words.english import cards, common, events, match, moves, table, typed

PHRASES: Final = {
    **common.PHRASES,
    **events.PHRASES,
    **moves.PHRASES,
    **cards.PHRASES,
    **table.PHRASES,
    **typed.PHRASES,
    **match.PHRASES,
}
