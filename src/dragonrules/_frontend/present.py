"""One message with all that a client shows."""

from collections.abc import Iterable, Sequence
from functools import partial
from typing import Any

from dragonrules._formats.messages import encoded, view_document
from dragonrules._formats.screens import (
    ScreenActionDocument,
    ScreenCardDocument,
    ScreenDocument,
    ScreenEventDocument,
    WhyNotDocument,
)
from dragonrules._frontend.frames import listed_events
from dragonrules._frontend.gestures import gesture
from dragonrules._game import why_not
from dragonrules._model.actions import Action
from dragonrules._model.cards import DRAGON, HIDDEN
from dragonrules._model.events import Event
from dragonrules._model.transfers import transfers
from dragonrules._notation import format_action
from dragonrules._position.view import View, table_of
from dragonrules._words.describe import describe, label
from dragonrules._words.languages import Language
from dragonrules._words.voice import Voice


def present(
    view: View,
    events: Iterable[Event] = (),
    *,
    names: Sequence[str] | None = None,
    lang: str | Language = "en",
) -> dict[str, Any]:
    """Plain JSON data with which a client needs no rule and no sentence of its own.

    It has the `view`, the `names`, a `status` sentence, the words of all `cards`, the legal
    `actions` with their labels and places, and the `events` with their sentences and transfers.
    `json_schema("screen")` describes it. It is made from the arguments alone, so it is as safe to
    send as they are.

    Args:
        view: What the seat sees now.
        events: What led to the view, as that seat saw it: `events(state, seat, since=...)`.
        names: One name per seat. By default seat 0 is "Player 0".
        lang: The language of all the words.

    Raises:
        RulesError: An unknown language, or not one name for each seat.

    Examples:
        >>> import dragonrules as dr
        >>> screen = dr.present(dr.view(dr.arrange([["haystack"], []]), 0))
        >>> screen["actions"][0]["label"], screen["actions"][0]["action"]
        ('Play a haystack', {'type': 'play_haystack'})
    """
    table_of(view)
    story = listed_events(events)
    voice = Voice(names, None, lang, view.rules)
    sentence = partial(describe, names=voice.names, lang=lang, view=view)
    few_words = partial(label, names=voice.names, lang=lang, view=view)
    hand = set(view.hand)

    def card(kind: str) -> ScreenCardDocument:
        reason = None
        if kind in hand and (error := why_not(view, kind)):
            reason = WhyNotDocument(code=error.code, text=sentence(error))
        return ScreenCardDocument(name=few_words(kind), text=sentence(kind), why_not=reason)

    def offered(action: Action) -> ScreenActionDocument:
        picked_up, place = gesture(view, action)
        return ScreenActionDocument(
            action=action,
            notation=format_action(action),
            label=few_words(action),
            card=picked_up,
            place=place,
        )

    def told(event: Event) -> ScreenEventDocument:
        return ScreenEventDocument(event=event, text=sentence(event), transfers=transfers(event))

    kinds = [*(each.kind for each in view.rules.cards), DRAGON, HIDDEN]
    screen = ScreenDocument(
        view=view_document(view),
        status=sentence(view),
        names=tuple([voice.player(seat) for seat in range(len(view.players))]),
        cards=tuple([(kind, card(kind)) for kind in kinds]),
        actions=tuple(map(offered, view.legal_actions)),
        events=tuple(map(told, story)),
    )
    return encoded("screen", screen)
