"""Splitting typed text into a verb, a card, a player and a number."""

import re
from collections.abc import Callable, Collection, Iterator
from typing import Any, Final, NamedTuple
from unicodedata import category, combining, normalize

from dragonrules._model.actions import Action
from dragonrules._model.cards import DRAGON, HAYSTACK
from dragonrules._model.limits import MAX_INTEGER
from dragonrules._notation import KEYWORDS
from dragonrules._words.languages import ENGLISH
from dragonrules._words.users_text import AS_EMOJI
from dragonrules._words.voice import Voice

# A number, a run of letters, or a single sign. Spaces and punctuation only separate tokens.
_TOKEN: Final = re.compile(r"(?<!\w)-\d+|\d+|[^\W\d_]+|[^\s_\-.,:;!'\u2019\"()\[\]]")
_NUMBER: Final = re.compile(r"-?\d{1,20}")
# Letters that people type without their stroke, which Unicode does not count as an accent.
_STROKED: Final = str.maketrans("łøđħ\N{LATIN SMALL LETTER DOTLESS I}", "lodhi")


class ParsedMove(NamedTuple):
    """One way to split a text. The verb comes first, then the card, then the rest in any order.

    Attributes:
        is_host: Whether the number comes after `#` or a word for a host.
    """

    verb: type[Action] | None = None
    card: str | None = None
    seat: int | None = None
    number: int | None = None
    is_host: bool = False


# Whether each part may come next, after what has been parsed so far.
_HAS_ROOM_FOR: Final[dict[str, Callable[[ParsedMove], bool]]] = {
    "verb": lambda parsed: parsed == ParsedMove(),
    "card": lambda parsed: parsed == ParsedMove(parsed.verb),
    "seat": lambda parsed: parsed.seat is None,
    "number": lambda parsed: parsed.number is None,
    "is_host": lambda parsed: parsed.number is None,
}


def tokens(text: str) -> list[str]:
    """The text's words, without letter case, accents, punctuation or what cannot be seen."""
    letters = normalize("NFKD", normalize("NFKD", text).casefold())
    return _TOKEN.findall("".join(filter(_counts, letters)).translate(_STROKED))


def _counts(letter: str) -> bool:
    return not (combining(letter) or category(letter) == "Cf" or letter == AS_EMOJI)


def parses(text: str, voice: Voice) -> set[ParsedMove]:
    """Every way to split the whole text, with no word left over."""
    words, lexicon = tokens(text), _lexicon(voice)
    longest = max(map(len, lexicon))
    # reached[n] holds the ways to split the first n words.
    reached: list[set[ParsedMove]] = [{ParsedMove()}, *(set() for _ in words)]
    for start, word in enumerate(words):
        if _NUMBER.fullmatch(word) and abs(int(word)) < MAX_INTEGER:
            reached[start + 1] |= _extended(reached[start], "number", [int(word)])
        # Words are looked up run together, so that spacing does not matter.
        spelling = ""
        for end in range(start + 1, len(words) + 1):
            spelling += words[end - 1]
            if len(spelling) > longest or not reached[start]:
                break
            for part, values in lexicon.get(spelling, {}).items():
                # A move never ends in a filler, so a last word such as "a" is somebody's name.
                if part != "filler" or end < len(words):
                    reached[end] |= _extended(reached[start], part, values)
    return {each for each in reached[-1] if each.number is not None or not each.is_host}


def _extended(so_far: set[ParsedMove], part: str, values: Collection[Any]) -> set[ParsedMove]:
    if part == "filler":
        return so_far
    open_to_it = filter(_HAS_ROOM_FOR[part], so_far)
    return {parsed._replace(**{part: value}) for parsed in open_to_it for value in values}


def _lexicon(voice: Voice) -> dict[str, dict[str, set[object]]]:
    """For each spelling, the parts of a move that it can be, and their values."""
    lexicon: dict[str, dict[str, set[object]]] = {}
    english = Voice(voice.names, None, ENGLISH, voice.rules)
    for each in (voice, english):
        for part, value, spellings in _entries(each, len(voice.players)):
            for spelling in spellings:
                parts = lexicon.setdefault("".join(tokens(spelling)), {})
                parts.setdefault(part, set()).add(value)
    return lexicon


def _entries(voice: Voice, seats: int) -> Iterator[tuple[str, object, list[str]]]:
    for verb, keyword in KEYWORDS.items():
        yield "verb", verb, [keyword, *voice.say(f"typed.{keyword}").split(",")]
    for kind in voice.cards:
        yield "card", kind, [kind, voice.card(kind)]
    for seat in range(seats):
        name = voice.player(seat)
        mentions = [] if name.isdecimal() else [f"@{name}"]
        yield "seat", seat, [f"@{seat}", name, *mentions]
    hosts = voice.say("typed.host").split(",")
    yield "is_host", True, ["#", voice.card(HAYSTACK), voice.card(DRAGON), *hosts]
    yield "filler", None, voice.say("typed.fillers").split(",")
