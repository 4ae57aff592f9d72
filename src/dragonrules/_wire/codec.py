"""The one walk over attrs fields that gives every document its shape."""

import re
from enum import Enum
from typing import Any, Final, Literal, get_args, get_origin

import attrs

from dragonrules._model import limits
from dragonrules._model.actions import Action
from dragonrules._model.cards import KIND_PATTERN, LANGUAGE_PATTERN, Name
from dragonrules._model.events import Event
from dragonrules._model.fields import SEAT_FIELDS
from dragonrules._position.rng import KEY_BYTES
from dragonrules._wire.documents import RulesFileDocument, SaveDocument, ViewDocument
from dragonrules._wire.misfits import Json
from dragonrules._wire.objects import Dictionary, Record, Tagged
from dragonrules._wire.shapes import (
    MAX_INTEGER,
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

SAVE_VERSION: Final = 1
MAX_STEPS: Final = 1_000_000

_SEAT: Final = Integer(0, limits.MAX_PLAYERS - 1)
_KIND: Final = Text("a card's kind, such as 'egg'", limits.MAX_KIND_LENGTH, KIND_PATTERN)
_NAME: Final = Text("a name", limits.MAX_NAME_LENGTH)
_LANGUAGE: Final = Text("a language's code, such as 'en'", 32, LANGUAGE_PATTERN)

# A field's name has one meaning throughout the library, and so one range.
_INTEGERS: Final[dict[str, Integer]] = {
    **dict.fromkeys(SEAT_FIELDS, _SEAT),
    **dict.fromkeys(("id", "host", "dragon", "next_host", "turn"), Integer(1)),
    **dict.fromkeys(("step", "uses", "dragons"), Integer(0)),
    **dict.fromkeys(("size", "deck_size", "count"), Integer(0, limits.MAX_CARDS)),
    **dict.fromkeys(("amount", "remaining"), Integer(1, limits.MAX_AMOUNT)),
    "seen_by": _SEAT,
    "players": Integer(limits.MIN_PLAYERS, limits.MAX_PLAYERS),
    "counter": Integer(0, limits.MAX_COUNTER),
    "hand_size": Integer(0, limits.MAX_HAND_SIZE),
    "dragons_to_win": Integer(1, limits.MAX_DRAGONS_TO_WIN),
    "incubation": Integer(1, limits.MAX_COUNTER),
    "turn_limit": Integer(1, limits.MAX_TURN_LIMIT),
    "version": Integer(SAVE_VERSION, SAVE_VERSION),
}
_LONGEST: Final = {
    **dict.fromkeys(("hand", "cards", "deck", "discard"), limits.MAX_CARDS),
    **dict.fromkeys(("players", "seen_by"), limits.MAX_PLAYERS),
    "effects": limits.MAX_EFFECTS,
    "waiting": 2 * limits.MAX_EFFECTS,
    "steps": MAX_STEPS,
}
_LONGEST_OTHERWISE: Final = 10_000_000


class _Names(Dictionary):
    """A card's name by language. A rules file may also give one string, or write `EN`."""

    def __init__(self, forgiving: bool) -> None:
        super().__init__(_LANGUAGE, _NAME, limits.MAX_LANGUAGES, _language if forgiving else str)
        self.forgiving = forgiving

    def decode(self, data: Json) -> tuple[tuple[str, Any], ...]:
        if self.forgiving and not isinstance(data, dict):
            return (("en", _NAME.decode(data)),)
        return super().decode(data)

    def schema(self, defs: dict[str, Schema]) -> Schema:
        by_language = super().schema(defs)
        return {"anyOf": [_NAME.schema(defs), by_language]} if self.forgiving else by_language


def _language(key: str) -> str:
    return re.sub("^[A-Z]+", lambda found: found[0].lower(), key.strip())


@attrs.frozen
class _Walk:
    """`strict` refuses unknown keys. `by_hand` is for TOML: no nulls, and forgiving keywords."""

    strict: bool = True
    by_hand: bool = False

    def shape(self, hint: Any, field: str = "") -> Shape:
        arguments = get_args(hint)
        if hint in (Action, Event):
            name = "Action" if hint == Action else "Event"
            return Tagged(name, [self.record(cls, _snake_case(cls.__name__)) for cls in arguments])
        if type(None) in arguments:
            shape = self.shape(arguments[0], field)
            return shape if self.by_hand else Nullable(shape)
        if get_origin(hint) is Literal:
            return Keyword(*arguments, forgiving=self.by_hand)
        if hint == Name:
            return _Names(self.by_hand)
        if get_origin(hint) is tuple:
            if get_origin(arguments[0]) is tuple:
                table = self.shape(get_args(arguments[0])[1])
                return Dictionary(_KIND, table, limits.MAX_KINDS, fold)
            return Array(self.shape(arguments[0], field), _LONGEST.get(field, _LONGEST_OTHERWISE))
        if hint is bool:
            return Boolean()
        if hint is int:
            return _INTEGERS[field]
        if hint is str:
            digits = 2 * KEY_BYTES
            key = Text(f"{digits} hex digits", digits, f"[0-9a-f]{{{digits}}}")
            return key if field == "key" else _KIND
        return Keyword(*hint) if issubclass(hint, Enum) else self.record(hint)

    def record(self, cls: type, tag: str | None = None) -> Record:
        fields = attrs.fields(cls)
        sent = cls in get_args(Action)
        return Record(
            cls,
            {
                field.name: _sent(field.type) if sent else self.shape(field.type, field.name)
                for field in fields
            },
            tag=tag,
            optional=frozenset(
                field.name
                for field in fields
                if (sent or self.by_hand) and field.default is not attrs.NOTHING
            ),
            strict=self.strict,
            forgiving=self.by_hand,
        )


def _sent(hint: Any) -> Shape:
    """An action's field needs only the right type. Whether it names anything is for `apply`."""
    if hint is str:
        return Text("a card's kind, such as 'egg'", limits.MAX_KIND_LENGTH)
    return Integer(-MAX_INTEGER) if hint is int else Nullable(Integer(-MAX_INTEGER))


def _snake_case(name: str) -> str:
    return re.sub("(?<=.)([A-Z])", r"_\1", name).lower()


SHAPES: Final[dict[str, Shape]] = {
    "action": _Walk().shape(Action),
    "event": _Walk(strict=False).shape(Event),
    "view": _Walk(strict=False).shape(ViewDocument),
    "save": _Walk().shape(SaveDocument),
    "rules": _Walk(by_hand=True).shape(RulesFileDocument),
}
