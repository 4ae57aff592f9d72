"""A game that somebody has open."""

import asyncio
import logging
import sqlite3
from functools import partial
from typing import Any

import dragonrules as dr
from dragonrules.bots import HeuristicBot

from .store import Store


class Room:
    def __init__(self, store: Store, game: int, pace: float) -> None:
        self.store, self.game = store, game
        self.state, self.seats = store.load(game)
        # One flag per connection. A slow reader then delays nobody, and catches up in one frame.
        self.listeners: set[asyncio.Event] = set()
        self.bots = asyncio.create_task(self.move_bots(pace))

    def move(self, action: dr.Action, by: int | None, at: Any) -> None:
        """Check, store, and only then announce. Nothing is awaited, so no move can come between."""
        after = dr.apply(self.state, action, by=by, at=at)
        self.store.save(self.game, after)
        self.state = after
        for listener in self.listeners:
            listener.set()

    async def move_bots(self, pace: float) -> None:
        bot = HeuristicBot()
        while not self.state.is_over:
            step = self.state.step
            await asyncio.sleep(pace)
            seat = self.state.to_act
            if seat is not None and self.seats[seat].bot and self.state.step == step:
                try:
                    self.move(bot(dr.view(self.state, seat)), seat, step)
                except sqlite3.Error:
                    logging.exception("a bot's move was not stored, and will be tried again")

    def frame(self, seat: int | None, since: int | None, lang: str) -> dict[str, Any]:
        """All that a seat is ever sent. It is made from that seat's view and events alone."""
        view, events = dr.view(self.state, seat), dr.events(self.state, seat, since=since)
        names = [each.name for each in self.seats]
        say = partial(dr.describe, names=names, you=seat, lang=lang, rules=view.rules)
        label = partial(dr.label, names=names, you=seat, lang=lang, rules=view.rules)
        kinds = [*(card.kind for card in view.rules.cards), "dragon", dr.HIDDEN]
        return {
            "type": "table",
            "view": dr.to_dict(view),
            "seats": [each._asdict() for each in self.seats],
            "status": say(view),
            "labels": [label(action) for action in view.legal_actions],
            "cards": {kind: {"name": label(kind), "text": say(kind)} for kind in kinds},
            "greyed": {card: say(why) for card in view.hand if (why := dr.why_not(view, card))},
            "since": since,
            "events": [{"event": dr.to_dict(event), "text": say(event)} for event in events],
        }
