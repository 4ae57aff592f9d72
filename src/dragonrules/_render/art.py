"""Which art a card gets. It follows from the card's type and from its effects.

What a verb touches picks the figure: an egg, a haystack, a hand of cards. The verb's `Outcome`
picks the motif, which is the colour and what happens to the figure: a claw takes it, or an eye
looks at it. So a new verb needs nothing here, unless it has a new kind of outcome.
"""

from collections.abc import Callable
from colorsys import hls_to_rgb
from typing import Final, NamedTuple

from dragonrules._model import verbs
from dragonrules._model.cards import DRAGON, EGG, HAYSTACK, HIDDEN, Card, clauses_of
from dragonrules._model.clauses import Clause
from dragonrules._model.verbs import HostKind, HostSort, Outcome, Reach
from dragonrules._render import emblems
from dragonrules._render.drawing import INK, box
from dragonrules._render.emblems import inked, moved, star

_MOST_PIPS: Final = 5


class Art(NamedTuple):
    """A drawing that fills a square of 200 around 0, 0, and the colour to put behind it."""

    drawing: str
    ground: str


class _Figure(NamedTuple):
    """A thing's drawing, its drawing when it is lost, and the degrees that it adds to the hue."""

    whole: str
    lost: str
    shade: int = 0


class _Motif(NamedTuple):
    """Something that can happen to a figure: which outcomes it shows, its hue, and its drawing."""

    fits: Callable[[Outcome], object]
    hue: int
    draw: Callable[[_Figure], str]


def _beside(sign: str) -> Callable[[_Figure], str]:
    return lambda figure: moved(figure.whole, -13, 8, 0.85) + moved(sign, 23, -17, 0.62)


def _loses(outcome: Outcome) -> bool:
    return min(outcome.cards, outcome.eggs, outcome.haystacks, outcome.dragons) < 0


def _gains(outcome: Outcome) -> bool:
    return max(outcome.cards, outcome.eggs, outcome.haystacks, outcome.dragons, outcome.turns) > 0


_CARDS: Final = _Figure(emblems.HAND, emblems.TORN_CARD)
# Hands, piles and turns that have a figure or a shade of their own. Any other is drawn as cards.
_PLACES: Final = {
    verbs.HAND: _CARDS._replace(shade=-22),
    verbs.DECK: _Figure(emblems.DECK, emblems.TORN_CARD, 10),
    verbs.DISCARD_PILE: _Figure(emblems.PILE, emblems.TORN_CARD, -40),
    verbs.TURN: _Figure(emblems.HOURGLASS, emblems.STOPPED, 20),
}
_HOSTS: Final[dict[HostKind | None, _Figure]] = {
    HAYSTACK: _Figure(emblems.HAYSTACK, emblems.BURNING_HAYSTACK, 18),
    DRAGON: _Figure(emblems.DRAGON, emblems.FLEEING_DRAGON, -45),
    None: _Figure(emblems.NEST, emblems.BURNING_HAYSTACK),
}
_INCUBATING: Final = _Figure(emblems.EGG, emblems.BROKEN_EGG)

# The first that fits is drawn. The hues, like all the sizes here, were chosen by eye.
_MOTIFS: Final = (
    _Motif(
        lambda o: o.mutual,
        190,
        lambda t: moved(t.whole, scale=0.95) + moved(emblems.ARROWS, scale=0.8),
    ),
    _Motif(
        lambda o: o.taken,
        292,
        lambda t: moved(t.whole, 0, 17, 0.82) + moved(emblems.CLAW, 0, -8, 0.78),
    ),
    _Motif(_loses, 2, lambda t: t.lost),
    _Motif(lambda o: o.ends_turn, 45, lambda t: t.lost),
    _Motif(
        lambda o: o.shows,
        172,
        lambda t: moved(t.whole, 0, -6, 0.95) + moved(emblems.EYE, 0, 20, 0.85),
    ),
    _Motif(lambda o: o.counter > 0, 208, _beside(emblems.SNOWFLAKE)),
    _Motif(
        lambda o: o.counter < 0,
        30,
        lambda t: moved(emblems.SUN, scale=1.05) + moved(t.whole, scale=0.62),
    ),
    _Motif(lambda o: o.turns < 0, 220, _beside(emblems.MOON)),
    _Motif(
        lambda o: o.shields,
        222,
        lambda t: moved(emblems.SHIELD, scale=1.1) + moved(t.whole, 0, -3, 0.58),
    ),
    _Motif(_gains, 120, _beside(emblems.PLUS)),
)


def art_of(card: Card | str) -> Art:
    """The art of a card, of `DRAGON` or of `HIDDEN`."""
    if isinstance(card, str) or card.type in (EGG, HAYSTACK):
        return _PIECES[card if isinstance(card, str) else card.type]
    clauses = clauses_of(card)
    if clauses:
        hue, figure = _scene(clauses[0])
        # Cards that begin with the same verb differ in small signs, so their colours differ too.
        hue += 34 * (clauses[0].effect.pick == "all") - 26 * clauses[0].several
    else:
        hue, figure = 200, moved(emblems.EGG, y=-2) + moved(emblems.MASK, y=-2, scale=0.85)
    if card.type == "trap":
        ground, setting = _colour(hue, 0.13, 0.35), star(12, 99, 76, _colour(hue, 0.52, 0.68))
    else:
        outer = _scene(clauses[1])[0] if clauses[1:] else hue
        ground = _colour(outer, 0.3 if clauses[1:] else 0.42, 0.62)
        setting = _disc(92, _colour(hue, 0.76, 0.75))
    signs = _signs(clauses[0]) if clauses else ""
    if len(clauses) > 1:
        hue, second = _scene(clauses[1])
        signs += moved(inked(_disc(58, _colour(hue, 0.76, 0.75)) + second), 62, 62, 0.62)
    return Art(setting + moved(inked(figure), scale=1.42) + signs, ground)


def _scene(clause: Clause) -> tuple[int, str]:
    """The hue and the figure of one effect."""
    figure = _figure(clause.verb.reaches)
    motif = next(motif for motif in _MOTIFS if motif.fits(clause.verb.outcome))
    return motif.hue + figure.shade, motif.draw(figure)


def _figure(reach: Reach) -> _Figure:
    if not isinstance(reach, HostSort):
        return _PLACES.get(reach, _CARDS)
    return _INCUBATING if reach.has_card and reach.kind is None else _HOSTS[reach.kind]


def _signs(clause: Clause) -> str:
    """Pips for an amount, or a bar for all; and a crowd for several subjects."""
    pips = min(clause.amount, _MOST_PIPS) if clause.amount > 1 else 0
    signs = [moved(_disc(8, "#fff"), 22 * (n - (pips - 1) / 2), 84) for n in range(pips)]
    if clause.effect.pick == "all" and not pips:
        signs = [box(-45, 76, 90, 16, "#fff", INK)]
    crowd = {"opponents": 2, "everyone": 3}.get(clause.who, 0)
    people = [moved(emblems.PERSON, -76 + 24 * n, -68, 0.5) for n in range(crowd)]
    return inked("".join(signs + people))


def _disc(radius: int, fill: str) -> str:
    return f'<circle r="{radius}" fill="{fill}"/>'


def _colour(hue: int, lightness: float, saturation: float) -> str:
    parts = hls_to_rgb(hue % 360 / 360, lightness, saturation)
    return "#" + "".join(f"{round(255 * part):02x}" for part in parts)


def _piece(figure: str, ground: str, setting: str) -> Art:
    return Art(_disc(92, setting) + moved(inked(figure), scale=1.65), ground)


_PIECES: Final = {
    EGG: _piece(emblems.EGG, "#8fd3b6", "#b9e8d3"),
    HAYSTACK: _piece(emblems.HAYSTACK, "#f3dc9a", "#fdf1c9"),
    DRAGON: _piece(emblems.DRAGON, "#f7b98a", "#ffe0c2"),
    HIDDEN: Art(_disc(92, "#2f7d5b") + moved(emblems.TREE, scale=2.7), "#1f5742"),
}
