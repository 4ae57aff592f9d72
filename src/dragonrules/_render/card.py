"""One card as an SVG picture."""

from typing import Final

from dragonrules._decks.standard import STANDARD
from dragonrules._model import checks
from dragonrules._model.rules import Rules
from dragonrules._render.art import art_of
from dragonrules._render.drawing import INK, PAPER, box, document, lines_of, words
from dragonrules._render.emblems import moved
from dragonrules._words.card_texts import card_text
from dragonrules._words.languages import Language
from dragonrules._words.voice import Voice

_WIDTH: Final = 250
_HEIGHT: Final = 350
_MARGIN: Final = 12
_PANEL_WIDTH: Final = _WIDTH - 2 * _MARGIN


def render_card(
    kind: str, *, rules: Rules = STANDARD, lang: str | Language = "en", text: bool = True
) -> str:
    """One card as a self-contained SVG document in ASCII, 250 wide and 350 tall.

    The art is chosen from the card's type and effects, so your own cards get art too.

    Args:
        kind: A card of `rules`, `"dragon"`, or `"hidden"` for a card's back.
        rules: Where the card comes from.
        lang: `"en"`, `"it"` or a `Language`.
        text: Whether to print the name and the text. Without them the picture needs no font,
            and can be cropped to a square around its centre.

    Examples:
        >>> import dragonrules as dr
        >>> "Break Egg" in dr.render_card("break_egg")
        True

    Raises:
        RulesError: `rules` has no such card.
    """
    voice = Voice(None, None, lang, rules)
    card = voice.known(checks.text(kind, "kind"))
    art, name = art_of(card), voice.card(kind)
    if not checks.instance(text, bool, "text"):
        shapes = [
            box(0, 0, _WIDTH, _HEIGHT, art.ground, radius=16),
            moved(art.drawing, _WIDTH / 2, _HEIGHT / 2, 1.2),
        ]
    else:
        shapes = [
            # A light edge inside a dark one shows on a page of any colour.
            box(0, 0, _WIDTH, _HEIGHT, INK, radius=16),
            box(4, 4, _WIDTH - 8, _HEIGHT - 8, art.ground, PAPER, radius=13),
            moved(art.drawing, _WIDTH / 2, 141, 0.8),
            *_panel(name, _MARGIN, 44, range(22, 13, -2), bold=True),
            *_panel(card_text(voice, card), 226, 112, range(17, 9, -1)),
        ]
    return document(_WIDTH, _HEIGHT, name, voice.language.code, shapes)


def _panel(text: str, top: int, height: int, sizes: range, *, bold: bool = False) -> list[str]:
    """A box with the text in the first of `sizes` that fits, or cut short in the last."""
    room = (_PANEL_WIDTH - 8) / (1.1 if bold else 1)
    for size in sizes:
        line_height = size * 1.18
        most_lines = int((height - 6) // line_height)
        if len(lines_of(text, size, room, most_lines + 1)) <= most_lines:
            break
    lines = lines_of(text, size, room, most_lines)
    y = top + (height - line_height * (len(lines) - 1)) / 2 + size * 0.35
    return [box(_MARGIN, top, _PANEL_WIDTH, height, PAPER)] + [
        words(line, _WIDTH / 2, y + line_height * n, size, anchor="middle", bold=bold)
        for n, line in enumerate(lines)
    ]
