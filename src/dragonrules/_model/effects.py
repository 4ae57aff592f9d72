"""An effect, as a card states it."""

from typing import Annotated, SupportsIndex, final

import attrs

from dragonrules._model.errors import RulesError
from dragonrules._model.fields import Between
from dragonrules._model.limits import MAX_AMOUNT, between, one_of
from dragonrules._model.verbs import VERBS, EffectName

Amount = Annotated[int, Between(1, MAX_AMOUNT)]


def _do(value: EffectName) -> EffectName:
    return one_of(value, "an effect", VERBS)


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
        if self.amount != 1 and not VERBS[self.do].has_amount:
            raise RulesError(f"the effect {self.do!r} takes no amount; leave out {self.amount}")
