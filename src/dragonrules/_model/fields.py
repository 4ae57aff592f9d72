"""Checks for an attrs class's fields, read off their annotations."""

from collections.abc import Callable
from typing import Any, Final, get_args

import attrs

from dragonrules._model.checks import integer, items, text
from dragonrules._model.limits import MAX_CARDS, MAX_PLAYERS, existing_seat, one_of

# Throughout the library, a field with one of these names holds a seat.
SEAT_FIELDS: Final = (
    "seat",
    "by",
    "target",
    "source",
    "user",
    "victim",
    "winner",
    "current",
    "to_act",
)


def checked(_: type, fields: list["attrs.Attribute[Any]"]) -> list["attrs.Attribute[Any]"]:
    """A `field_transformer`: every field is stored as the plain type that is due, or refused."""
    return [field.evolve(converter=_converter(field.name, field.type)) for field in fields]


def _converter(name: str, hint: object) -> Callable[[Any], object]:
    if hint == int | None:
        convert = _converter(name, int)
        return lambda value: None if value is None else convert(value)
    if hint is int:
        if name in SEAT_FIELDS:
            return lambda value: existing_seat(value, MAX_PLAYERS, name)
        return lambda value: integer(value, name)
    if hint is str:
        return lambda value: text(value, name)
    if hint == tuple[str, ...]:
        return lambda value: tuple([text(card, name) for card in items(value, name, MAX_CARDS)])
    return lambda value: one_of(value, name, get_args(hint))
