"""The playground's game. It runs in the browser, under Pyodide."""

import json

import dragonrules as dr
from dragonrules.bots import HeuristicBot, RandomBot, SearchBot

BOTS = {"random": RandomBot, "heuristic": HeuristicBot, "search": SearchBot}
DECKS = {"standard": dr.STANDARD, "house-expansion": dr.HOUSE_EXPANSION}


class Game:
    """The reader has seat 0."""

    def __init__(self, players, bot, deck, lang):
        self.state = dr.new_game(int(players), rules=DECKS[deck])
        self.bot, self.lang, self.told = BOTS[bot](), lang, None

    def move(self, index):
        self.state = dr.apply(self.state, dr.legal_actions(self.state)[index], by=0)

    def move_bot(self):
        self.state = dr.apply(self.state, self.bot(dr.view(self.state, self.state.to_act)))

    def frame(self):
        view = dr.view(self.state, 0)
        events, self.told = dr.events(self.state, 0, since=self.told), view.step
        options = {"you": 0, "lang": self.lang, "rules": view.rules}
        return json.dumps(
            {
                "svg": dr.render_svg(view, lang=self.lang),
                "moves": [dr.label(action, **options) for action in view.legal_actions],
                "news": [dr.describe(event, **options) for event in events],
                "botToAct": view.to_act not in (0, None),
            }
        )
