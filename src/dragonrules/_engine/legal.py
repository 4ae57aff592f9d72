"""The list of legal actions. Its order is part of the public contract."""

from typing import Final, assert_never

from dragonrules._model.actions import Action, Choose, DrawMore, EndTurn, Take
from dragonrules._position.moves import add_card_moves
from dragonrules._position.pending import Question
from dragonrules._position.phases import OVER, SEARCH
from dragonrules._position.table import Table

_DRAW_MORE: Final[Action] = DrawMore()
_END_TURN: Final[Action] = EndTurn()
_TAKES: Final[tuple[Action, ...]] = tuple([Take(position) for position in range(128)])


def list_legal(table: Table) -> tuple[Action, ...]:
    """`DrawMore`, then each kind in the sorted hand with each of its targets, then `EndTurn`."""
    choice = table.choice
    if choice is not None:
        return answers(table, choice)
    if table.phase is OVER:
        return ()
    actions: list[Action] = [_DRAW_MORE] if table.phase is SEARCH else []
    add_card_moves(actions, table)
    actions.append(_END_TURN)
    return tuple(actions)


def answers(table: Table, choice: Question) -> tuple[Action, ...]:
    """The answers that a choice takes."""
    kind = choice.kind
    if kind == "take":
        size = table.hand_size(choice.source)
        return _TAKES[:size] if size <= len(_TAKES) else tuple([Take(n) for n in range(size)])
    if kind == "discard":
        return tuple([card.discard for card in table.kinds_in_hand(choice.source)])
    if kind == "give":
        return tuple([Choose(card=card.name) for card in table.kinds_in_hand(choice.source)])
    if kind == "recover":
        return tuple([Choose(card=card) for card in dict.fromkeys(table.recoverable(choice.card))])
    if kind == "host":
        clause, user = choice.clause, choice.user
        assert user is not None
        assert clause is not None
        assert clause.sort is not None
        hosts = table.fitting_hosts(choice.source, clause.sort, user)
        return tuple([Choose(host=host.id) for host in hosts])
    assert_never(kind)
