"""What each effect does, and the order in which effects resolve."""

from typing import Final, assert_never

from dragonrules._engine.choices import force_discard, take_from_hand
from dragonrules._engine.forest import draw
from dragonrules._engine.hatching import count_down
from dragonrules._engine.turn import end_turn
from dragonrules._model.cards import EGG
from dragonrules._model.limits import MAX_COUNTER
from dragonrules._model.pieces import Host, Waiting
from dragonrules._position.book import Entry
from dragonrules._position.draft import Draft
from dragonrules._position.interned import interned


def _ends_turn(waiting: Waiting) -> bool:
    return waiting.effect.do == "end_turn"


def in_order(waiting: tuple[Waiting, ...]) -> tuple[Waiting, ...]:
    """`end_turn` waits for every other effect."""
    return tuple(sorted(waiting, key=_ends_turn))


def _effects_of(
    card: Entry, user: int, victim: int | None, host: int | None
) -> tuple[Waiting, ...]:
    return in_order(tuple([Waiting(each, card.kind, user, victim, host) for each in card.effects]))


effects_of: Final = interned(_effects_of)


def queue(draft: Draft, card: str, user: int, victim: int | None, host: int | None) -> None:
    """A card's effects go before those that wait: a trap's before the rest of the action's."""
    effects = effects_of(draft.book.entries[card], user, victim, host)
    draft.waiting = in_order(effects + draft.waiting) if draft.waiting else effects


def resolve(draft: Draft) -> None:
    """Resolve the waiting effects, until one asks for a choice (R10)."""
    while draft.waiting and draft.choice is None:
        waiting = draft.waiting[0]
        draft.waiting = draft.waiting[1:]
        _resolve_one(draft, waiting)


def _resolve_one(draft: Draft, waiting: Waiting) -> None:
    effect, user, victim = waiting.effect, waiting.user, waiting.victim
    do = effect.do
    if do == "draw":
        draw(draft, user, effect.amount)
    elif do == "end_turn":
        end_turn(draft, "effect")
    elif do == "hasten":
        count_down(draft, user, _reached(draft, user, waiting), effect.amount)
    else:
        assert victim is not None, "the other effects are all aimed at an opponent"
        if do == "take":
            take_from_hand(draft, user, victim, effect.amount, waiting.card)
        elif do == "discard":
            force_discard(draft, victim, effect.amount, waiting.card)
        else:
            for host in _reached(draft, victim, waiting):
                if do == "break_egg":
                    _intrude(draft, victim, host, user, steal=False)
                elif do == "steal_egg":
                    _intrude(draft, victim, host, user, steal=True)
                elif do == "burn":
                    _intrude(draft, victim, host, user, steal=False)
                    draft.burn_haystack(victim, host.id, user)
                elif do == "delay":
                    if host.counter is not None:
                        counter = min(host.counter + effect.amount, MAX_COUNTER)
                        draft.set_counter(victim, host, counter)
                elif do == "peek":
                    if host.card is not None:
                        draft.peek(victim, host, host.card, user)
                else:
                    assert_never(do)


def _reached(draft: Draft, seat: int, waiting: Waiting) -> list[Host]:
    """A trap reaches all of a seat's hosts; an action reaches its target, unless that has gone."""
    yard, host_id = draft.yards[seat], waiting.host
    if host_id is None:
        return yard.hosts
    return [yard.host(host_id)] if host_id in yard.ids else []


def _intrude(draft: Draft, owner: int, host: Host, intruder: int, steal: bool) -> None:
    """R17 to R19: reveal the card. A trap is discarded before its effects (D5)."""
    card = host.card
    if card == EGG:
        if steal:
            draft.steal_egg(owner, host, intruder)
        else:
            draft.break_egg(owner, host, intruder)
    elif card is not None:
        draft.spring_trap(owner, host, card, intruder)
        queue(draft, card, owner, intruder, None)
