"""From a view back to a state that it could have come from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice

import attrs

from dragonrules._model.cards import HIDDEN
from dragonrules._model.checks import items, wrong_type
from dragonrules._model.errors import RulesError
from dragonrules._model.limits import MAX_CARDS, existing_seat
from dragonrules._model.rules import card_counts, nestable_kinds
from dragonrules._position import rng
from dragonrules._position.records import PositionRecord, cards_on, record_table
from dragonrules._position.state import State, restore_state
from dragonrules._position.view import View, table_of


def determinize(
    view: View,
    *,
    seed: int | str | None = None,
    known: Mapping[int, Iterable[str]] | None = None,
) -> State:
    """A random full state in which that seat has exactly this view.

    Every way to place the unseen cards is equally likely, given that only eggs and traps lie
    under hosts. The state has a fresh random source and an empty log.

    Args:
        view: What the seat sees.
        seed: The same seed and view give the same state. It tells nothing of the real game, even
            if that began with the same seed.
        known: Cards that seats are known to hold, by seat.

    Raises:
        RulesError: `known` does not fit the view.
    """
    table = record_table(table_of(view))
    rules = view.rules
    key = rng.key_from(seed, "determinize")
    held = _known_cards(view, known)
    unseen = card_counts(rules)
    unseen.subtract([*cards_on(table.players), *table.discard])
    for cards in held.values():
        unseen.subtract(cards)
    del unseen[HIDDEN]
    for kind, left in unseen.items():
        if left < 0:
            raise RulesError(f"known has {-left} more of {kind!r} than this view leaves unseen")

    may_nest = set(nestable_kinds(rules))
    nestable = [kind for kind in unseen.elements() if kind in may_nest]
    face_down = sum(host.card == HIDDEN for player in table.players for host in player.hosts)
    if len(nestable) < face_down:
        raise RulesError(f"known leaves too few eggs and traps for the {face_down} face-down cards")
    rng.shuffle(key, 0, nestable)
    unseen.subtract(nestable[:face_down])
    loose = list(unseen.elements())
    rng.shuffle(key, 1, loose)

    under_hosts, rest = iter(nestable), iter(loose)
    players = []
    for seat, player in enumerate(table.players):
        hand = player.hand
        if HIDDEN in hand:
            sure = held.get(seat, [])
            hand = tuple(sorted([*sure, *islice(rest, len(hand) - len(sure))]))
        hosts = tuple(
            attrs.evolve(host, card=next(under_hosts)) if host.card == HIDDEN else host
            for host in player.hosts
        )
        players.append(attrs.evolve(player, hand=hand, hosts=hosts))
    dealt = attrs.evolve(table, players=tuple(players))
    return restore_state(
        rules, PositionRecord(table=dealt, deck=tuple(rest), random_key=key, random_counter=1)
    )


def _known_cards(view: View, known: Mapping[int, Iterable[str]] | None) -> dict[int, list[str]]:
    """What `known` says of the hands that the view hides. It must agree with the others."""
    if known is None:
        return {}
    if not isinstance(known, Mapping):
        raise wrong_type("known", "a mapping from seats to cards", known)
    hands = [player.hand for player in view.players]
    held = {}
    for given, cards in known.items():
        seat = existing_seat(given, len(hands), "each key of known")
        listed = items(cards, "known cards", MAX_CARDS, any_order=True)
        kinds = [view.rules.card(kind).kind for kind in listed]
        hand = hands[seat]
        if len(kinds) > len(hand):
            raise RulesError(f"known gives seat {seat} {len(kinds)} cards; it holds {len(hand)}")
        if HIDDEN in hand:
            held[seat] = kinds
        elif missing := Counter(kinds) - Counter(hand):
            raise RulesError(f"known gives seat {seat} more of {min(missing)!r} than it holds")
    return held
