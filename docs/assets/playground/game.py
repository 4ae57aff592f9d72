"""The playground's game, which worker.js runs under Pyodide. The reader has seat 0."""

import json
from collections.abc import Callable
from functools import partial
from typing import Any

from feed import Feed, Message

import dragonrules as dr
from dragonrules.bots import HeuristicBot, RandomBot, SearchBot

LEVELS: dict[str, Callable[[], Any]] = {
    "easy": RandomBot,
    "normal": HeuristicBot,
    "hard": partial(SearchBot, seconds=1),
}
NAMES = {
    "en": ["Red", "Blue", "Green", "Yellow", "Violet", "Orange", "Teal", "Grey"],
    "it": ["Rosso", "Blu", "Verde", "Giallo", "Viola", "Arancio", "Turchese", "Grigio"],
}
MOST_DEALS = 300


def deal(setup: Message) -> dr.State:
    """A new game. For a designer, it is dealt again until the reader holds a card of theirs."""
    rules = dr.parse_rules(setup["rules"])
    new = {card.kind for card in rules.cards if card.count}
    new -= {card.kind for card in dr.HOUSE_EXPANSION.cards}
    for _ in range(MOST_DEALS):
        state = dr.new_game(int(setup["players"]), rules=rules)
        if not (new and setup.get("stacked")) or new.intersection(state.players[0].hand):
            break
    return state


class Game:
    """It takes JSON text from the page, and posts JSON text back."""

    def __init__(self, post: Callable[[str], object]) -> None:
        self.post = post
        self.lang = "en"

    def receive(self, text: str) -> None:
        message = json.loads(text)
        self.lang = message.get("lang", self.lang)
        match message.get("ask"):
            case "start":
                self.start(message["setup"], message.get("save"))
            case "again":
                self.start(self.setup, None)
            case "translate":
                self.sit(self.state)
            case _:
                self.serve(message)

    def start(self, setup: Message, save: str | None) -> None:
        try:
            state = deal(setup) if save is None else dr.loads(save)
        except dr.DragonRulesError as error:
            self.send({"type": "bad_rules" if save is None else "bad_save", "text": str(error)})
        else:
            self.setup = setup
            self.sit(state)
            self.send({"type": "started"})

    def sit(self, state: dr.State) -> None:
        self.feed = Feed(0, NAMES[self.lang][: len(state.players)], self.lang, hints=True)
        self.show(state)

    def serve(self, message: Message) -> None:
        try:
            if message.get("ask") in (None, "undo"):
                self.show(self.feed.play(self.state, message))
            else:
                self.send(self.feed.answer(self.state, message))
        except ValueError as error:
            self.send(self.feed.refusal(self.state, error))

    def bots_pause(self) -> int | None:
        """The milliseconds to wait before `move_bot`, or `None` if no bot is to act."""
        waiting = hasattr(self, "state") and self.state.to_act not in (0, None)
        return int(self.setup["pace"]) if waiting else None

    def move_bot(self) -> None:
        seat, bot = self.state.to_act, LEVELS[self.setup["level"]]()
        if hasattr(bot, "observe"):
            bot.observe(dr.events(self.state, seat))
        self.show(dr.apply(self.state, bot(dr.view(self.state, seat))))

    def show(self, state: dr.State) -> None:
        self.state = state
        self.send({"type": "save", "setup": self.setup, "save": dr.dumps(state)})
        seats = [{"bot": seat != 0} for seat in range(len(state.players))]
        self.send(self.feed.table(state) | {"seats": seats})

    def send(self, message: Message) -> None:
        self.post(json.dumps(message))
