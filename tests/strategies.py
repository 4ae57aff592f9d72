"""Hypothesis strategies that the tests share. They restate the rules of validity on purpose."""

import copy
import json
import random

from hypothesis import strategies as st

import dragonrules as dr

WITH_AMOUNT = {"draw", "discard", "take", "delay", "hasten"}
IN_TRAPS = ["take", "discard", "draw", "end_turn", "delay", "peek", "hasten"]
BY_TARGET = [
    ["steal_egg", "break_egg", "delay", "peek"],
    ["take", "discard"],
    ["burn"],
    ["hasten"],
    [],
]

names = st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=12).filter(str.strip)


@st.composite
def effect_lists(draw, allowed, least):
    return [
        dr.Effect(do, draw(st.integers(1, 3)) if do in WITH_AMOUNT else 1)
        for do in draw(st.lists(st.sampled_from(allowed), min_size=least, max_size=4))
    ]


@st.composite
def custom_cards(draw, kind):
    if draw(st.booleans()):
        card_type, effects = "trap", draw(effect_lists(IN_TRAPS, 0))
    else:
        allowed = [*draw(st.sampled_from(BY_TARGET)) * 2, "draw", "end_turn"]
        card_type, effects = "action", draw(effect_lists(allowed, 1))
    name = draw(st.none() | names | st.dictionaries(st.sampled_from(["en", "it", "pt-BR"]), names))
    return dr.Card(kind, card_type, draw(st.integers(1, 7)), effects, name=name)


@st.composite
def rule_sets(draw, players=2):
    if draw(st.integers(0, 3)):
        cards = [
            dr.Card("egg", "egg", draw(st.integers(1, 8))),
            dr.Card("haystack", "haystack", draw(st.integers(1, 8))),
            dr.Card("raid", "action", draw(st.integers(0, 5)), [dr.Effect("break_egg")]),
            *(draw(custom_cards(f"card_{n}")) for n in range(draw(st.integers(1, 7)))),
        ]
    else:
        cards = draw(st.sampled_from([dr.STANDARD, dr.HOUSE_EXPANSION])).cards
    most = min(7, sum(card.count for card in cards) // players)
    return dr.Rules(
        cards,
        hand_size=most - draw(st.integers(0, most)),
        dragons_to_win=draw(st.sampled_from([3, 1, 2, 5])),
        incubation=draw(st.sampled_from([None, 1, 2, 3])),
        stealing=draw(st.sampled_from(["blind", "open"])),
        misplays=draw(st.sampled_from(["reject", "discard"])),
        turn_limit=draw(st.sampled_from([None, None, None, 1, 9, 30])),
    )


@st.composite
def new_games(draw):
    players = draw(st.integers(2, 8))
    return dr.new_game(
        players,
        seed=draw(st.integers(0, 2**32) | st.text(max_size=4)),
        rules=draw(rule_sets(players)),
        first=draw(st.integers(0, players - 1)),
    )


def eager_move(state, dice):
    """A random legal action that seldom ends the turn, so that tables fill and traps spring."""
    legal = dr.legal_actions(state)
    cards = [action for action in legal if not isinstance(action, dr.EndTurn | dr.DrawMore)]
    return dice.choice(cards if cards and dice.random() < 0.8 else legal)


@st.composite
def states(draw):
    """A game at some step, which is often in the middle of a choice."""
    state, dice = draw(new_games()), random.Random(draw(st.integers(0, 2**32)))
    steps, at_choice = dice.randrange(80), dice.random() < 0.6
    while not state.is_over and (state.step < steps or (at_choice and not state.choice)):
        playing = [seat for seat, player in enumerate(state.players) if not player.resigned]
        leaves = dice.random() < 0.01 or state.step > 200
        state = dr.apply(
            state, dr.Resign(dice.choice(playing)) if leaves else eager_move(state, dice)
        )
    return state


json_scalars = (
    st.integers(-2, 12)
    | st.sampled_from([None, True, False, 3.0, 3.5, 2**53, -(2**70), 10**400, 1e300])
    | st.sampled_from([float("nan"), float("inf"), "", "3", "egg\n", "x" * 65, "\ud800", "é"])
    | st.sampled_from(["egg", "haystack", "dragon", "hidden", "thorn_trap", "raid", "card_0"])
    | st.sampled_from(["play", "take", "discard", "over", "choice", "search", "burn", "trap"])
)
json_keys = st.sampled_from(["type", "card", "host", "target", "position", "seat", "do", "x", ""])
json_values = st.recursive(
    json_scalars,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(json_keys, inner, max_size=3),
    max_leaves=5,
)


def slots(data):
    """Every `(container, key)` in a document."""
    keys = data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ()
    for key in keys:
        yield data, key
        yield from slots(data[key])


@st.composite
def changed(draw, document, values=json_values):
    """The document with one or two slips."""
    document, dice = copy.deepcopy(document), random.Random(draw(st.integers(0, 2**32)))
    for _ in range(draw(st.integers(1, 2))):
        places = list(slots(document))
        if not places:
            break
        container, key = dice.choice(places)
        old, how = container[key], dice.choice(["nudge", "nudge", "swap", "set", "drop", "add"])
        if how == "nudge" and type(old) in (int, bool):
            container[key] = (not old) if type(old) is bool else old + dice.choice([-1, 1])
        elif how in ("swap", "nudge"):
            other, other_key = dice.choice([p for p in places if type(p[0][p[1]]) is type(old)])
            container[key], other[other_key] = copy.deepcopy(other[other_key]), copy.deepcopy(old)
        elif how == "set":
            container[key] = draw(values)
        elif how == "drop":
            del container[key]
        elif isinstance(container, list):
            container.insert(key, copy.deepcopy(old))
        else:
            container[draw(json_keys)] = draw(values)
    return document


def toml(document):
    """A parsed document, as TOML again."""

    def pairs(table):
        return [f"{json.dumps(key)} = {written(value)}" for key, value in table.items()]

    def written(value):
        if isinstance(value, dict):
            return "{" + ", ".join(pairs(value)) + "}"
        if isinstance(value, list):
            return "[" + ", ".join(map(written, value)) + "]"
        return repr(value) if isinstance(value, float) else json.dumps(value)

    return "\n".join(pairs(document))
