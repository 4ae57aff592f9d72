"""Sentences and labels for events, actions, cards and refusals."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import Any

import attrs

from dragonrules._decks.standard import STANDARD
from dragonrules._model.actions import Action, Play, Take, card_of
from dragonrules._model.cards import DRAGON, HIDDEN, Card
from dragonrules._model.checks import wrong_type
from dragonrules._model.errors import IllegalAction, RulesError
from dragonrules._model.events import CardPlayed, Event, PlayerResigned
from dragonrules._model.fields import seat_fields
from dragonrules._model.pieces import Phase
from dragonrules._model.rules import Rules
from dragonrules._model.verbs import VERBS
from dragonrules._position.targets import target_of
from dragonrules._position.view import View
from dragonrules._text.captions import Captions
from dragonrules._text.voice import Voice


def describe(
    x: Event | Action | str | Card | IllegalAction | View,
    *,
    names: Sequence[str] | None = None,
    you: int | None = None,
    lang: str = "en",
    rules: Rules = STANDARD,
) -> str:
    """One sentence for an event, an action, a card, a refusal or a view.

    It is plain text on one line. Control characters in names are replaced, but markup is not
    escaped: a page should show the sentence as text.

    Args:
        x: What to describe. A card is its kind or a `Card`, and its text is made from its effects.
            For a view it says who must do what, with the view's own seat as "you" and its rules.
        names: One name per seat. By default seat 0 is "Player 0".
        you: The seat that is addressed as "you".
        lang: `"en"` or `"it"`.
        rules: Where card names come from. A kind that it lacks is named from its kind.

    Raises:
        RulesError: An unknown language, too few names, or `x` is a card that `rules` lacks.
    """
    voice = Voice(names, you, lang, rules)
    if isinstance(x, View):
        return Captions(x, voice.names, lang).waiting_for() + ("." if x.winner is None else "")
    if isinstance(x, str | Card):
        return _card_text(voice, x)
    if isinstance(x, IllegalAction):
        return _refusal(voice, x)
    values = _values(voice, x, voice.card_or_not)
    return voice.say(type(x).__name__ + _variant(x), **values)


def label(
    x: Event | Action | str | Card | IllegalAction | View,
    *,
    names: Sequence[str] | None = None,
    you: int | None = None,
    lang: str = "en",
    rules: Rules = STANDARD,
) -> str:
    """A few words: for a button, a card's name or a phase. The arguments are `describe`'s.

    A view is labelled by its phase. `Take(0)` reads "Take card 1", since players count from 1.
    """
    voice = Voice(names, you, lang, rules)
    if isinstance(x, View | Phase):
        return voice.say(f"label.phase.{x.phase if isinstance(x, View) else x}")
    if isinstance(x, Card):
        voice.cards[x.kind] = x
        return voice.card(x.kind)
    if isinstance(x, str):
        return voice.card(x)
    if isinstance(x, IllegalAction):
        return voice.say(f"label.error.{x.code}")
    values = _values(voice, x, voice.card)
    variant = _variant(x) if isinstance(x, Play) else ""
    return voice.say(f"label.{type(x).__name__}{variant}", **values)


def _values(voice: Voice, x: Event | Action, name: Callable[[str], str]) -> dict[str, Any]:
    """The fields of `x`, with its cards in words."""
    if not isinstance(x, Event | Action):
        raise wrong_type("x", "an event, an action, a card, an IllegalAction or a View", x)
    values = attrs.asdict(x, recurse=False)
    if voice.names is not None and isinstance(x, Event):
        last = max((values[role] or 0 for role in seat_fields(type(x))), default=0)
        if last >= len(voice.names):
            raise RulesError(f"names must have one name per seat, but has none for seat {last}")
    if "card" in values:
        values["card"] = name(values["card"])
    if "cards" in values:
        values["n"] = len(values["cards"])
        values["cards"] = voice.some_cards(values["cards"])
    if isinstance(x, Take):
        values["n"] = x.position + 1
    return values


def _variant(x: Event | Action) -> str:
    """Which of the phrases for its class fits `x`."""
    if isinstance(x, CardPlayed) and x.host is not None and x.target in (x.seat, None):
        return ".own"
    if isinstance(x, CardPlayed | Play):
        return ".host" if x.host is not None else "" if x.target is None else ".target"
    if isinstance(x, PlayerResigned):
        return "" if x.cards else ".empty"
    reason = getattr(x, "reason", None)
    return f".{reason}" if reason else ""


def _refusal(voice: Voice, error: IllegalAction) -> str:
    asked = error.action
    kind = asked if isinstance(asked, str) else card_of(asked) or "?"
    detail = type(asked).__name__
    if error.code == "no_target" and kind in voice.cards:
        detail = target_of(voice.cards[kind]).key
    key = f"error.{error.code}"
    if f"{key}.{detail}" in voice.phrases:
        key = f"{key}.{detail}"
    return voice.say(key, card=voice.card(kind))


def _card_text(voice: Voice, card: str | Card) -> str:
    if isinstance(card, str):
        if card in (DRAGON, HIDDEN):
            return voice.say(f"card.{card}", n=voice.rules.dragons_to_win)
        try:
            card = voice.rules.card(card)
        except RulesError as error:
            raise RulesError(f"{error} (pass rules= if the game has its own)") from None
    if not card.effects:
        return voice.say("card.decoy" if card.type == "trap" else f"card.{card.type}")
    frame = "trap" if card.type == "trap" else target_of(card).key
    # Where an opponent acts too, each clause must say who does it, as a trap's do.
    style = "trap" if card.type == "trap" or target_of(card).field == "target" else "action"
    # However many `end_turn`s a card has, the turn ends once, and last.
    clauses = [
        voice.say(f"{style}.{effect.do}", n=effect.amount)
        for effect in card.effects
        if not VERBS[effect.do].outcome.ends_turn
    ]
    if len(clauses) < len(card.effects):
        clauses.append(voice.say(f"{card.type}.end_turn"))
    effects = reduce(lambda first, last: voice.say("then", first=first, last=last), clauses)
    sentence = voice.say(f"card.{frame}", effects=effects)
    return sentence[0].upper() + sentence[1:]
