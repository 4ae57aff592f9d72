"""Saves of the whole card language: which games need them, and what their audit refuses."""

import json

import pytest

import dragonrules as dr
from dragonrules import Effect, Play
from tests.helpers import nest, run, table, with_cards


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


HANDS = [["egg"] * 3, ["egg"] * 2, ["egg"]]
HOSTS = [[nest()], [nest("thorn_trap"), nest(), "dragon"], [nest()]]


def midway(*effects, target=None):
    others = {"wall": ["shield"], "nap": ["skip"]}
    state = table(effects, HANDS, hosts=HOSTS, discard=["egg", "frost"], others=others)
    return run(state, Play("card", target))


GAMES = {
    "host": midway(Effect("break_egg", pick="user"), Effect("draw", who="everyone"), target=1),
    "give": midway(Effect("take", who="opponents", pick="owner")),
    "recover": midway("recover", Effect("delay", pick="all", who="user")),
    "shares": midway(Effect("break_egg", who="opponents")),
    "plain": dr.arrange(HANDS, hosts=HOSTS),
}


@pytest.mark.parametrize(
    ("game", "path", "value", "message"),
    [
        ("host", "choice.effect", None, "choice.effect: it must match the kind"),
        ("host", "choice.user", None, "choice.user: it must match the kind"),
        ("host", "choice.effect.pick", "owner", "asks for no such choice"),
        ("host", "choice.kind", "give", "asks for no such choice"),
        ("host", "choice.seat", 1, "choice.seat: that seat is not the one to choose"),
        ("host", "choice.source", 2, "fewer cards or hosts than there are"),
        ("host", "choice.source", 0, "does not come from this turn"),
        ("host", "players.1.hosts.0.shielded", True, "fewer cards or hosts than there are"),
        ("host", "waiting.0.subject", 7, "no such share"),
        ("host", "waiting.0.host", 2, "must match the card's aim"),
        ("give", "choice.user", 2, "does not come from this turn"),
        ("give", "choice.remaining", 2, "asks for no such choice"),
        ("give", "waiting.0.subject", 0, "no such share"),
        ("give", "waiting.0.victim", 1, "has no victim"),
        ("recover", "choice.seat", 1, "not the one to choose"),
        ("recover", "waiting.0.subject", 0, "no such share"),
        ("shares", "waiting.0.subject", None, "a host's share has a subject"),
        ("shares", "waiting.0.host", 5, "cannot be aimed there"),
        ("shares", "waiting.0.host", 6, "no such host yet"),
        ("shares", "choice.user", 1, "choice.user: it must match the kind"),
        ("shares", "players.1.skips", 101, "from 0 to 100"),
        ("plain", "players.1.skips", 1, "no card of these rules skips"),
        ("plain", "players.0.hosts.0.shielded", True, "no card of these rules shields"),
    ],
)
def test_the_audit_refuses_what_no_card_could_have_caused(game, path, value, message):
    save = json.loads(dr.dumps(GAMES[game], history=False))
    assert dr.loads(json.dumps(save)) == GAMES[game]
    *keys, last = (int(key) if key.isdigit() else key for key in path.split("."))
    part = save["position"]
    for key in keys:
        part = part[key]
    part[last] = value
    with pytest.raises(dr.FormatError, match=message):
        dr.loads(json.dumps(save))
