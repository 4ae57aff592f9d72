"""Reading a move from text."""

from collections.abc import Sequence
from typing import Final

from dragonrules._decks.standard import STANDARD
from dragonrules._model import checks
from dragonrules._model.actions import Action
from dragonrules._model.errors import FormatError
from dragonrules._text.languages import Language
from dragonrules._text.notation import read_notation
from dragonrules._text.voice import Voice

MAX_MOVE_LENGTH: Final = 1_000


def parse_action(
    text: str, *, names: Sequence[str] | None = None, lang: str | Language = "en"
) -> Action:
    """The action that `format_action` writes as that text.

    Raises:
        FormatError: The text is no move, or has over 1,000 characters.
    """
    voice = Voice(names, None, lang, STANDARD)
    text = checks.text(text, "text")
    if len(text) > MAX_MOVE_LENGTH:
        raise FormatError(voice.say("typed.too_long", n=MAX_MOVE_LENGTH))
    action = read_notation(text)
    if action is None:
        raise FormatError(voice.say("typed.not_notation", text=checks.quote(text)))
    return action
