"""Saves of the whole card language: which games need them, and what their audit refuses."""

import json

import pytest

import dragonrules as dr
from dragonrules import Effect
from tests.helpers import with_cards


@pytest.mark.parametrize(
    ("rules", "version"),
    [
        (dr.HOUSE_EXPANSION.replace(misplays="discard", stealing="open"), 1),
        (with_cards(card=["burn", "draw", "end_turn"], a_trap=["peek", "take"]), 1),
        (with_cards(card=[Effect("discard", who="victim", pick="owner")]), 1),
        (with_cards(card=["skip"]), 2),
        (with_cards(card=[Effect("draw", who="victim")]), 2),
        (with_cards(a_trap=[Effect("delay", pick="all")]), 2),
        (with_cards(a_trap=["burn"]), 2),
        (with_cards(card=["break_egg", "discard"]), 2),
        (dr.STANDARD.replace(misplays="strict"), 2),
        (dr.Rules([dr.Card("egg", "egg", 20, text="Keep it warm.")]), 2),
    ],
)
def test_a_save_is_version_1_exactly_when_the_first_release_takes_its_rules(rules, version):
    save = json.loads(dr.dumps(dr.new_game(2, rules=rules)))
    assert save["version"] == version
    if version == 2:
        with pytest.raises(dr.FormatError, match="version: these rules need version 2"):
            dr.loads(json.dumps(save | {"version": 1}))
