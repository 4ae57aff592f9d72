import json

import pytest
from jsonschema import Draft202012Validator

import dragonrules as dr
from tests.helpers import ROOT


@pytest.mark.parametrize("name", ["action", "event", "view", "save", "rules"])
def test_the_published_schema_is_valid_and_current(name):
    schema = dr.json_schema(name)
    Draft202012Validator.check_schema(schema)
    published = (ROOT / "docs" / "schemas" / f"{name}.schema.json").read_bytes()
    assert json.loads(published) == schema, "run make schemas"


def test_changing_a_schema_does_not_change_the_next():
    dr.json_schema("view")["properties"]["phase"]["enum"].clear()
    assert len(dr.json_schema("view")["properties"]["phase"]["enum"]) == 4


def test_an_unknown_schema_is_refused():
    with pytest.raises(dr.RulesError, match="did you mean 'action'"):
        dr.json_schema("actions")
