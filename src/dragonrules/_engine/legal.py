"""The list of legal actions. Its order is part of the public contract."""

from typing import Final

from dragonrules._engine.targets import targets
from dragonrules._model.actions import Action, DrawMore, EndTurn, Take
from dragonrules._model.effects import Aim
from dragonrules._model.pieces import OVER, SEARCH, Choice
from dragonrules._model.table import Table

_DRAW_MORE: Final = DrawMore()
_END_TURN: Final = EndTurn()
_TAKES: Final[tuple[Action, ...]] = tuple([Take(position) for position in range(128)])


def legal_actions(table: Table) -> tuple[Action, ...]:
    """`DrawMore`, then each kind in the sorted hand with each of its targets, then `EndTurn`."""
    choice = table.choice
    if choice is not None:
        return _answers(table, choice)
    if table.phase is OVER:
        return ()
    actions: list[Action] = [_DRAW_MORE] if table.phase is SEARCH else []
    seat = table.current
    entries = table.book.entries
    found: dict[Aim, list[int]] = {}
    previous = ""
    for kind in table.hands[seat]:
        if kind != previous:
            previous = kind
            card = entries[kind]
            aim = card.aim
            if aim in found:
                open_to_it = found[aim]
            else:
                open_to_it = found[aim] = targets(table, seat, aim)
            for target in open_to_it:
                actions.append(card.moves[target])
    actions.append(_END_TURN)
    return tuple(actions)


def _answers(table: Table, choice: Choice) -> tuple[Action, ...]:
    hand = table.hands[choice.source]
    if choice.kind == "discard":
        entries = table.book.entries
        return tuple([entries[kind].discard for kind in dict.fromkeys(hand)])
    if len(hand) <= len(_TAKES):
        return _TAKES[: len(hand)]
    return tuple([Take(position) for position in range(len(hand))])
