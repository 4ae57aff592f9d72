"""Filling in a catalogue's phrases for one reader.

A phrase's key may have a second form, `key/role`, for when the reader is the seat in that role.
In braces, `{n:card|cards}` picks the singular or the plural for `n`, and `{seat:a~ad}` puts a
word before a name: the second form if the name begins with that word's letter, as in "ad Anna".
Users' text is only ever a value, never part of a template.
"""

import re
from collections import Counter
from collections.abc import Sequence
from string import Formatter
from typing import Any, Final

from typing_extensions import override

from dragonrules._model.cards import HIDDEN
from dragonrules._model.checks import instance, items, plain, quote, text
from dragonrules._model.errors import RulesError
from dragonrules._model.limits import MAX_KIND_LENGTH, MAX_PLAYERS, existing_seat, one_of
from dragonrules._model.rules import Rules
from dragonrules._text import english, italian

CATALOGUES: Final = {"en": english.PHRASES, "it": italian.PHRASES}
# The fields of a phrase that are given as a seat, and said as a name.
_ROLES: Final = ("seat", "by", "target", "source", "winner")


class _Grammar(Formatter):
    @override
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" in format_spec:
            return format_spec.split("|")[0 if value == 1 else 1]
        if "~" in format_spec:
            word = format_spec.split("~")[value.lower().startswith(format_spec[0])]
            return f"{word} {value}"
        return value if isinstance(value, str) else quote(value)


_GRAMMAR: Final = _Grammar()


class Voice:
    """A language, a rule set's card names, the players' names, and who is "you"."""

    def __init__(
        self, names: Sequence[str] | None, you: int | None, lang: str, rules: Rules
    ) -> None:
        self.lang = one_of(lang, "lang", CATALOGUES)
        self.rules = instance(rules, Rules, "rules")
        self.phrases = CATALOGUES[self.lang]
        self.cards = {card.kind: card for card in rules.cards}
        self.names: tuple[str, ...] | None = None
        if names is not None:
            given = items(names, "names", MAX_PLAYERS)
            if not 0 < len(given) <= MAX_PLAYERS:
                raise RulesError(f"names must have one name per seat, {MAX_PLAYERS} at most")
            self.names = tuple(plain(text(name, "each of names")) for name in given)
        seats = MAX_PLAYERS if self.names is None else len(self.names)
        self.you = None if you is None else existing_seat(you, seats, "you")

    def say(self, key: str, /, **values: Any) -> str:
        """The phrase, with seats turned into names, and in its "you" form where that applies."""
        phrase = self.phrases[key]
        for role in _ROLES:
            seat = values.get(role)
            if seat is not None:
                if seat == self.you:
                    phrase = self.phrases.get(f"{key}/{role}", phrase)
                values[role] = self.player(seat)
        return _GRAMMAR.vformat(phrase, (), values)

    def player(self, seat: int) -> str:
        """A seat's name. A refused action can name a seat that does not exist."""
        if self.names is not None and 0 <= seat < len(self.names) and self.names[seat].strip():
            return self.names[seat]
        return self.say("player", n=seat)

    def card(self, kind: str) -> str:
        """A card's name: in this language, or else in English, or else made from its kind."""
        given = self.cards[kind].name if kind in self.cards else ()
        # "it-IT" serves for "it". The pairs are sorted, so backwards a plain "it" comes last.
        names = {re.split("[-_]", lang)[0]: name for lang, name in reversed(given)}
        name = names.get(self.lang) or names.get("en") or self.phrases.get(f"name.{kind}")
        return plain(
            name
            or next(iter(names.values()), None)
            or kind[:MAX_KIND_LENGTH].replace("_", " ").title()
        )

    def card_or_not(self, kind: str) -> str:
        """A card within a sentence."""
        return self.say("a_card") if kind == HIDDEN else self.say("the_card", card=self.card(kind))

    def stacks(self, cards: Sequence[str]) -> list[str]:
        """Each kind's name once, with its number where there are several."""
        return [
            self.card(kind) + (f" \N{MULTIPLICATION SIGN}{copies}" if copies > 1 else "")
            for kind, copies in Counter(cards).items()
        ]

    def some_cards(self, cards: Sequence[str]) -> str:
        """Cards within a sentence: by name if they can be seen, or else by number."""
        if cards and HIDDEN not in cards:
            return self.listed(self.stacks(cards))
        return self.say("a_card") if len(cards) == 1 else self.say("cards", n=len(cards))

    def listed(self, words: Sequence[str]) -> str:
        """As in "one, two and three"."""
        if len(words) == 1:
            return words[0]
        return self.say("and", first=", ".join(words[:-1]), last=words[-1])
