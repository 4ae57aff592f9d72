"""The layout of views, saves and rules files, as attrs classes whose fields are the keys."""

from typing import Annotated, Any, Final, Literal, NewType

import attrs

from dragonrules._engine.position.rng import KEY_BYTES
from dragonrules._engine.position.snapshots import TableSnapshot
from dragonrules._model.actions import Action
from dragonrules._model.cards import CardType, Cost, Effects, Name, Origin, Resists, Wording
from dragonrules._model.events import Event
from dragonrules._model.fields import (
    OPTIONAL,
    Between,
    CardCount,
    Cards,
    Count,
    Longest,
    Seat,
    Spelled,
)
from dragonrules._model.illegal_action import ErrorCode
from dragonrules._model.limits import (
    MAX_KINDS,
    MAX_STEPS,
)
from dragonrules._model.rules import (
    DragonsToWin,
    HandSize,
    Incubation,
    Misplays,
    Rules,
    Stealing,
    TurnLimit,
)

SAVE_VERSION: Final = 3
# The name of a built-in deck, or the path of a rules file.
Base = NewType("Base", str)

_DIGITS: Final = 2 * KEY_BYTES
Key = Annotated[str, Spelled(f"{_DIGITS} hex digits", f"[0-9a-f]{{{_DIGITS}}}"), Longest(_DIGITS)]


@attrs.frozen(kw_only=True)
class ViewDocument(TableSnapshot):
    """What one seat may know. A card that it cannot see reads "hidden"."""

    seat: Seat | None
    hand: Cards
    legal_actions: tuple[Action, ...]
    to_act: Seat | None
    is_over: bool
    deck_size: CardCount
    rules: Rules
    revealed: Annotated[bool, OPTIONAL] = False


@attrs.frozen(kw_only=True)
class RandomDocument:
    """The random source: a secret key in hex, and how often it has been used.

    Attributes:
        key: Whoever has it can tell every shuffle of the game.
        uses: How often the game has drawn on it.
    """

    key: Key
    uses: Count


@attrs.frozen(kw_only=True)
class PositionDocument(TableSnapshot):
    """A whole position, secrets included.

    Attributes:
        random: Where every shuffle and every random pick to come is taken from.
    """

    deck: Cards
    random: RandomDocument


@attrs.frozen(kw_only=True)
class StepDocument:
    """An action, and the events that it caused.

    Attributes:
        action: The move that was made.
        events: What followed from it, oldest first, with nothing hidden.
    """

    action: Action
    events: tuple[Event, ...]


@attrs.frozen(kw_only=True)
class HistoryDocument:
    """The earliest position, the events before it, and every step since.

    Attributes:
        start: The earliest position that the history reaches.
        opening: The events that led to `start`, such as the deal.
        steps: Every action since `start`, oldest first.
    """

    start: PositionDocument
    opening: tuple[Event, ...]
    steps: Annotated[tuple[StepDocument, ...], Longest(MAX_STEPS)]


@attrs.frozen(kw_only=True)
class SaveDocument:
    """A whole game of dragonrules, secrets included.

    Attributes:
        format: What sort of file it is.
        version: The version of the format. Every earlier one is read too.
        rules: Every card and option, so that a save does not depend on the built-in decks.
        position: The game as it stands.
        history: How it came to stand so, or `None` if the save leaves that out.
    """

    format: Literal["dragonrules"]
    version: Annotated[int, Between(1, SAVE_VERSION)]
    rules: Rules
    position: PositionDocument
    history: HistoryDocument | None


@attrs.frozen(kw_only=True)
class CardTableDocument:
    """A new card, which needs a type and a count, or the fields to change in an inherited one."""

    type: CardType | None = None
    count: CardCount | None = None
    effects: Effects | None = None
    name: Name | None = None
    origin: Origin | None = None
    text: Wording | None = None
    cost: Cost | None = None
    resists: Resists | None = None


@attrs.frozen(kw_only=True)
class RulesFileDocument:
    """A rule set for dragonrules. Without "extends", it lists every card.

    Attributes:
        extends: The rule set that this one starts from: "standard", "house-expansion", or the
            path of another rules file from this one's folder, such as "base.toml".
        incubation: Where a counter starts, 1 to 3. Left out, it goes by the number of players.
        turn_limit: The turn after which the game ends without a winner. Left out, there is none.
        cards: A table for each kind of card that is added or changed.
    """

    extends: Base | None = None
    hand_size: HandSize | None = None
    dragons_to_win: DragonsToWin | None = None
    incubation: Incubation | None = None
    stealing: Stealing | None = None
    misplays: Misplays | None = None
    turn_limit: TurnLimit | None = None
    cards: Annotated[tuple[tuple[str, CardTableDocument], ...], Longest(MAX_KINDS)] = ()


@attrs.frozen(kw_only=True)
class RefusalDocument:
    """A move that the rules refuse.

    Attributes:
        code: The reason.
        action: The refused action, or a card's kind if the question was about a card.
    """

    code: ErrorCode
    action: Action | str


def table_fields(source: object) -> dict[str, Any]:
    """The fields of a `TableSnapshot`, read from anything that has them."""
    return {name: getattr(source, name) for name in attrs.fields_dict(TableSnapshot)}
