"""The messages for a `<dragon-table>`. It needs only dragonrules, so it runs in a browser too."""

from collections.abc import Sequence
from typing import Any

import dragonrules as dr
from dragonrules.bots import SearchBot

Message = dict[str, Any]

HINT_SECONDS = 1.5
# The goal, and then the rules in short. A card's own text says the rest.
HELP = {
    "en": (
        "To win, hatch dragons until you have {dragons}.",
        "Play a haystack, one per turn. Put an egg face down under a free haystack or dragon. "
        "Its counter goes down at the start of each of your turns, and at 0 it hatches.",
        "You draw 2 cards at the start of your turn. Then either play as many cards as you like, "
        "or draw 2 more and pass.",
        "Steal and break the others' eggs, but take care: a trap lies face down like an egg, and "
        "springs on whoever comes for it.",
    ),
    "it": (
        "Per vincere, fai nascere draghi fino ad averne {dragons}.",
        "Gioca un pagliaio, uno per turno. Metti un uovo coperto sotto un pagliaio o un drago "
        "libero. Il contaturni scende all'inizio di ogni tuo turno, e a 0 l'uovo si schiude.",
        "All'inizio del tuo turno peschi 2 carte. Poi giochi tutte le carte che vuoi, oppure ne "
        "peschi altre 2 e passi.",
        "Ruba e rompi le uova degli altri, ma attenzione: una trappola sta coperta come un uovo, e "
        "scatta su chi viene a prenderla.",
    ),
}
REFUSALS = {
    "en": {
        "not_offered": "That is not possible now.",
        "not_stored": "The move could not be stored, so it was not made. Try again.",
    },
    "it": {
        "not_offered": "Ora non è possibile.",
        "not_stored": "La mossa non è stata salvata, quindi non è stata fatta. Riprova.",
    },
}


class NotOffered(ValueError):
    """The table asked for something that is not among its offers now."""


class Feed:
    """Feeds one table, for one seat of one game. It remembers what it told.

    Until the game is over, what it says is made from that seat's view and events alone.
    """

    def __init__(
        self,
        seat: int | None,
        names: Sequence[str],
        lang: str | dr.Language = "en",
        *,
        hints: bool = False,
    ) -> None:
        self.seat, self.names, self.lang, self.hints = seat, list(names), lang, hints
        code = (lang if isinstance(lang, str) else lang.code).lower().split("-")[0]
        self.own_lang = code if code in HELP else "en"  # For the few words of this module.
        self.told: dr.State | None = None

    def table(self, state: dr.State) -> Message:
        """The table as it is now, with the events since the last call."""
        told, self.told = self.told, state
        # After an undo, the story that was told is no longer the start of this one.
        goes_on = told is not None and state.actions[: len(told.actions)] == told.actions
        since = told.step if told is not None and goes_on else None
        view, events = dr.view(state, self.seat), dr.events(state, self.seat, since=since)
        screen = dr.present(view, events, names=self.names, lang=self.lang)
        message = {"type": "table", **screen, "since": since, "offers": self.offers(state)}
        if told is None:
            rules = state.rules
            message["art"] = {
                kind: dr.render_card(kind, rules=rules, text=False) for kind in screen["cards"]
            }
            message["help"] = [
                text.format(dragons=rules.dragons_to_win) for text in HELP[self.own_lang]
            ]
        return message

    def offers(self, state: dr.State) -> list[str]:
        """What the table may ask for. Each becomes a button."""
        if state.is_over:
            return ["again", "replay", "record"]
        if self.seat is None or state.players[self.seat].resigned:
            return []
        to_act = state.to_act == self.seat
        offered = {"hint": to_act and self.hints, "undo": to_act and dr.undo(state), "resign": True}
        return [offer for offer, open_now in offered.items() if open_now]

    def play(self, state: dr.State, message: Message) -> dr.State:
        """The state after an action or an undo. The seat is the feed's, never the message's."""
        at: Any = message.get("at")
        if message.get("ask") != "undo":
            return dr.apply(state, dr.action_from_dict(message.get("action")), by=self.seat, at=at)
        if at != state.step or state.to_act != self.seat or not (before := dr.undo(state)):
            raise NotOffered
        return before

    def answer(self, state: dr.State, message: Message) -> Message:
        """The answer to an ask that changes nothing: a hint, a step of the replay or the record."""
        ask = message.get("ask")
        if ask not in self.offers(state):
            raise NotOffered
        if ask == "hint":
            return self.hint(state)
        if ask == "replay":
            return self.replay(state, message.get("step"))
        if ask == "record":
            return {"type": "record", "text": dr.format_record(state, names=self.names)}
        raise NotOffered

    def hint(self, state: dr.State) -> Message:
        bot = SearchBot(state.step, iterations=600, seconds=HINT_SECONDS)
        bot.observe(dr.events(state, self.seat))
        action, chance = bot.rank(dr.view(state, self.seat))[0]
        notation = dr.format_action(action)
        return {"type": "hint", "at": state.step, "notation": notation, "chance": chance}

    def replay(self, state: dr.State, step: object) -> Message:
        """One step of a finished game, with every card face up."""
        if type(step) is not int:
            raise ValueError("a replay needs the number of a step")
        then = dr.rewind(state, step)
        before = len(dr.rewind(then, step - 1).log) if then.actions else 0
        screen = dr.present(dr.reveal(then), then.log[before:], names=self.names, lang=self.lang)
        return {"type": "replay", **screen}

    def refusal(self, state: dr.State, error: ValueError) -> Message:
        """What to answer when `play` or `answer` raises."""
        if isinstance(error, dr.IllegalAction):
            view = dr.view(state, self.seat)
            text = dr.describe(error, names=self.names, lang=self.lang, view=view)
            return {"type": "refused", "code": error.code, "text": text}
        if isinstance(error, NotOffered):
            return self.refused("not_offered")
        return {"type": "refused", "code": "malformed", "text": str(error)}

    def refused(self, code: str) -> Message:
        return {"type": "refused", "code": code, "text": REFUSALS[self.own_lang][code]}
