"""Walking through a state's history again."""

from collections.abc import Iterator

from dragonrules._game import apply
from dragonrules._model.errors import FormatError, IllegalAction
from dragonrules._model.records import record_history
from dragonrules._model.state import State, position_of


def replay(state: State) -> Iterator[State]:
    """Every state from the earliest that the history reaches to this one, for review and undo.

    After an undo the same cards are drawn again, so whoever saw them knows the deck.

    Raises:
        FormatError: While iterating, if a loaded history does not lead to its position.
    """
    position_of(state)
    return _states(state)


def _states(end: State) -> Iterator[State]:
    state = State(position_of(end).earliest())
    for number, (action, events) in enumerate(record_history(position_of(end)).steps):
        yield state
        where = f"save.history.steps[{number}]"
        try:
            state = apply(state, action)
        except IllegalAction as error:
            raise FormatError(f"{where}.action: it cannot be played there: {error}") from error
        if tuple(position_of(state).log[2:]) != events:
            raise FormatError(f"{where}.events: they are not what the action causes")
    if state != end:
        raise FormatError("save.history: it does not lead to the saved position")
    yield state
