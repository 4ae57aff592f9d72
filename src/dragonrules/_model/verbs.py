"""The table of verbs. Validation, targets, card texts, art and the bots all follow from a row.

What a verb does to a table is one function in `_engine/verbs/`.
"""

from typing import Final, Literal

import attrs

EffectName = Literal[
    "draw",
    "end_turn",
    "discard",
    "take",
    "steal_egg",
    "break_egg",
    "delay",
    "peek",
    "hasten",
    "burn",
]
"""What an `Effect` can do."""
HostKind = Literal["haystack", "dragon"]
"""The `kind` of a `Host`."""
Who = Literal["user", "victim"]


@attrs.frozen(eq=False)
class Reach:
    """What of its subject's a verb touches. `name` is its part in the keys of phrases."""

    name: str


@attrs.frozen(eq=False)
class HostSort(Reach):
    """The hosts that fit. `None` is for either kind, and for a host with or without a card."""

    words: str
    kind: HostKind | None = None
    has_card: bool | None = None

    def named(self, own: bool) -> str:
        """One such host, in an error's words."""
        return f"one of your {self.words}s" if own else f"an opponent's {self.words}"


# Only a verb that reaches `HAND` needs a card there.
HAND: Final = Reach("hand")
DECK: Final = Reach("deck")
TURN: Final = Reach("turn")
FREE_HOSTS: Final = HostSort("free", "free host", has_card=False)
INCUBATING: Final = HostSort("card", "incubating card", has_card=True)
HAYSTACKS: Final = HostSort("haystack", "haystack", kind="haystack")


@attrs.frozen(kw_only=True)
class Outcome:
    """What a verb does to its subject, for each unit of its amount or each host that it reaches.

    Attributes:
        cards: Gained or lost by the hand.
        eggs: -1 if the card under the host is attacked, which springs a trap (R19).
        haystacks: -1 if the haystack goes.
        counter: The move of a counter.
        ends_turn: Whether the turn ends, which waits for every other effect.
        shows: Whether hidden cards are seen.
        taken: Whether the user gets what the subject loses.
    """

    cards: int = 0
    eggs: int = 0
    haystacks: int = 0
    counter: int = 0
    ends_turn: bool = False
    shows: bool = False
    taken: bool = False


@attrs.frozen(eq=False)
class Verb:
    """All that there is to know of a verb, but its function and its words.

    Attributes:
        name: An effect's `do`.
        reaches: What it touches.
        subject: Whose, by default.
        outcome: What comes of it.
        has_amount: Whether it takes an amount.
    """

    name: EffectName
    reaches: Reach
    subject: Who
    outcome: Outcome
    has_amount: bool = False


_ROWS: Final = (
    Verb("draw", DECK, "user", Outcome(cards=1), has_amount=True),
    Verb("end_turn", TURN, "user", Outcome(ends_turn=True)),
    Verb("discard", HAND, "victim", Outcome(cards=-1), has_amount=True),
    Verb("take", HAND, "victim", Outcome(cards=-1, taken=True), has_amount=True),
    Verb("steal_egg", INCUBATING, "victim", Outcome(eggs=-1, taken=True)),
    Verb("break_egg", INCUBATING, "victim", Outcome(eggs=-1)),
    Verb("delay", INCUBATING, "victim", Outcome(counter=1), has_amount=True),
    Verb("peek", INCUBATING, "victim", Outcome(shows=True)),
    Verb("hasten", INCUBATING, "user", Outcome(counter=-1), has_amount=True),
    Verb("burn", HAYSTACKS, "victim", Outcome(eggs=-1, haystacks=-1)),
)
VERBS: Final = {verb.name: verb for verb in _ROWS}
