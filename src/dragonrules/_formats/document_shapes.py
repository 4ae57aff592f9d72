"""The shape of each document, built from the annotations of its attrs class.

A field's type picks its shape, and the metadata in `Annotated` (see `_model/fields.py`) gives its
range. A plain `str` is a card's kind. So a new field is written, read and put in the schemas with
no change here.
"""

import re
from enum import Enum
from typing import Any, Final, Literal, get_args, get_origin

import attrs

from dragonrules._engine.position.state import State
from dragonrules._engine.position.view import View
from dragonrules._formats.codec.errors import DecodeError, Json
from dragonrules._formats.codec.objects import Dictionary, OneOfFields, Struct, Tagged, TomlTable
from dragonrules._formats.codec.shapes import (
    Array,
    Boolean,
    Integer,
    Keyword,
    Named,
    Nullable,
    Schema,
    Seconds,
    Shape,
    Text,
    TextOr,
)
from dragonrules._formats.documents import (
    Base,
    CardTableDocument,
    PositionDocument,
    RefusalDocument,
    RulesFileDocument,
    SaveDocument,
    ViewDocument,
)
from dragonrules._formats.suggestions import suggestion
from dragonrules._model import limits
from dragonrules._model.actions import Action, Choose
from dragonrules._model.cards import KIND_PATTERN, LANGUAGE_PATTERN, Card, LanguageCode
from dragonrules._model.decks import BUILT_IN
from dragonrules._model.effects import Effect
from dragonrules._model.events import Event
from dragonrules._model.fields import OPTIONAL, Between, Longest, Spelled, fact, unwrapped
from dragonrules._model.frames import Frame
from dragonrules._model.illegal_action import ErrorCode
from dragonrules._model.limits import MAX_ITEMS
from dragonrules._model.rules import Rules

_KIND: Final = Text("a card's kind, such as 'egg'", limits.MAX_KIND_LENGTH, KIND_PATTERN)
_LONGEST_PATH: Final = 4_096
_ANY_LENGTH: Final = Longest(MAX_ITEMS)

# The public classes whose docstrings describe the fields of these documents.
_MODELS: Final[dict[type, type]] = {
    ViewDocument: View,
    PositionDocument: State,
    RulesFileDocument: Rules,
    CardTableDocument: Card,
}

_OPTIONS: Final = attrs.fields_dict(RulesFileDocument).keys() - {"cards"}
_ABOVE: Final = "this option belongs above the first [cards.<kind>] table"
_NO_OWN_COUNTER: Final = (
    "no card has a counter of its own, since counters are public and would give it away; "
    "incubation, above the first [cards.<kind>] table, sets the counter of every card"
)
_MISPLACED: Final = dict.fromkeys(_OPTIONS, _ABOVE) | {
    "incubation": _NO_OWN_COUNTER,
    "counter": _NO_OWN_COUNTER,
}
_TABLES: Final[dict[type, TomlTable]] = {
    Effect: TomlTable('a table such as { do = "draw" }', suggest=suggestion),
    CardTableDocument: TomlTable(misplaced=_MISPLACED, suggest=suggestion),
}
_BY_KIND: Final = TomlTable(
    any_key=rf"^\s*[A-Za-z]([\s_-]*[A-Za-z0-9]){{0,{limits.MAX_KIND_LENGTH - 1}}}\s*$"
)
_BY_LANGUAGE: Final = TomlTable(
    key_of=lambda key: re.sub("^[A-Za-z]+", lambda found: found[0].lower(), key.strip()),
    any_key=rf"^\s*{LANGUAGE_PATTERN.replace('[a-z]', '[A-Za-z]', 1)}\s*$",
)


@attrs.frozen
class Shaped:
    """In `Annotated`, it gives a field a shape that does not follow from the field's type."""

    shape: Shape


def _typed_keyword(*words: str) -> Keyword:
    return Keyword(*words, forgiving=True, suggest=suggestion)


class _ByLanguage(Dictionary):
    """A name or a text in a rules file: a table by language code, or one string for English."""

    def decode(self, data: Json) -> tuple[tuple[str, Any], ...]:
        if isinstance(data, dict):
            return super().decode(data)
        return (("en", self.value.decode(data)),)

    def schema(self, defs: dict[str, Schema]) -> Schema:
        return {"anyOf": [self.value.schema(defs), super().schema(defs)]}


class _CardTables(Dictionary):
    """The cards of a rules file. A bad table decodes to its error, so that each can be reported."""

    def _entry(self, key: str, item: Json) -> tuple[str, Any]:
        try:
            return key, self.value.decode(item)
        except DecodeError as error:
            return key, error


class _Base:
    """What a rules file extends: a built-in rule set, or the path of another file."""

    built_in = _typed_keyword(*BUILT_IN)
    path = Text("a file's path", _LONGEST_PATH, r"[^\x00-\x1f]*\.[Tt][Oo][Mm][Ll]")

    def encode(self, value: str) -> Json:
        return value

    def decode(self, data: Json) -> str:
        if isinstance(data, str) and data.strip().lower().endswith(".toml"):
            return self.path.decode(data.strip())
        try:
            return self.built_in.decode(data)
        except DecodeError as error:
            error.reason += "; a file's name must end in .toml" if isinstance(data, str) else ""
            raise

    def schema(self, defs: dict[str, Schema]) -> Schema:
        return {"anyOf": [*self.built_in.schema(defs)["anyOf"], self.path.schema(defs)]}


@attrs.frozen
class ShapeBuilder:
    """Makes shapes from type annotations.

    Attributes:
        strict: Whether an unknown key is refused, rather than ignored.
        toml: Whether people write the document in TOML. It then has no nulls, and the letter case
            and spacing of keys and keywords do not matter.
    """

    strict: bool = True
    toml: bool = False

    def shape(self, annotation: Any) -> Shape:
        """The shape of a type, which may be `Annotated` with a range or a length."""
        return self._shape(*unwrapped(annotation))

    def _shape(self, hint: Any, facts: tuple[object, ...]) -> Shape:
        arguments = get_args(hint)
        longest = (fact(facts, Longest) or _ANY_LENGTH).length
        if (given := fact(facts, Shaped)) and type(None) not in arguments:
            return given.shape
        if hint in (Action, Event):
            name = "Action" if hint == Action else "Event"
            return Tagged(name, [self.struct(cls, _snake_case(cls.__name__)) for cls in arguments])
        if hint == Action | str:
            return TextOr(Text("a card's kind", longest), self.shape(Action))
        if hint is Base:
            return _Base()
        if hint == ErrorCode:
            return Named("ErrorCode", "Why a move is refused.", Keyword(*arguments))
        if type(None) in arguments:
            shape = self._shape(arguments[0], facts)
            return shape if self.toml else Nullable(shape)
        if get_origin(hint) is Literal:
            return _typed_keyword(*arguments) if self.toml else Keyword(*arguments)
        if get_origin(hint) is tuple:
            if get_origin(arguments[0]) is tuple:
                return self._pairs(arguments[0], longest)
            return Array(self.shape(arguments[0]), longest)
        if hint is bool:
            return Boolean()
        if hint is float:
            return Seconds()
        if hint is int:
            between = fact(facts, Between)
            assert between is not None, "give an integer field its range"
            return Integer(between.least, between.most)
        if hint is str:
            spelled = fact(facts, Spelled)
            return _KIND if spelled is None else Text(spelled.what, longest, spelled.pattern)
        return Keyword(*hint) if issubclass(hint, Enum) else self.struct(hint)

    def _pairs(self, pair: Any, longest: int) -> Dictionary:
        key, value = get_args(pair)
        parts = self.shape(key), self.shape(value), longest
        if not self.toml:
            return Dictionary(*parts)
        if key == LanguageCode:
            return _ByLanguage(*parts, _BY_LANGUAGE)
        return _CardTables(*parts, _BY_KIND)

    def struct(self, cls: type, tag: str | None = None) -> Struct:
        """The shape of an attrs class. `tag` is its `"type"`."""
        fields = attrs.fields(cls)
        is_action = cls in get_args(Action)
        return (OneOfFields if cls is Choose else Struct)(
            cls,
            {
                field.name: _action_field(field.type) if is_action else self.shape(field.type)
                for field in fields
            },
            tag=tag,
            optional=frozenset(
                field.name
                for field in fields
                if (is_action or self.toml) and field.default is not attrs.NOTHING
            ),
            added={
                field.name: field.converter(field.default) if field.converter else field.default
                for field in fields
                if OPTIONAL in unwrapped(field.type)[1]
            },
            strict=self.strict,
            toml=_TABLES.get(cls, TomlTable()) if self.toml else None,
            model=_MODELS.get(cls, cls),
        )


def _action_field(hint: Any) -> Shape:
    """An action's field needs only the right type. Whether it names anything is for `apply`."""
    if type(None) in get_args(hint):
        return Nullable(_action_field(get_args(hint)[0]))
    shapes: dict[type, Shape] = {
        str: Text(_KIND.what, limits.MAX_KIND_LENGTH),
        int: Integer(-limits.MAX_INTEGER),
    }
    return shapes[hint]


def _snake_case(name: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", name).lower()


SHAPES: Final[dict[str, Shape]] = {
    "action": ShapeBuilder().shape(Action),
    "event": ShapeBuilder(strict=False).shape(Event),
    "view": ShapeBuilder(strict=False).shape(ViewDocument),
    "frame": ShapeBuilder(strict=False).shape(Frame),
    "refusal": ShapeBuilder(strict=False).struct(RefusalDocument, "refusal"),
    "save": ShapeBuilder().shape(SaveDocument),
    "rules": ShapeBuilder(toml=True).shape(RulesFileDocument),
}
