"""Playing a state's history again, to get each of its earlier states."""

from collections.abc import Iterator

from dragonrules._engine.dealing import deal
from dragonrules._game import apply
from dragonrules._model.errors import FormatError, RulesError
from dragonrules._model.refusals import IllegalAction
from dragonrules._position.snapshots import history_of
from dragonrules._position.state import State, position_of


def replay(state: State) -> Iterator[State]:
    """Every state from the earliest that the history reaches to this one, for review and undo.

    After an undo the same cards are drawn again, so whoever saw them knows the deck.

    Raises:
        FormatError: While iterating, if a loaded history does not lead to its position.

    Examples:
        >>> import dragonrules as dr
        >>> state = dr.apply(dr.new_game(2), dr.DrawMore())
        >>> [(each.step, each.to_act) for each in dr.replay(state)]
        [(0, 0), (1, 1)]
    """
    position_of(state)
    return _states(state)


def _is_the_deal(start: State, key: bytes) -> bool:
    try:
        dealt = State(deal(start.rules, len(start.players), start.current, key))
    except RulesError:
        return False
    return (dealt, dealt.log) == (start, start.log)


def _states(end: State) -> Iterator[State]:
    state = State(position_of(end).earliest())
    history = history_of(position_of(end))
    if history.opening and not _is_the_deal(state, history.start.random_key):
        raise FormatError("save.history.opening: it is not the deal that leads to the start")
    for number, (action, events) in enumerate(history.steps):
        yield state
        where = f"save.history.steps[{number}]"
        try:
            state = apply(state, action)
        except IllegalAction as error:
            raise FormatError(f"{where}.action: it cannot be played there: {error}") from error
        if tuple(position_of(state).last_events(1)) != events:
            raise FormatError(f"{where}.events: they are not what the action causes")
    if state != end:
        raise FormatError("save.history: it does not lead to the saved position")
    yield state
