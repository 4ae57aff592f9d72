"""The effects that cards are made of, and the one table that says what each needs."""

from typing import Annotated, Final, Literal, NamedTuple, SupportsIndex, final

import attrs

from dragonrules._model.errors import RulesError
from dragonrules._model.fields import (
    Between,
)
from dragonrules._model.limits import (
    MAX_AMOUNT,
    between,
    one_of,
)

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

Amount = Annotated[int, Between(1, MAX_AMOUNT)]

# What a card is aimed at. "free_host" is for eggs and traps, "table" for haystacks.
Aim = Literal[
    "nothing", "their_hand", "their_card", "their_haystack", "own_card", "free_host", "table"
]

AIM_WORDS: Final[dict[Aim, str]] = {
    "nothing": "no target",
    "their_hand": "an opponent who holds cards",
    "their_card": "an opponent's incubating card",
    "their_haystack": "an opponent's haystack",
    "own_card": "one of your incubating cards",
    "free_host": "one of your free hosts",
    "table": "no target",
}


class EffectRule(NamedTuple):
    """What an effect needs, and where it may stand."""

    aim: Aim
    has_amount: bool
    in_trap: bool


EFFECTS: Final[dict[EffectName, EffectRule]] = {
    "draw": EffectRule("nothing", has_amount=True, in_trap=True),
    "end_turn": EffectRule("nothing", has_amount=False, in_trap=True),
    "discard": EffectRule("their_hand", has_amount=True, in_trap=True),
    "take": EffectRule("their_hand", has_amount=True, in_trap=True),
    "steal_egg": EffectRule("their_card", has_amount=False, in_trap=False),
    "break_egg": EffectRule("their_card", has_amount=False, in_trap=False),
    "delay": EffectRule("their_card", has_amount=True, in_trap=True),
    "peek": EffectRule("their_card", has_amount=False, in_trap=True),
    "hasten": EffectRule("own_card", has_amount=True, in_trap=True),
    "burn": EffectRule("their_haystack", has_amount=False, in_trap=False),
}


def _do(value: EffectName) -> EffectName:
    return one_of(value, "an effect", EFFECTS)


def _amount(value: SupportsIndex) -> int:
    return between(value, "an effect's amount", 1, MAX_AMOUNT)


@final
@attrs.frozen
class Effect:
    """One thing that a card does.

    Attributes:
        do: `draw`, `end_turn`, `discard`, `take`, `steal_egg`, `break_egg`, `delay`, `peek`,
            `hasten` or `burn`.
        amount: From 1 to 100 for `draw`, `discard`, `take`, `delay` and `hasten`; 1 for the rest.
    """

    do: EffectName = attrs.field(converter=_do)
    amount: Amount = attrs.field(default=1, converter=_amount)

    def __attrs_post_init__(self) -> None:
        if self.amount != 1 and not EFFECTS[self.do].has_amount:
            raise RulesError(f"the effect {self.do!r} takes no amount; leave out {self.amount}")
