"""A rule set: the cards and the options."""

from collections import Counter
from collections.abc import Iterable
from itertools import pairwise
from typing import Annotated, Final, Literal, SupportsIndex, TypedDict, Unpack, final, get_args

import attrs

from dragonrules._model.cards import Card, can_incubate, outcomes_of
from dragonrules._model.checks import instance, items, quote, text
from dragonrules._model.errors import RulesError
from dragonrules._model.fields import (
    Between,
    Longest,
)
from dragonrules._model.limits import (
    MAX_ALL_TEXTS,
    MAX_CARDS,
    MAX_COUNTER,
    MAX_DRAGONS_TO_WIN,
    MAX_HAND_SIZE,
    MAX_KINDS,
    MAX_TURN_LIMIT,
    between,
    did_you_mean,
    one_of,
)
from dragonrules._model.verbs import Outcome

Stealing = Literal["blind", "open"]
"""Whether a thief sees the hand."""
Misplays = Literal["reject", "discard", "strict"]
"""What becomes of a misplayed card."""
HandSize = Annotated[int, Between(0, MAX_HAND_SIZE)]
DragonsToWin = Annotated[int, Between(1, MAX_DRAGONS_TO_WIN)]
Incubation = Annotated[int, Between(1, MAX_COUNTER)]
TurnLimit = Annotated[int, Between(1, MAX_TURN_LIMIT)]


_DECK_NAMES: Final[dict[tuple[Card, ...], str]] = {}


class _Changes(TypedDict, total=False):
    cards: Iterable[Card]
    hand_size: int
    dragons_to_win: int
    incubation: int | None
    stealing: Stealing
    misplays: Misplays
    turn_limit: int | None


def _cards(value: Iterable[Card]) -> tuple[Card, ...]:
    given = items(value, "cards", MAX_KINDS, any_order=True)
    if len(given) > MAX_KINDS:
        raise RulesError(f"a rule set can have at most {MAX_KINDS} kinds of card")
    cards = sorted(
        (instance(card, Card, "each of cards") for card in given), key=lambda card: card.kind
    )
    for card, following in pairwise(cards):
        if card.kind == following.kind:
            raise RulesError(f"the kind {card.kind!r} is listed twice; list it once, with a count")
    total = sum(card.count for card in cards)
    if not 1 <= total <= MAX_CARDS:
        raise RulesError(f"a rule set must have from 1 to {MAX_CARDS:,} cards, not {total:,}")
    if sum(len(words) for card in cards for _, words in card.text) > MAX_ALL_TEXTS:
        raise RulesError(f"the cards' texts can have {MAX_ALL_TEXTS:,} characters in all, at most")
    return tuple(card for card in cards if card.count)


def _hand_size(value: SupportsIndex) -> int:
    return between(value, "hand_size", 0, MAX_HAND_SIZE)


def _dragons_to_win(value: SupportsIndex) -> int:
    return between(value, "dragons_to_win", 1, MAX_DRAGONS_TO_WIN)


def _incubation(value: SupportsIndex | None) -> int | None:
    return None if value is None else between(value, "incubation", 1, MAX_COUNTER)


def _stealing(value: Stealing) -> Stealing:
    return one_of(value, "stealing", get_args(Stealing))  # type: ignore[no-any-return]


def _misplays(value: Misplays) -> Misplays:
    return one_of(value, "misplays", get_args(Misplays))  # type: ignore[no-any-return]


def _turn_limit(value: SupportsIndex | None) -> int | None:
    return None if value is None else between(value, "turn_limit", 1, MAX_TURN_LIMIT)


class _Indexed:
    """A slot in which `index_of` keeps a rule set's index. It plays no part in equality."""

    __slots__ = ("_index",)


@final
@attrs.frozen(cache_hash=True, repr=False)
class Rules(_Indexed):
    """The cards and options of a game. A `Rules` that exists is valid.

    Attributes:
        cards: Sorted by kind, so the order in which they were given changes nothing.
        hand_size: The cards dealt to each seat (R1).
        dragons_to_win: How many dragons win the game (R6).
        incubation: Where a counter starts, 1 to 3. `None` goes by the number of players (R16).
        stealing: `"blind"`, or `"open"` to let a thief see the hand while picking (D9).
        misplays: `"reject"`; `"discard"` to take a card that is played as the wrong type; or
            `"strict"` to take any that is played where it cannot go (D12).
        turn_limit: The turn after which the game ends without a winner, or `None` (D13).

    Examples:
        >>> import dragonrules as dr
        >>> quick = dr.STANDARD.replace(dragons_to_win=2).with_counts(egg=30)
        >>> quick.dragons_to_win, quick.card("egg").count
        (2, 30)
    """

    cards: Annotated[tuple[Card, ...], Longest(MAX_CARDS)] = attrs.field(converter=_cards)
    hand_size: HandSize = attrs.field(default=5, converter=_hand_size, kw_only=True)
    dragons_to_win: DragonsToWin = attrs.field(default=3, converter=_dragons_to_win, kw_only=True)
    incubation: Incubation | None = attrs.field(default=None, converter=_incubation, kw_only=True)
    stealing: Stealing = attrs.field(default="blind", converter=_stealing, kw_only=True)
    misplays: Misplays = attrs.field(default="reject", converter=_misplays, kw_only=True)
    turn_limit: TurnLimit | None = attrs.field(default=None, converter=_turn_limit, kw_only=True)

    def __repr__(self) -> str:
        """An expression that makes this rule set. A built-in deck appears by its name."""
        options = [
            f"{field.name}={getattr(self, field.name)!r}"
            for field in attrs.fields(Rules)[1:]
            if getattr(self, field.name) != field.default
        ]
        if name := _DECK_NAMES.get(self.cards):
            return f"{name}.replace({', '.join(options)})" if options else name
        return f"Rules({', '.join([f'cards={self.cards!r}', *options])})"

    def replace(self, **changes: Unpack[_Changes]) -> "Rules":
        """A rule set with these fields changed, as in `STANDARD.replace(turn_limit=200)`."""
        known = attrs.fields_dict(Rules)
        for name in changes:
            if name not in known:
                raise TypeError(
                    f"Rules has no field {quote(name)}, only {', '.join(known)}"
                    f"{did_you_mean(name, known)}"
                )
        return attrs.evolve(self, **changes)

    def with_counts(self, /, **copies: int) -> "Rules":
        """A rule set with these numbers of copies, by kind. 0 leaves a card out."""
        changed = {kind: attrs.evolve(self.card(kind), count=n) for kind, n in copies.items()}
        return self.replace(cards=[changed.get(card.kind, card) for card in self.cards])

    def card(self, kind: str) -> Card:
        """The card of that kind.

        Raises:
            RulesError: The rule set has no such card.
        """
        kind = text(kind, "kind")
        for card in self.cards:
            if card.kind == kind:
                return card
        kinds = [card.kind for card in self.cards]
        hint = did_you_mean(kind, kinds) or f"; they have {', '.join(kinds)}"
        raise RulesError(f"these rules have no card {quote(kind)}{hint}")


def built_in(name: str, cards: Iterable[Card]) -> Rules:
    """A rule set that the library exports by that name."""
    rules = Rules(cards)
    _DECK_NAMES[rules.cards] = name
    return rules


def card_counts(rules: Rules) -> Counter[str]:
    """The copies of each kind, sorted."""
    return Counter({card.kind: card.count for card in rules.cards})


def outcomes(rules: Rules) -> set[Outcome]:
    """All that the cards can bring about."""
    return {outcome for card in rules.cards for outcome in outcomes_of(card)}


def nestable_kinds(rules: Rules) -> list[str]:
    """The kinds that can lie under a host, sorted (R14)."""
    return [card.kind for card in rules.cards if can_incubate(card)]


def incubation_time(rules: Rules, players: int) -> int:
    """Where a counter starts (R16). Players who have resigned still count (D14)."""
    return rules.incubation or (3 if players == 2 else 2 if players <= 4 else 1)
