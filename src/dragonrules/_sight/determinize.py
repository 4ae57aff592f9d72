"""From a view back to a state that it could have come from."""

from collections import Counter
from collections.abc import Iterable, Mapping
from itertools import islice

from dragonrules._model.cards import HIDDEN
from dragonrules._model.checks import items, wrong_type
from dragonrules._model.errors import RulesError
from dragonrules._model.limits import MAX_CARDS, existing_seat
from dragonrules._model.rules import card_counts, nestable_kinds
from dragonrules._position import rng
from dragonrules._position.snapshots import cards_on
from dragonrules._position.state import State
from dragonrules._position.view import View, table_of
from dragonrules._position.worlds import filled_in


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
    table = table_of(view)
    rules, players = view.rules, view.players
    key = rng.key_from(seed, "determinize")
    held = _known_cards(view, known)
    unseen = card_counts(rules)
    unseen.subtract([*cards_on(players), *view.discard])
    for cards in held.values():
        unseen.subtract(cards)
    del unseen[HIDDEN]
    for kind, left in unseen.items():
        if left < 0:
            raise RulesError(f"known has {-left} more of {kind!r} than this view leaves unseen")

    may_nest = set(nestable_kinds(rules))
    nestable = [kind for kind in unseen.elements() if kind in may_nest]
    face_down = sum(host.card == HIDDEN for player in players for host in player.hosts)
    if len(nestable) < face_down:
        raise RulesError(f"known leaves too few eggs and traps for the {face_down} face-down cards")
    rng.shuffle(key, 0, nestable)
    unseen.subtract(nestable[:face_down])
    loose = list(unseen.elements())
    rng.shuffle(key, 1, loose)

    rest, hands = iter(loose), {}
    for seat, player in enumerate(players):
        if HIDDEN in player.hand:
            sure = held.get(seat, [])
            hands[seat] = [*sure, *islice(rest, len(player.hand) - len(sure))]
    return State(filled_in(table, hands, nestable, list(rest), key))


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
