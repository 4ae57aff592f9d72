"""The playground's game, which worker.js runs under Pyodide. The reader has seat 0."""

import json
from collections.abc import Callable
from functools import partial

import attrs
import form
from form import Message

import dragonrules as dr
from dragonrules.bots import SearchBot

# Python is slower in a browser, so a hard bot and a hint get a time limit. `tick` has none.
HARD_BOT = partial(SearchBot, seconds=1)
ADVISER = partial(SearchBot, iterations=600, seconds=1.5)
NAMES = {
    "en": ["Red", "Blue", "Green", "Yellow", "Violet", "Orange", "Teal", "Grey"],
    "it": ["Rosso", "Blu", "Verde", "Giallo", "Viola", "Arancio", "Turchese", "Grigio"],
}
MOST_DEALS = 300  # Enough to find one card among 120, all but once in 300,000 tries.


def new_kinds(rules: dr.Rules) -> set[str]:
    """The cards that a designer wants to try: those they added, or else those they changed."""
    built_in = {attrs.evolve(card, count=1) for card in dr.HOUSE_EXPANSION.cards}
    cards = [attrs.evolve(card, count=1) for card in rules.cards if card.count]
    written = {card.kind for card in cards if card not in built_in}
    added = {card.kind for card in cards} - {card.kind for card in dr.STANDARD.cards}
    return (written & added) or written or added


def wanted_kinds(rules: dr.Rules, setup: Message) -> set[str]:
    """The reader has asked to start with one of these cards, if there are any."""
    if not setup.get("stacked"):
        return set()
    return {card.kind for card in rules.cards if card.kind == setup.get("card")} or new_kinds(rules)


def stacked(deal: Callable[[], dr.Match], wanted: set[str]) -> dr.Match:
    """Deal again and again, until the reader holds a card that they have asked for."""
    for _ in range(MOST_DEALS):
        match = deal()
        if not wanted or wanted.intersection(match.view(0).hand):
            break
    return match


class Game:
    """Takes JSON text from the page, and posts JSON text back.

    The table's messages go to a `Match`. The page's own have a `do`, and are handled here.
    """

    def __init__(self, post: Callable[[str], object]) -> None:
        self.send = lambda message: post(json.dumps(message))
        self.match: dr.Match | None = None

    def receive(self, text: str) -> None:
        message = json.loads(text)
        self.lang = message["lang"]
        form.write_files(message.pop("files", {}))
        try:
            self.handle(message)
        except dr.DragonRulesError as error:
            if (during := message.get("do")) == "resume":
                self.send({"type": "bad_save", "text": str(error)})
            else:
                mistakes = form.mistakes(str(error))
                self.send({"type": "bad_rules", "mistakes": mistakes, "during": during})

    def handle(self, message: Message) -> None:
        match message:
            case {"do": "deal", "setup": setup}:
                self.deal(setup, from_form=bool(message.get("fromForm")))
            case {"do": "resume", "setup": setup, "match": stored}:
                self.start(dr.Match.from_json(stored), setup)
            case {"do": "resume", "setup": setup, "save": save}:
                self.start(self.seated(dr.loads(save), setup), setup)
            case {"do": "resume"}:
                raise dr.FormatError("the stored game is incomplete")
            case {"do": "review", "rules": text}:
                rules = form.read_rules(text)
                advice, cards = form.advice(rules, self.lang), form.cards(rules, text, self.lang)
                self.send({"type": "review", "advice": advice, "cards": cards})
            case {"do": "print", "rules": text, "paper": paper}:
                page = dr.render_sheets(form.read_rules(text), paper=paper, lang=self.lang)
                self.send({"type": "file", "name": "dragons-cards.html", "text": page})
            case {"do": "download", "rules": text, "name": name}:
                self.send({"type": "file", "name": name, "text": form.standalone(text)})
            case {"do": "stop"}:
                self.match = None
            case {"do": "translate"} if self.match:
                # A new match has names in the new language, but it would forget a series' score.
                if not self.match.game:
                    self.match = self.seated(self.match.state, self.setup)
                self.show(self.match, since=None)
            case _ if self.match:
                after, reply = self.match.receive(0, message, lang=self.lang, adviser=ADVISER)
                if reply:
                    self.send(reply)
                elif after.again:
                    wanted = wanted_kinds(after.state.rules, self.setup)
                    self.show(stacked(after.rematch, wanted), since=None)
                else:
                    self.show(after, since=self.match.cursor)

    def deal(self, setup: Message, *, from_form: bool) -> None:
        rules, seats = form.read_rules(setup["rules"]), int(setup["players"])
        wanted = wanted_kinds(rules, setup)
        match = stacked(lambda: self.seated(dr.new_game(seats, rules=rules), setup), wanted)
        self.start(match, setup)
        if from_form:
            missed = bool(wanted) and wanted.isdisjoint(match.view(0).hand)
            self.send({"type": "dealt", "advice": form.advice(rules, self.lang), "missed": missed})

    def seated(self, state: dr.State, setup: Message) -> dr.Match:
        seats = len(state.players)
        bots = dict.fromkeys(range(1, seats), setup.get("level", "normal"))
        return dr.Match(state, NAMES[self.lang][:seats], bots=bots)

    def start(self, match: dr.Match, setup: Message) -> None:
        self.setup = setup
        self.show(match, since=None)

    def show(self, match: dr.Match, since: str | None) -> None:
        self.match = match
        self.send({"type": "save", "setup": self.setup, "match": match.to_json()})
        self.send(match.screen(0, since=since, lang=self.lang))

    def bots_pause(self) -> int | None:
        """The milliseconds to wait before `move_bot`, or `None` if no bot is to act."""
        return int(self.setup["pace"]) if self.match and self.match.bot_to_act else None

    def move_bot(self) -> None:
        assert self.match
        factory = HARD_BOT if self.setup["level"] == "hard" else None
        self.show(self.match.move_bot(factory), since=self.match.cursor)
