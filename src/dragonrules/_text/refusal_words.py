"""Why a move was refused, in a player's words. A view tells which mistake a bad target is."""

from dragonrules._model.actions import Incubate, Play, card_of
from dragonrules._model.errors import IllegalAction
from dragonrules._position.targets import OnHost, Target, target_of
from dragonrules._text.languages import most_exact
from dragonrules._text.voice import Voice


def refusal_sentence(voice: Voice, error: IllegalAction) -> str:
    """The reason, as exactly as the voice can tell it."""
    asked = error.action
    kind = asked if isinstance(asked, str) else card_of(asked) or "?"
    key, card = f"error.{error.code}", voice.card(kind)
    if kind in voice.cards:
        target = target_of(voice.cards[kind])
        if error.code == "no_target" and target.field is not None:
            return voice.say(f"{key}.needs", card=card, needs=voice.say(f"target.{target.key}"))
        if error.code == "bad_target" and isinstance(asked, Play | Incubate) and voice.view:
            return _bad_target(voice, asked, target, card)
    return voice.say(most_exact(f"{key}.{type(asked).__name__}", key), card=card)


def _bad_target(voice: Voice, action: Play | Incubate, target: Target, card: str) -> str:
    seat = action.target if isinstance(action, Play) else None
    if target.field is None:
        return voice.say("mistake.needs_none", card=card)
    if seat is None and action.host is None:
        mistake = "none_given"
    elif seat is not None and action.host is not None:
        mistake = "both_given"
    elif action.host is not None:
        mistake = _bad_host(voice, action.host, target) if isinstance(target, OnHost) else "a_host"
    elif seat is not None:
        mistake = _bad_seat(voice, seat) if target.field == "target" else "a_player"
    return voice.say(
        f"mistake.{mistake}",
        card=card,
        needs=voice.say(f"target.{target.key}"),
        host=action.host,
        target=seat if action.host is None else voice.owners.get(action.host),
    )


def _bad_host(voice: Voice, host_id: int, target: OnHost) -> str:
    owner = voice.owners.get(host_id)
    if owner is None or voice.view is None:
        return "no_such_host"
    host = next(host for host in voice.players[owner].hosts if host.id == host_id)
    if (owner == voice.view.seat) != target.own:
        return "owner"
    if target.sort.kind not in (None, host.kind):
        return host.kind
    return "empty" if target.sort.has_card and host.card is None else "unfit"


def _bad_seat(voice: Voice, seat: int) -> str:
    if not 0 <= seat < len(voice.players) or voice.view is None:
        return "no_such_player"
    if seat == voice.view.seat:
        return "yourself"
    return "resigned" if voice.players[seat].resigned else "no_cards"
