"""The shapes that a picture is made of, as SVG. They use no ids or styles, which a page shares."""

from bisect import bisect_right
from html import escape
from itertools import accumulate
from typing import Final
from unicodedata import combining, east_asian_width

from dragonrules._words.users_text import ELLIPSIS

INK: Final = "#2b2118"
FAINT: Final = "#6b5d4d"
PAPER: Final = "#fbf5e6"


def document(width: int, height: int, title: str, lang: str, shapes: list[str]) -> str:
    """A whole picture. It is ASCII, so that it can be saved in any system's default encoding."""
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {height}" width="{width}" '
        f'height="{height}" role="img" lang="{lang}" font-family="sans-serif">'
        f"<title>{escape(title)}</title>{''.join(shapes)}</svg>"
    )
    return svg.encode("ascii", "xmlcharrefreplace").decode("ascii")


def box(
    x: float, y: float, width: float, height: float, fill: str, edge: str = "none", radius: int = 8
) -> str:
    """A rectangle with round corners."""
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}" '
        f'fill="{fill}" stroke="{edge}" stroke-width="3"/>'
    )


def words(
    text: str,
    x: float,
    y: float,
    size: int,
    fill: str = INK,
    *,
    anchor: str = "start",
    bold: bool = False,
) -> str:
    """One line of text."""
    weight = ' font-weight="bold"' if bold else ""
    return (
        f'<text x="{x:g}" y="{y:g}" font-size="{size}" fill="{fill}" text-anchor="{anchor}"'
        f"{weight}>{escape(text)}</text>"
    )


def badge(text: str, x: float, y: float, fill: str) -> str:
    """A number on a coloured disc, centred there."""
    width = max(22, breadth(text, 14) + 10)
    return (
        f'<rect x="{x - width / 2:g}" y="{y - 11:g}" width="{width:g}" height="22" rx="11" '
        f'fill="{fill}"/>' + words(text, x, y + 5, 14, "#fff", anchor="middle", bold=True)
    )


def titled(title: str, *shapes: str) -> str:
    """A group that shows its full text when pointed at."""
    return f"<g><title>{escape(title)}</title>{''.join(shapes)}</g>"


def breadth(text: str, size: float) -> float:
    """About how wide the text is. The reader's font is unknown, so this errs on the wide side."""
    return size * sum(map(_letter_breadth, text))


def _letter_breadth(letter: str) -> float:
    if combining(letter):
        return 0.0
    if east_asian_width(letter) in "WF" or letter in "mwMW@%":
        return 1.05
    return 0.34 if letter in " .,:'!iIjlftr" else 0.76 if letter.isupper() else 0.63


def clipped(text: str, size: float, room: float) -> str:
    """The text, cut short with an ellipsis if it is too wide."""
    if _fitting(text, size, room) == len(text):
        return text
    return text[: _fitting(text, size, room - size)].rstrip() + ELLIPSIS


def lines_of(text: str, size: float, room: float, most: int) -> list[str]:
    """The text broken into lines, at spaces where it can be. The last is cut short if need be."""
    lines: list[str] = []
    rest = " ".join(text.split())
    while len(lines) < most - 1 and (end := _fitting(rest, size, room)) < len(rest):
        end = max(rest.rfind(" ", 0, end + 1), 0) or end
        lines.append(rest[:end])
        rest = rest[end:].lstrip()
    return [*lines, clipped(rest, size, room)]


def _fitting(text: str, size: float, room: float) -> int:
    """How many of the text's letters fit."""
    return bisect_right(list(accumulate(map(_letter_breadth, text))), room / size)
