"""Hypothesis strategies for damaged documents. Those for games are in `dragonrules.testing`."""

import copy
import json
import random

from hypothesis import strategies as st

names = st.text(st.characters(exclude_categories=["Cs"]), min_size=1, max_size=12).filter(str.strip)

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
