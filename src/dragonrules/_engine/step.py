"""One step: check the action, play it on a draft, and run on to the next decision."""

from dragonrules._engine.choices import answer_discard, answer_take
from dragonrules._engine.draft import open_draft
from dragonrules._engine.effects import resolve
from dragonrules._engine.playing import incubate, play, play_haystack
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
from dragonrules._model.table import Position


def step(position: Position, action: Action, by: int | None) -> Position:
    """The position after `by` has done that."""
    error = refusal(position, action, by, position.book.rules.misplays == "discard")
    if error is not None:
        raise error
    draft = open_draft(position, action)
    choice = draft.choice
    if type(action) is Play:
        play(draft, action)
    elif type(action) is EndTurn:
        end_turn(draft, "passed")
    elif type(action) is Incubate:
        incubate(draft, action)
    elif type(action) is PlayHaystack:
        play_haystack(draft)
    elif type(action) is DrawMore:
        draw_more(draft)
    elif type(action) is Resign:
        resign(draft, action.seat)
    elif choice is not None:
        if type(action) is Take:
            answer_take(draft, choice, action.position)
        elif type(action) is Discard:
            answer_discard(draft, choice, action.card)
    if draft.waiting:
        resolve(draft)
    draft.find_to_act()
    return draft
