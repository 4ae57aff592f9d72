import pytest
from jsonschema import Draft202012Validator

import dragonrules as dr


@pytest.mark.parametrize("name", ["action", "event", "view", "save", "rules"])
def test_a_schema_is_valid(name):
    Draft202012Validator.check_schema(dr.json_schema(name))


def test_changing_a_schema_does_not_change_the_next():
    dr.json_schema("view")["properties"]["phase"]["enum"].clear()
    assert len(dr.json_schema("view")["properties"]["phase"]["enum"]) == 4


def test_an_unknown_schema_is_refused():
    with pytest.raises(dr.RulesError, match="did you mean 'action'"):
        dr.json_schema("actions")
