"""The phases as constants. Reading a member off an enum is slow, and every step does it."""

from typing import Final

from dragonrules._model.pieces import Phase

SEARCH: Final[Phase] = Phase.SEARCH
ACTION: Final[Phase] = Phase.ACTION
CHOICE: Final[Phase] = Phase.CHOICE
OVER: Final[Phase] = Phase.OVER
