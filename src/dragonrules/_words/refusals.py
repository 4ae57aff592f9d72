"""Why a move was refused, in a player's words. A view tells which mistake a bad target is."""

from dragonrules._model.actions import Choose, Incubate, Play, card_of
from dragonrules._model.refusals import IllegalAction
from dragonrules._model.verbs import HostSort
from dragonrules._position.targets import OnHand, OnHost, Target, target_of
from dragonrules._position.view import View
from dragonrules._words.choices import hosts_to_choose, sort_to_choose
from dragonrules._words.languages import most_exact
from dragonrules._words.voice import Voice


def refusal_sentence(voice: Voice, error: IllegalAction) -> str:
    """The reason, as exactly as the voice can tell it."""
    asked, view = error.action, voice.view
    kind = asked if isinstance(asked, str) else card_of(asked) or "?"
    key, card = f"error.{error.code}", voice.card(kind)
    target = target_of(voice.cards[kind]) if kind in voice.cards else None
    if error.code == "no_target" and target is not None and target.field is not None:
        return voice.say(f"{key}.needs", card=card, needs=voice.say(f"target.{target.key}"))
    if error.code == "bad_target" and view is not None:
        if isinstance(asked, Play | Incubate) and target is not None:
            return _bad_target(voice, view, asked, target)
        if isinstance(asked, Choose) and (words := _bad_answer(voice, view, asked)):
            return words
    return voice.say(most_exact(f"{key}.{type(asked).__name__}", key), card=card)


def _bad_target(voice: Voice, view: View, action: Play | Incubate, target: Target) -> str:
    card, host = voice.card(action.card), action.host
    seat = action.target if isinstance(action, Play) else None
    if target.field is None:
        return voice.say("mistake.needs_none", card=card)
    if host is None and seat is None:
        mistake = "none_given"
    elif host is None and seat is not None:
        mistake = "a_player" if isinstance(target, OnHost) else _bad_seat(voice, view, seat, target)
    elif host is not None and seat is None and isinstance(target, OnHost):
        seat = voice.owners.get(host)
        mistake = _bad_host(voice, host, target.sort, (seat == view.seat) == target.own, view.seat)
    else:
        mistake = "a_host" if seat is None else "both_given"
    needs = voice.say(f"target.{target.key}")
    return voice.say(f"mistake.{mistake}", card=card, needs=needs, host=host, target=seat)


def _bad_answer(voice: Voice, view: View, action: Choose) -> str | None:
    choice, host = view.choice, action.host
    if choice is None or host is None or (sort := sort_to_choose(choice)) is None:
        return None
    owner = voice.owners.get(host)
    mistake = _bad_host(voice, host, sort, owner == choice.source, choice.user)
    card, needs = voice.card(choice.card), hosts_to_choose(voice, choice, sort)
    return voice.say(f"mistake.{mistake}", card=card, needs=needs, host=host, target=owner)


def _bad_host(
    voice: Voice, host_id: int, sort: HostSort, right_owner: bool, user: int | None
) -> str:
    owner = voice.owners.get(host_id)
    if owner is None:
        return "no_such_host"
    host = next(host for host in voice.players[owner].hosts if host.id == host_id)
    if not right_owner:
        return "owner"
    if sort.kind not in (None, host.kind):
        return host.kind
    if sort.has_card and host.card is None:
        return "empty"
    return "shielded" if host.shielded and (sort.unshielded or owner != user) else "unfit"


def _bad_seat(voice: Voice, view: View, seat: int, target: Target) -> str:
    if not 0 <= seat < len(voice.players):
        return "no_such_player"
    if seat == view.seat:
        return "yourself"
    if voice.players[seat].resigned:
        return "resigned"
    return "no_cards" if isinstance(target, OnHand) else "unaffected"
