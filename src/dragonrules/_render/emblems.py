"""The drawings that a card's art is put together from. Each fills a square of 100 around 0, 0."""

from math import cos, sin, tau
from typing import Final

from dragonrules._render.drawing import INK

_CREAM: Final = "#fff8e7"
_GOLD: Final = "#f6c445"
_GREEN: Final = "#2f7d5b"


def _path(outline: str, fill: str = "none") -> str:
    return f'<path d="{outline}" fill="{fill}"/>'


def _patch(outline: str, fill: str) -> str:
    return f'<path d="{outline}" fill="{fill}" stroke="none"/>'


def _dot(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}" stroke="none"/>'


def _line(outline: str, colour: str, width: int) -> str:
    return f'<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _inked_line(outline: str, colour: str, width: int) -> str:
    return _line(outline, INK, width + 6) + _line(outline, colour, width)


def moved(drawing: str, x: float = 0, y: float = 0, scale: float = 1, turn: float = 0) -> str:
    """The drawing elsewhere, at another size, or turned by some degrees."""
    how = f"translate({x:g} {y:g}) scale({scale:g}) rotate({turn:g})"
    return f'<g transform="{how}">{drawing}</g>'


def inked(drawing: str) -> str:
    """The drawing with the outline that every one of these expects."""
    pen = f'stroke="{INK}" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round"'
    return f"<g {pen}>{drawing}</g>"


def star(points: int, outer: float, inner: float, fill: str) -> str:
    """A star, or with many points a toothed wheel."""
    corners = [(tau * n / points / 2, inner if n % 2 else outer) for n in range(2 * points)]
    return _path(f"M{' '.join(f'{r * sin(a):.1f},{-r * cos(a):.1f}' for a, r in corners)}z", fill)


_CARD: Final = "M-19-35h38q6 0 6 6v58q0 6-6 6h-38q-6 0-6-6v-58q0-6 6-6z"
_PIP: Final = "M0-15L11 0 0 15-11 0z"
_FACE: Final = _path(_CARD, _CREAM) + _patch(_PIP, "#d8452f")
TREE: Final = _patch("M0-25L11-9H6L16 5H9L18 17H3v8h-6v-8h-15L-9 5h-7L-6-9h-5z", _GOLD)
_BACK: Final = _path(_CARD, _GREEN) + TREE
_SPOT: Final = "#5fb79b"
_FLAME: Final = _path(
    "M0 48C-30 48-44 30-42 8c1-12 7-19 6-32 8 4 12 10 14 17C-22-26-8-34-6-52 10-44 18-30 18-14"
    "c6-4 9-10 10-18C40-20 44-6 43 10 42 32 28 48 0 48z",
    "#ff7a1f",
) + _patch(
    "M0 44C-20 44-28 30-24 14l8 6C-18 2-6-8-4-24 8-14 12 0 11 12l11-8C30 26 22 44 0 44z", "#ffe066"
)

_SHELL: Final = "M0-44C20-44 35-12 35 10 35 31 20 44 0 44S-35 31-35 10C-35-12-20-44 0-44z"
# Outlines that stay within the shell: zigzags, bands, waves, diamonds and scales.
SHELL_PATTERNS: Final = (
    "M-22-14l11-8 11 8 11-8 11 8M-28 8l14-9 14 9 14-9 14 9M-22 28l11-8 11 8 11-8 11 8",
    "M-18-22q18 9 36 0M-27-2q27 13 54 0M-27 19q27 16 54 0",
    "M0-33q-9 11 0 22t0 22 0 22M-19-14q-9 11-1 21t0 19M19-14q-4 11 3 21t-3 19",
    "M0-28l8 10-8 10-8-10zM-16-1l8 10-8 10-8-10zM16-1l8 10-8 10-8-10zM0 19l6 7-6 7-6-7z",
    "M-10-25q10 14 20 0M-22-6q11 15 22 0 11 15 22 0M-27 16q9 14 18 0 9 14 18 0 9 14 18 0",
)


def painted_egg(shell: str, pattern: str, ink: str) -> str:
    """An egg of that colour, with one of `SHELL_PATTERNS` in another."""
    return _path(_SHELL, shell) + _line(pattern, ink, 5)


EGG: Final = (
    _path(_SHELL, _CREAM)
    + _dot(-11, -13, 6, _SPOT)
    + _dot(14, 7, 8.5, _SPOT)
    + _dot(-13, 22, 5.5, _SPOT)
    + _dot(10, -23, 3.5, _SPOT)
)
BROKEN_EGG: Final = moved(
    _path("M-35 4l12-9 10 12L0-6l11 13 11-12 13 9C36 30 20 44 0 44S-36 30-35 4z", _CREAM)
    + _dot(13, 23, 7, _SPOT)
    + _dot(-14, 25, 5, _SPOT),
    y=4,
) + moved(
    _path("M-34 0l11-7 10 12L0-8l11 13 11-12 12 7C31-20 18-42 0-42S-31-20-34 0z", _CREAM)
    + _dot(-8, -22, 5, _SPOT),
    7,
    -11,
    turn=16,
)
HAYSTACK: Final = _path(
    "M-46 36C-44 0-26-32-5-37l-5-9 9 6 3-9 3 9 8-5-5 9C28-30 44 0 46 36l-11-4-8 7-9-6-9 7-9-6-9 6"
    "-9-7-9 6-8-7z",
    _GOLD,
) + _line(
    "M0-26v14M-15-17l-5 14M15-17l5 14M-7 4l-2 17M9 4l2 17M-27 9l-3 13M28 9l3 13", "#b07d14", 4
)
BURNING_HAYSTACK: Final = moved(_FLAME, y=-6) + moved(HAYSTACK, y=26, scale=0.62)
DRAGON: Final = (
    _path("M-6 12L-8-40C-26-38-44-24-50-2q10-6 15 3 9-6 13 6z", "#ffb347")
    + _line("M-9-38L-35 0M-9-38L-22 5", INK, 2)
    + _path("M12-31L1-49l21 14zM22-33l-1-16 11 17z", _CREAM)
    + _path(
        "M-49 18c7 12 17 10 25 0C-14 5 6 8 7-8 7-18 6-26 14-33c6-4 16-3 20 3l13 5c4 3 2 11-3 12"
        "l-16 1c8 14 10 30-1 43l6 11H16l-3-5H0l2 5h-18l-1-5C-34 44-47 35-49 18z",
        "#e0452f",
    )
    + _patch("M26-9c7 13 7 27-2 37-5 5-12 6-18 6C20 24 24 8 26-9z", "#ffd98a")
    + _dot(25, -25, 4.2, "#fff")
    + _dot(26, -25, 2.1, INK)
)
FLEEING_DRAGON: Final = moved(DRAGON, 10, -4, 0.82, -18) + _inked_line(
    "M-50 4h10M-46 40h22M-8 46h20", _CREAM, 4
)
NEST: Final = moved(EGG, y=-12, scale=0.75) + _path(
    "M-46 4l12 5 9-6 12 7L0 4l13 6 12-7 9 6 12-5C44 30 24 42 0 42S-44 30-46 4z", _GOLD
)
HAND: Final = moved(_FACE, -22, 6, 0.9, -22) + moved(_FACE, 22, 6, 0.9, 22) + moved(_FACE, 0, -3)
TORN_CARD: Final = moved(
    _path("M-19-35H3l-7 14 8 11-9 11 9 12-7 10 4 12h-20q-6 0-6-6v-58q0-6 6-6z", _CREAM)
    + _patch("M-7-7L-15 2l8 9z", "#d8452f"),
    -9,
    0,
    1.15,
    -13,
) + moved(
    _path("M19-35H3l-7 14 8 11-9 11 9 12-7 10 4 12h18q6 0 6-6v-58q0-6-6-6z", _CREAM)
    + _patch("M7-10L16 2 7 14 1 2z", "#d8452f"),
    10,
    2,
    1.15,
    15,
)
DECK: Final = moved(_path(_CARD, _CREAM), 9, 8, 1.05) + moved(_BACK, -4, -4, 1.05)
PILE: Final = moved(_FACE, 0, 12, 1, 68) + moved(_FACE, 0, 0, 1, -62) + moved(_FACE, 0, -2, 1, 14)
HOURGLASS: Final = (
    _path("M-24-38h48C24-14 6-10 6 0s18 14 18 38h-48C-24 14-6 10-6 0s-18-14-18-38z", "#e4f5fb")
    + _patch("M-20 36C-16 22-6 20 0 12c6 8 16 10 20 24zM-12-19h24L0-5z", "#e9a62b")
    + _path("M-31-46h62v10h-62zM-31 36h62v10h-62z", "#c98a4b")
)
STOPPED: Final = _path("M-19-45h38l26 26v38L19 45h-38l-26-26v-38z", "#d8452f") + moved(
    HOURGLASS, scale=0.7
)
MASK: Final = _path(
    "M0-12C14-30 38-28 49-20 50 8 38 24 22 24 12 24 6 14 0 14s-12 10-22 10C-38 24-50 8-49-20"
    "c11-8 35-10 49 8z",
    "#3a3340",
) + _patch("M-36-6c10-6 20-2 25 8-10 8-22 4-25-8zM36-6c-10-6-20-2-25 8 10 8 22 4 25-8z", "#fff")

CLAW: Final = _path(
    "M-13-62h26v14c20 4 34 20 32 44l-8 16c0-20-8-30-22-35C16-10 10 2 0 12-10 2-16-10-15-23"
    "c-14 5-22 15-22 35l-8-16c-2-24 12-40 32-44z",
    "#ffb347",
)
EYE: Final = (
    _path("M-48 0Q0-56 48 0 0 56-48 0z", "#fff")
    + _dot(0, 0, 21, "#1596a5")
    + _dot(0, 0, 11, INK)
    + _dot(7, -8, 5, "#fff")
)
_ARM: Final = "M0 0v-44M-12-37L0-25l12-12"
SNOWFLAKE: Final = "".join(
    moved(_line(_ARM, colour, width), turn=turn)
    for colour, width in ((INK, 13), ("#fff", 7))
    for turn in range(0, 360, 60)
)
SUN: Final = star(12, 50, 33, "#ffe066")
PLUS: Final = _path("M-14-42h28v28h28v28h-28v28h-28v-28h-28v-28h28z", "#ffe066")
MOON: Final = _path("M8-44A44 44 0 1 0 43 14 34 34 0 0 1 8-44z", "#ffe066")
_ARROW: Final = _path("M-42-33h52v-14l34 24L10 1v-14h-52z", "#ffe066")
ARROWS: Final = _ARROW + moved(_ARROW, turn=180)
SHIELD: Final = _path(
    "M0-48C12-40 26-37 41-37 43 6 30 34 0 49-30 34-43 6-41-37-26-37-12-40 0-48z", "#dcebf8"
) + _patch("M0-39C10-33 21-30 33-30 34 5 23 27 0 40z", "#8fb8de")
PERSON: Final = _path("M-40 46C-40 0 40 0 40 46z", _CREAM) + _path(
    "M0-44a26 26 0 1 0 .1 0z", _CREAM
)
