"""One step: check the action, play it on a draft, and run on to the next decision."""

from dragonrules._engine.choices import answer_discard, answer_take
from dragonrules._engine.effects import resolve
from dragonrules._engine.playing import incubate, misplay, play, play_haystack
from dragonrules._engine.refusals import refusal
from dragonrules._engine.resigning import resign
from dragonrules._engine.turn import draw_more, end_turn
from dragonrules._model.actions import (
    Action,
    Discard,
    DrawMore,
    EndTurn,
    Incubate,
    Play,
    PlayHaystack,
    Resign,
    Take,
)
from dragonrules._position.draft import open_draft
from dragonrules._position.table import Position


def step(position: Position, action: Action, by: int | None) -> Position:
    """The position after `by` has done that."""
    # An action that was just taken from the list of legal ones needs no second check.
    for listed in position.listed:
        if listed is action and by == position.to_act:
            error = None
            break
    else:
        error = refusal(position, action, by)
    draft = open_draft(position, action)
    if error is not None:
        if error.code != "wrong_card_type" or draft.book.rules.misplays == "reject":
            raise error
        assert isinstance(action, Incubate | Play)
        misplay(draft, action.card)
    elif type(action) is Play:
        play(draft, action)
        resolve(draft)
    elif type(action) is Incubate:
        incubate(draft, action)
    elif type(action) is EndTurn:
        end_turn(draft, "passed")
    elif type(action) is Take:
        answer_take(draft, action.position)
        resolve(draft)
    elif type(action) is PlayHaystack:
        play_haystack(draft)
    elif type(action) is DrawMore:
        draw_more(draft)
    elif type(action) is Discard:
        answer_discard(draft, action.card)
        resolve(draft)
    elif type(action) is Resign:
        resign(draft, action.seat)
        resolve(draft)
    return draft
