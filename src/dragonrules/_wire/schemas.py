"""JSON Schemas."""

from typing import Any, Literal

from dragonrules._model.limits import one_of
from dragonrules._wire.codec import SHAPES
from dragonrules._wire.shapes import Schema


def json_schema(name: Literal["action", "event", "view", "save", "rules"]) -> dict[str, Any]:
    """A JSON Schema (draft 2020-12). `"rules"` describes a rules file, for editors.

    The action schema accepts exactly what `action_from_dict` accepts. The others describe what
    the library writes; whether a position is possible is more than a schema can say.

    Raises:
        RulesError: There is no schema of that name.
    """
    defs: dict[str, Schema] = {}
    reference = SHAPES[one_of(name, "name", SHAPES)].schema(defs)["$ref"]
    root = defs.pop(reference.rpartition("/")[2])
    return {"$schema": "https://json-schema.org/draft/2020-12/schema", **root, "$defs": defs}
