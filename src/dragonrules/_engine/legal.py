"""The list of legal actions. Its order is part of the public contract."""

from typing import Final

from dragonrules._engine.targets import targets
from dragonrules._model.actions import Action, DrawMore, EndTurn, Take
from dragonrules._model.pieces import OVER, SEARCH, Choice
from dragonrules._position.book import READY, SIZE, action_for
from dragonrules._position.table import Table

_DRAW_MORE: Final = DrawMore()
_END_TURN: Final = EndTurn()
_TAKES: Final[tuple[Action, ...]] = tuple([Take(position) for position in range(128)])


def list_legal(table: Table) -> tuple[Action, ...]:
    """`DrawMore`, then each kind in the sorted hand with each of its targets, then `EndTurn`."""
    choice = table.choice
    if choice is not None:
        table.listed = _answers(table, choice)
        return table.listed
    if table.phase is OVER:
        return ()
    actions: list[Action] = [_DRAW_MORE] if table.phase is SEARCH else []
    seat = table.current
    for card in table.book.kinds_in(table.hands[seat]):
        if table.next_host <= READY:
            ready = card.ready
            for target in targets(table, seat, card.aim):
                actions.append(ready[target])
        else:
            for target in targets(table, seat, card.aim):
                actions.append(action_for(card.kind, card.aim, target))
    actions.append(_END_TURN)
    table.listed = tuple(actions)
    return table.listed


def _answers(table: Table, choice: Choice) -> tuple[Action, ...]:
    hand = table.hands[choice.source]
    if choice.kind == "discard":
        return tuple([card.discard for card in table.book.kinds_in(hand)])
    size = hand & SIZE
    if size <= len(_TAKES):
        return _TAKES[:size]
    return tuple([Take(position) for position in range(size)])
