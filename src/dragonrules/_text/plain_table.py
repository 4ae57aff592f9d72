"""A view as lines of text."""

from collections.abc import Sequence
from textwrap import wrap

from dragonrules._position.view import View
from dragonrules._text.captions import DOT, Captions
from dragonrules._text.languages import Language

_WIDTH = 80
_INDENT = "    "


def render_text(
    view: View, *, names: Sequence[str] | None = None, lang: str | Language = "en"
) -> str:
    """The view as plain text, in lines of up to 80 characters. `>` marks the seat that is to act.

    Args:
        view: What to draw.
        names: One name per seat.
        lang: `"en"`, `"it"` or a `Language`.
    """
    captions = Captions(view, names, lang)
    voice = captions.voice
    lines = [*_folded(captions.status()), *_folded(captions.piles()), ""]
    for seat, player in enumerate(captions.players):
        heading = captions.who(seat, voice.player(seat)) + DOT + captions.standing(seat)
        lines += _folded(heading, "> " if seat == view.to_act else "  ")
        for host in player.hosts:
            lines += _folded(captions.host(host), _INDENT)
        if seat in captions.open_hands():
            lines += _hand(f"{voice.say('table.hand')}:", voice.stacks(player.hand))
    return "\n".join(lines)


def _folded(line: str, indent: str = "") -> list[str]:
    return wrap(line, _WIDTH, initial_indent=indent, subsequent_indent=" " * (len(indent) + 2))


def _hand(heading: str, stacks: list[str]) -> list[str]:
    """Lines break between cards, and within a name only if it is longer than a line."""
    rows = [heading]
    for number, stack in enumerate(stacks, 1):
        item = stack + ("," if number < len(stacks) else "")
        if len(_INDENT + rows[-1]) + 1 + len(item) > _WIDTH:
            rows.append(" " * len(heading))
        rows[-1] += " " + item
    return [line for row in rows for line in _folded(row, _INDENT)]
