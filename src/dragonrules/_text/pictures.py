"""A view as an SVG picture."""

from collections import Counter
from collections.abc import Sequence
from html import escape
from math import ceil
from typing import Final

from dragonrules._model.cards import HIDDEN
from dragonrules._model.pieces import Host
from dragonrules._position.view import View
from dragonrules._text.captions import DOT, Captions
from dragonrules._text.drawing import FAINT, badge, box, clipped, icon, titled, two_lines, words
from dragonrules._text.languages import Language

_WIDTH: Final = 760
_GAP: Final = 12
_PANEL: Final = (_WIDTH - 3 * _GAP) // 2
_PANEL_HEAD: Final = 50
_HOSTS_PER_ROW: Final = 4
_HOST_WIDTH: Final = 80
_HOST_HEIGHT: Final = 92
_CARDS_PER_ROW: Final = 8
_CARD_WIDTH: Final = 85
_CARD_HEIGHT: Final = 96

_FELT: Final = "#1f4a3e"
_PAPER: Final = "#fbf5e6"
_GOLD: Final = "#f2b632"
_TINTS: Final = {"egg": "#d9efe6", "haystack": "#fbeec2", "trap": "#eadff5", "action": "#dcebf8"}


def render_svg(
    view: View, *, names: Sequence[str] | None = None, lang: str | Language = "en"
) -> str:
    """The view as a self-contained SVG document, 760 wide and as tall as it needs.

    Names are escaped, so it is safe inside a page. A notebook shows a `View` this way by itself.

    Args:
        view: What to draw.
        names: One name per seat.
        lang: `"en"`, `"it"` or a `Language`.
    """
    captions = Captions(view, names, lang)
    room = _WIDTH - 2 * _GAP
    shapes = [
        words(clipped(captions.status(), 18, room), _GAP, 28, 16, _PAPER, bold=True),
        words(clipped(captions.piles(), 13, room), _GAP, 49, 13, "#c9e2d6"),
    ]
    y = 62
    seats = range(len(captions.players))
    for pair in (seats[start : start + 2] for start in seats[::2]):
        rows = max(ceil(len(captions.players[seat].hosts) / _HOSTS_PER_ROW) for seat in pair)
        height = _PANEL_HEAD + (rows * (_HOST_HEIGHT + 6) + 4 if rows else 24)
        for seat in pair:
            shapes += _panel(captions, seat, _GAP + seat % 2 * (_PANEL + _GAP), y, height)
        y += height + _GAP
    for seat in sorted(captions.open_hands(), key=lambda seat: seat == view.seat):
        stacks = Counter(captions.players[seat].hand)
        title = captions.voice.say("table.hand") + DOT + _name(captions, seat, 500)
        shapes.append(words(title, _GAP, y + 12, 14, _PAPER, bold=True))
        for place, (kind, copies) in enumerate(stacks.items()):
            row, column = divmod(place, _CARDS_PER_ROW)
            x = _GAP + column * (_CARD_WIDTH + 8)
            shapes.append(_card(captions, kind, copies, x, y + 22 + row * (_CARD_HEIGHT + 8)))
        y += 26 + ceil(len(stacks) / _CARDS_PER_ROW) * (_CARD_HEIGHT + 8)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {y}" width="{_WIDTH}" '
        f'height="{y}" role="img" lang="{captions.voice.language.code}" font-family="sans-serif">'
        f"<title>{escape(captions.status())}</title>"
        f"{box(0, 0, _WIDTH, y, _FELT)}{''.join(shapes)}</svg>"
    )


def _name(captions: Captions, seat: int, room: int) -> str:
    return captions.who(seat, clipped(captions.voice.player(seat), 17, room))


def _panel(captions: Captions, seat: int, x: int, y: int, height: int) -> list[str]:
    view, player = captions.view, captions.players[seat]
    edge = _GOLD if seat in (view.to_act, view.winner) else "none"
    shapes = [
        box(x, y, _PANEL, height, "#c5cdc2" if player.resigned else _PAPER, edge),
        words(_name(captions, seat, _PANEL - 80), x + _GAP, y + 22, 15, bold=True),
        words(captions.standing(seat), x + _GAP, y + 40, 13, FAINT),
    ]
    if not player.hosts and not player.resigned:
        shapes.append(words(captions.voice.say("table.no_hosts"), x + _GAP, y + 62, 13, FAINT))
    for place, host in enumerate(player.hosts):
        row, column = divmod(place, _HOSTS_PER_ROW)
        left = x + _GAP + column * (_HOST_WIDTH + 6)
        shapes.append(_host(captions, host, left, y + _PANEL_HEAD + row * (_HOST_HEIGHT + 6)))
    return shapes


def _host(captions: Captions, host: Host, x: int, y: int) -> str:
    shapes = [
        box(x, y, _HOST_WIDTH, _HOST_HEIGHT, "#fadfd2" if host.kind == "dragon" else "#f3e6bf"),
        words(f"#{host.id}", x + 6, y + 16, 12, FAINT, bold=True),
        icon(host.kind, x + (20 if host.card is None else 4), y + 20, 40),
        *_caption(captions.contents(host), x + _HOST_WIDTH / 2, y + 80, _HOST_WIDTH - 4),
    ]
    if host.card is not None:
        face = HIDDEN if host.card == HIDDEN else captions.voice.cards[host.card].type
        shapes += [
            icon(face, x + 44, y + 28, 32),
            badge(str(host.counter), x + 66, y + 14, "#b3362b"),
        ]
    if host.seen_by:
        shapes.append(icon("seen", x + 36, y + 6, 17))
    return titled(captions.host(host), *shapes)


def _card(captions: Captions, kind: str, copies: int, x: int, y: int) -> str:
    name, card_type = captions.voice.card(kind), captions.voice.cards[kind].type
    shapes = [
        box(x, y, _CARD_WIDTH, _CARD_HEIGHT, _TINTS[card_type]),
        icon(card_type, x + 22, y + 16, 42),
        *_caption(name, x + _CARD_WIDTH / 2, y + 81, _CARD_WIDTH - 4),
    ]
    if copies > 1:
        shapes.append(badge(f"\N{MULTIPLICATION SIGN}{copies}", x + 64, y + 14, _FELT))
    return titled(name, *shapes)


def _caption(text: str, middle: float, y: float, room: float) -> list[str]:
    lines = two_lines(text, 12, room)
    top = y - 6.5 * (len(lines) - 1)
    return [words(line, middle, top + 13 * n, 12, anchor="middle") for n, line in enumerate(lines)]
