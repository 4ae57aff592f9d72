"""The shapes that are JSON objects."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from typing_extensions import override

from dragonrules._codec.descriptions import field_description, summary
from dragonrules._codec.errors import DecodeError, Json, RepeatedKey, unexpected
from dragonrules._codec.shapes import Keyword, Nullable, Schema, Shape, fold, spellings
from dragonrules._model.errors import RulesError
from dragonrules._model.limits import did_you_mean


class ByHand(NamedTuple):
    """How to read an object that a person wrote, as a table of TOML.

    Attributes:
        what: What an error calls it.
        key_of: The plain form of a key.
        any_key: Where keys are data, a pattern for all their spellings.
        misplaced: What to say of a key that belongs in another table.
    """

    what: str = "a table"
    key_of: Callable[[str], str] = fold
    any_key: str = ""
    misplaced: Mapping[str, str] = {}


def an_object(data: Json, by_hand: ByHand | None = None) -> Mapping[str, Json]:
    """The data as an object without repeats, and with its keys in their plain form."""
    if not isinstance(data, dict):
        raise unexpected("an object" if by_hand is None else by_hand.what, data)
    if isinstance(data, RepeatedKey):
        raise DecodeError("this key is given twice", data.key)
    if by_hand is None:
        return data
    keyed: dict[str, Json] = {}
    for key, value in data.items():
        if not isinstance(key, str):
            raise unexpected("strings as keys", key)
        name = by_hand.key_of(key)
        if name in keyed:
            # [Cards.egg] beside [cards.haystack] is one table, spelled in two ways.
            earlier = keyed[name]
            tables = isinstance(earlier, dict) and isinstance(value, dict)
            if not tables or earlier.keys() & value.keys():
                raise DecodeError("this key is given twice", key)
            value = earlier | value
        keyed[name] = value
    return keyed


class Dictionary:
    """An object whose keys are data. As a value it is a tuple of pairs."""

    def __init__(
        self, key: Shape, value: Shape, longest: int, by_hand: ByHand | None = None
    ) -> None:
        self.key = key
        self.value = value
        self.longest = longest
        self.by_hand = by_hand

    def encode(self, value: tuple[tuple[str, Any], ...]) -> Json:
        return {key: self.value.encode(item) for key, item in value}

    def decode(self, data: Json) -> tuple[tuple[str, Any], ...]:
        if isinstance(data, dict) and len(data) > self.longest:
            raise DecodeError(f"expected at most {self.longest} entries, not {len(data):,}")
        pairs = []
        for key, item in an_object(data, self.by_hand).items():
            try:
                pairs.append((self.key.decode(key), self.value.decode(item)))
            except DecodeError as error:
                raise error.within(key) from None
        return tuple(pairs)

    def schema(self, defs: dict[str, Schema]) -> Schema:
        key = {"pattern": self.by_hand.any_key} if self.by_hand else self.key.schema(defs)
        return {
            "type": "object",
            "propertyNames": key,
            "additionalProperties": self.value.schema(defs),
            "maxProperties": self.longest,
        }


class Record:
    """An attrs class as an object. `tag` is its `"type"`, where it has one.

    `added` has the default of each field that a released format lacks. At its default such a field
    is not written, so a document that needs none of them is spelled as it always was.
    `model` documents the fields that `cls` does not.
    """

    def __init__(
        self,
        cls: type,
        fields: dict[str, Shape],
        *,
        tag: str | None,
        optional: frozenset[str],
        added: dict[str, object],
        strict: bool,
        by_hand: ByHand | None,
        model: type,
    ) -> None:
        self.cls = cls
        self.fields = fields
        self.tag = tag
        self.optional = optional | added.keys()
        self.added = added
        self.strict = strict
        self.by_hand = by_hand
        self.model = model
        self.keys = {*fields, "type"} if tag else set(fields)

    def encode(self, value: Any) -> Json:
        data: dict[str, Json] = {"type": self.tag} if self.tag else {}
        for name, shape in self.fields.items():
            field = getattr(value, name)
            if name in self.added and field == self.added[name]:
                continue
            try:
                data[name] = shape.encode(field)
            except DecodeError as error:
                raise error.within(name) from None
        return data

    def decode(self, data: Json) -> Any:
        given = an_object(data, self.by_hand)
        if self.strict and not given.keys() <= self.keys:
            raise self._unknown(next(key for key in given if key not in self.keys))
        values = {}
        for name, shape in self.fields.items():
            if name in given or type(shape) is Nullable:
                try:
                    values[name] = shape.decode(given.get(name))
                except DecodeError as error:
                    raise error.within(name) from None
            elif name not in self.optional:
                raise DecodeError("this key is missing", name)
        try:
            return self.cls(**values)
        except RulesError as error:
            raise DecodeError(str(error)) from None

    def schema(self, defs: dict[str, Schema]) -> Schema:
        name = self.cls.__name__.removesuffix("Document")
        if name not in defs:
            defs[name] = {"title": name, "description": summary(self.cls), **self._body(defs)}
        return {"$ref": f"#/$defs/{name}"}

    def _body(self, defs: dict[str, Schema]) -> Schema:
        properties = {key: self._property(key, defs) for key in self.fields}
        required = [
            key
            for key, shape in self.fields.items()
            if key not in self.optional and type(shape) is not Nullable
        ]
        if self.tag:
            tag = {"description": "What sort of message it is.", "const": self.tag}
            properties, required = {"type": tag, **properties}, ["type", *required]
        body = {"type": "object", "properties": properties, "additionalProperties": not self.strict}
        if self.by_hand is None:
            return body | {"required": required}
        patterns = {spellings(key): shape.schema(defs) for key, shape in self.fields.items()}
        needed = {"allOf": [_in_any_spelling(key) for key in required]} if required else {}
        return body | {"patternProperties": patterns, **needed}

    def _property(self, key: str, defs: dict[str, Schema]) -> Schema:
        """A `default` marks a key that its writer may leave out, as TypeScript needs to know."""
        shape = self.fields[key]
        schema = shape.schema(defs)
        if description := field_description(key, self.cls, self.model):
            schema = {"description": description, **schema}
        if key in self.optional and self.by_hand is None:
            schema["default"] = shape.encode(self.added.get(key))
        return schema

    def _unknown(self, key: object) -> DecodeError:
        if not isinstance(key, str):
            return unexpected("strings as keys", key)
        if self.by_hand and key in self.by_hand.misplaced:
            return DecodeError(self.by_hand.misplaced[key], key)
        known = sorted(self.keys)
        hint = did_you_mean(key, known) or f"; the keys here are {', '.join(known)}"
        return DecodeError(f"unknown key{hint}", key)


class EitherField(Record):
    """A record whose class takes exactly one of its nullable fields."""

    @override
    def _body(self, defs: dict[str, Schema]) -> Schema:
        forms = []
        for key, shape in self.fields.items():
            assert isinstance(shape, Nullable)
            form = super()._body(defs)
            for name, field in form["properties"].items():
                if name in self.fields:
                    del field["anyOf"], field["default"]
                    unset = {"type": "null", "default": None}
                    field |= shape.shape.schema(defs) if name == key else unset
            forms.append(form | {"required": [*form["required"], key]})
        return {"oneOf": forms}


def _in_any_spelling(key: str) -> Schema:
    no_key_is_it = {"propertyNames": {"not": {"pattern": spellings(key)}}}
    return {"anyOf": [{"required": [key]}, {"not": no_key_is_it}]}


class Tagged:
    """One of several records, told apart by `"type"`."""

    def __init__(self, name: str, records: list[Record]) -> None:
        self.name = name
        self._by_class = {record.cls: record for record in records}
        self._by_tag = {record.tag or "": record for record in records}
        self._tag = Keyword(*self._by_tag)

    def encode(self, value: Any) -> Json:
        return self._by_class[type(value)].encode(value)

    def decode(self, data: Json) -> Any:
        given = an_object(data)
        if "type" not in given:
            raise DecodeError("this key is missing", "type")
        try:
            tag = self._tag.decode(given["type"])
        except DecodeError as error:
            raise error.within("type") from None
        return self._by_tag[tag].decode(given)

    def schema(self, defs: dict[str, Schema]) -> Schema:
        members = [record.schema(defs) for record in self._by_tag.values()]
        defs[self.name] = {"title": self.name, "oneOf": members}
        return {"$ref": f"#/$defs/{self.name}"}
