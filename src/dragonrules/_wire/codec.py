"""The one walk over attrs fields that gives every document its shape."""

import re
from enum import Enum
from typing import Any, Final, Literal, get_args, get_origin

import attrs

from dragonrules._model import limits
from dragonrules._model.actions import Action
from dragonrules._model.cards import KIND_PATTERN, LanguageCode
from dragonrules._model.events import Event
from dragonrules._model.fields import ADDED, Between, Longest, Spelled, fact, unwrapped
from dragonrules._wire.documents import RulesFileDocument, SaveDocument, ViewDocument
from dragonrules._wire.misfits import Json
from dragonrules._wire.objects import Dictionary, Record, Tagged
from dragonrules._wire.shapes import (
    Array,
    Boolean,
    Integer,
    Keyword,
    Nullable,
    Schema,
    Shape,
    Text,
    fold,
)

_KIND: Final = Text("a card's kind, such as 'egg'", limits.MAX_KIND_LENGTH, KIND_PATTERN)
_ANY_LENGTH: Final = Longest(10_000_000)


class _ByLanguage(Dictionary):
    """Words by language in a rules file, which may also give one string, or write `EN`."""

    def decode(self, data: Json) -> tuple[tuple[str, Any], ...]:
        if isinstance(data, dict):
            return super().decode(data)
        return (("en", self.value.decode(data)),)

    def schema(self, defs: dict[str, Schema]) -> Schema:
        return {"anyOf": [self.value.schema(defs), super().schema(defs)]}


def _language(key: str) -> str:
    return re.sub("^[A-Z]+", lambda found: found[0].lower(), key.strip())


@attrs.frozen
class Walk:
    """`strict` refuses unknown keys. `by_hand` is for TOML: no nulls, and forgiving keywords."""

    strict: bool = True
    by_hand: bool = False

    def shape(self, annotation: Any) -> Shape:
        """The shape of a field's values, from its type and its facts."""
        return self._shape(*unwrapped(annotation))

    def _shape(self, hint: Any, facts: tuple[object, ...]) -> Shape:
        arguments = get_args(hint)
        longest = (fact(facts, Longest) or _ANY_LENGTH).length
        if hint in (Action, Event):
            name = "Action" if hint == Action else "Event"
            return Tagged(name, [self.record(cls, _snake_case(cls.__name__)) for cls in arguments])
        if type(None) in arguments:
            shape = self._shape(arguments[0], facts)
            return shape if self.by_hand else Nullable(shape)
        if get_origin(hint) is Literal:
            return Keyword(*arguments, forgiving=self.by_hand)
        if get_origin(hint) is tuple:
            if get_origin(arguments[0]) is tuple:
                return self._pairs(arguments[0], longest)
            return Array(self.shape(arguments[0]), longest)
        if hint is bool:
            return Boolean()
        if hint is int:
            between = fact(facts, Between)
            assert between is not None, "give an integer field its range"
            return Integer(between.least, between.most)
        if hint is str:
            spelled = fact(facts, Spelled)
            return _KIND if spelled is None else Text(spelled.what, longest, spelled.pattern)
        return Keyword(*hint) if issubclass(hint, Enum) else self.record(hint)

    def _pairs(self, pair: Any, longest: int) -> Dictionary:
        key, value = get_args(pair)
        parts = self.shape(key), self.shape(value), longest
        if not self.by_hand:
            return Dictionary(*parts)
        return _ByLanguage(*parts, _language) if key == LanguageCode else Dictionary(*parts, fold)

    def record(self, cls: type, tag: str | None = None) -> Record:
        """The shape of an attrs class. `tag` is its `"type"`."""
        fields = attrs.fields(cls)
        sent = cls in get_args(Action)
        return Record(
            cls,
            {field.name: _sent(field.type) if sent else self.shape(field.type) for field in fields},
            tag=tag,
            optional=frozenset(
                field.name
                for field in fields
                if (sent or self.by_hand) and field.default is not attrs.NOTHING
            ),
            added={
                field.name: field.converter(field.default) if field.converter else field.default
                for field in fields
                if ADDED in unwrapped(field.type)[1]
            },
            strict=self.strict,
            forgiving=self.by_hand,
        )


def _sent(hint: Any) -> Shape:
    """An action's field needs only the right type. Whether it names anything is for `apply`."""
    if hint is str:
        return Text("a card's kind, such as 'egg'", limits.MAX_KIND_LENGTH)
    return Integer(-limits.MAX_INTEGER) if hint is int else Nullable(Integer(-limits.MAX_INTEGER))


def _snake_case(name: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", name).lower()


SHAPES: Final[dict[str, Shape]] = {
    "action": Walk().shape(Action),
    "event": Walk(strict=False).shape(Event),
    "view": Walk(strict=False).shape(ViewDocument),
    "save": Walk().shape(SaveDocument),
    "rules": Walk(by_hand=True).shape(RulesFileDocument),
}
