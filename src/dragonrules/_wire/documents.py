"""The documents that have no class of their own in the model. Their fields are their JSON keys."""

from typing import Any, Literal

import attrs

from dragonrules._model.actions import Action
from dragonrules._model.cards import CardType, Name, Origin
from dragonrules._model.effects import Effect
from dragonrules._model.events import Event
from dragonrules._model.rules import Misplays, Rules, Stealing
from dragonrules._position.records import TableRecord


@attrs.frozen(kw_only=True)
class ViewDocument(TableRecord):
    """What one seat may know. A card that it cannot see reads "hidden"."""

    seat: int | None
    hand: tuple[str, ...]
    legal_actions: tuple[Action, ...]
    to_act: int | None
    is_over: bool
    deck_size: int
    rules: Rules


@attrs.frozen(kw_only=True)
class RandomDocument:
    """The random source: a secret key in hex, and how often it has been used."""

    key: str
    uses: int


@attrs.frozen(kw_only=True)
class PositionDocument(TableRecord):
    """A whole position, secrets included."""

    deck: tuple[str, ...]
    random: RandomDocument


@attrs.frozen(kw_only=True)
class StepDocument:
    """An action, and the events that it caused."""

    action: Action
    events: tuple[Event, ...]


@attrs.frozen(kw_only=True)
class HistoryDocument:
    """The earliest position, the events before it, and every step since."""

    start: PositionDocument
    opening: tuple[Event, ...]
    steps: tuple[StepDocument, ...]


@attrs.frozen(kw_only=True)
class SaveDocument:
    """A whole game of dragonrules, secrets included."""

    format: Literal["dragonrules"]
    version: int
    rules: Rules
    position: PositionDocument
    history: HistoryDocument | None


@attrs.frozen(kw_only=True)
class CardTableDocument:
    """A new card, which needs a type and a count, or the fields to change in an inherited one."""

    type: CardType | None = None
    count: int | None = None
    effects: tuple[Effect, ...] | None = None
    name: Name | None = None
    origin: Origin | None = None


@attrs.frozen(kw_only=True)
class RulesFileDocument:
    """A rule set for dragonrules. Without "extends", it lists every card."""

    extends: Literal["standard", "house-expansion"] | None = None
    hand_size: int | None = None
    dragons_to_win: int | None = None
    incubation: int | None = None
    stealing: Stealing | None = None
    misplays: Misplays | None = None
    turn_limit: int | None = None
    cards: tuple[tuple[str, CardTableDocument], ...] = ()


def table_fields(source: object) -> dict[str, Any]:
    """The fields of a `TableRecord`, read from anything that has them."""
    return {name: getattr(source, name) for name in attrs.fields_dict(TableRecord)}
