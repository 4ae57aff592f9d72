"""The shapes that a picture is made of, as SVG. They use no ids or styles, which a page shares."""

from html import escape
from typing import Final
from unicodedata import combining, east_asian_width

INK: Final = "#2b2118"
FAINT: Final = "#6b5d4d"

# Each is drawn in a square of 40.
_ICONS: Final = {
    "egg": (
        '<path d="M20 3c8 0 14 13 14 21a14 13 0 0 1-28 0C6 16 12 3 20 3z" fill="#fffaf0" '
        'stroke="#a8855a" stroke-width="1.5"/><g fill="#6fb7a0"><circle cx="15" cy="17" r="2.5"/>'
        '<circle cx="25" cy="24" r="3.2"/><circle cx="15" cy="29" r="2"/></g>'
    ),
    "haystack": (
        '<path d="M2 36C4 18 11 6 20 4c9 2 16 14 18 32z" fill="#e9b949" stroke="#a87b17" '
        'stroke-width="1.5"/><path d="M20 8v9M13 15l-3 9M27 15l3 9M17 22l-1 10M24 23l1 9" '
        'stroke="#a87b17" stroke-width="1.5" stroke-linecap="round"/>'
    ),
    "dragon": (
        '<path d="M19 24L3 6l1 10-3 4 6 2v5z" fill="#f08c4a"/><path d="M2 33c6 2 10-1 13-6 '
        "3-4 8-4 8-9l-1-6-3-8 7 5 2-6 2 7 9 5-1 4-8 1c4 6 3 12-1 15l2 3h-7l-1-2-5 2c-6 1-13 0-16-5z"
        '" fill="#c8382d"/><circle cx="29.5" cy="13" r="1.4" fill="#fff"/>'
    ),
    "trap": (
        '<path d="M3 24l4-12 4 10 4-13 5 13 5-13 4 13 4-10 4 12c-3 8-9 11-17 11S6 32 3 24z" '
        'fill="#7a55a3"/><circle cx="20" cy="28" r="3" fill="#eadff5"/>'
    ),
    "action": '<path d="M24 2L7 23h10l-3 15 19-23H22z" fill="#2f78b7"/>',
    "seen": (
        '<path d="M1 20q19-22 38 0-19 22-38 0z" fill="#fff" stroke="#2b2118" stroke-width="3"/>'
        '<circle cx="20" cy="20" r="7" fill="#2b2118"/>'
    ),
    "hidden": (
        '<rect x="7" y="2" width="26" height="36" rx="4" fill="#28584a" stroke="#fffaf0" '
        'stroke-width="1.5"/><path d="M20 9l7 11-7 11-7-11z" fill="#e9b949"/>'
    ),
}


def icon(name: str, x: float, y: float, size: float) -> str:
    """The icon of a type of card, of a dragon or of a card's back."""
    return f'<g transform="translate({x:g} {y:g}) scale({size / 40:g})">{_ICONS[name]}</g>'


def box(x: float, y: float, width: float, height: float, fill: str, edge: str = "none") -> str:
    """A rectangle with round corners."""
    return (
        f'<rect x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="8" fill="{fill}" '
        f'stroke="{edge}" stroke-width="3"/>'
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
    width = max(22, breadth(text, 13) + 10)
    return (
        f'<rect x="{x - width / 2:g}" y="{y - 11:g}" width="{width:g}" height="22" rx="11" '
        f'fill="{fill}"/>' + words(text, x, y + 4.5, 13, "#fff", anchor="middle", bold=True)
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
    if breadth(text, size) <= room:
        return text
    used = size
    for end, letter in enumerate(text):
        used += breadth(letter, size)
        if used > room:
            return text[:end].rstrip() + "\N{HORIZONTAL ELLIPSIS}"
    return text


def two_lines(text: str, size: float, room: float) -> list[str]:
    """The text on one line, or broken at a space into two."""
    parts = text.split()
    fit = 1
    while fit < len(parts) and breadth(" ".join(parts[: fit + 1]), size) <= room:
        fit += 1
    return [clipped(" ".join(line), size, room) for line in (parts[:fit], parts[fit:]) if line]
