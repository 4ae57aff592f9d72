"""An effect, as a card states it."""

from typing import Annotated, SupportsIndex, final, get_args

import attrs

from dragonrules._model.errors import RulesError
from dragonrules._model.fields import ADDED, Between
from dragonrules._model.limits import MAX_AMOUNT, between, one_of
from dragonrules._model.verbs import VERBS, EffectName, HostSort, Pick, Who

Amount = Annotated[int, Between(1, MAX_AMOUNT)]


def _do(value: EffectName) -> EffectName:
    return one_of(value, "an effect", VERBS)


def _amount(value: SupportsIndex) -> int:
    return between(value, "an effect's amount", 1, MAX_AMOUNT)


def _who(value: Who | None) -> Who | None:
    return None if value is None else one_of(value, "an effect's who", get_args(Who))


def _pick(value: Pick | None) -> Pick | None:
    return None if value is None else one_of(value, "an effect's pick", get_args(Pick))


@final
@attrs.frozen
class Effect:
    """One thing that a card does: a verb, whose cards it touches, and who picks them.

    Attributes:
        do: The verb.
        amount: From 1 to 100 for a verb that takes one; 1 for the rest.
        who: `"user"`, `"victim"`, `"opponents"` or `"everyone"`. The verb's default reads back
            as `None`.
        pick: `"owner"`, `"user"`, `"random"` or `"all"`. The default of a verb on hands reads
            back as `None`. That of a verb on hosts depends on the card.
    """

    do: EffectName = attrs.field(converter=_do)
    amount: Amount = attrs.field(default=1, converter=_amount)
    who: Annotated[Who | None, ADDED] = attrs.field(default=None, converter=_who, kw_only=True)
    pick: Annotated[Pick | None, ADDED] = attrs.field(default=None, converter=_pick, kw_only=True)

    def __attrs_post_init__(self) -> None:
        verb = VERBS[self.do]
        on_hosts = isinstance(verb.reaches, HostSort)
        fault = _not_taken("who", self.who, verb.whos) or _not_taken("pick", self.pick, verb.picks)
        if self.amount != 1 and not verb.has_amount:
            fault = f"takes no amount; leave out {self.amount}"
            fault += ", and repeat the effect or use pick = 'all'" if on_hosts else ""
        elif self.amount != 1 and self.pick == "all" and not on_hosts:
            fault = fault or f"takes no amount with pick = 'all'; leave out {self.amount}"
        if fault:
            raise RulesError(f"the effect {self.do!r} {fault}")
        if self.who == verb.subject:
            object.__setattr__(self, "who", None)
        if not on_hosts and verb.picks[:1] == (self.pick,):
            object.__setattr__(self, "pick", None)


def _not_taken(field: str, given: str | None, options: tuple[str, ...]) -> str | None:
    if given is None or given in options:
        return None
    if not options:
        return f"takes no {field}; leave out {field} = {given!r}"
    return f"cannot have {field} = {given!r}; it takes {', '.join(map(repr, options))}"
