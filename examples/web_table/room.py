"""A game that somebody has open: its match, who is connected, and the timer for bots and the clock.

Every change goes the same way: take the room's lock, ask the match for its successor, store that,
and only then wake the guests. Each guest then sends its own screen, so a slow one delays nobody.
"""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any
from weakref import WeakValueDictionary

from fastapi.concurrency import run_in_threadpool

import dragonrules as dr

from .store import Store

Message = dict[str, Any]

# Both were chosen by judgement.
PATIENCE = 5  # A player who has the page open gets this many times the clock.
RETRY_SECONDS = 1.0  # The wait after a bot's move could not be stored.


@dataclass(eq=False)
class Guest:
    seat: int | None
    changed: asyncio.Event = field(default_factory=asyncio.Event)


class Room:
    def __init__(
        self, rooms: "Rooms", game: int, match: dr.Match, series: str, opened: dict[int, int]
    ) -> None:
        self.rooms, self.game, self.match, self.series = rooms, game, match, series
        self.opened = opened  # The newest game of the series that each seat has opened.
        self.guests: set[Guest] = set()
        self.lock = asyncio.Lock()
        self.due: float | None = None  # When a bot moves or the clock runs out.
        self.timer: asyncio.TimerHandle | None = None

    @asynccontextmanager
    async def visit(self, seat: int | None) -> AsyncIterator[Guest]:
        """Be a guest of this room. A player who comes has their seat back, with a fresh clock."""
        if seat in self.match.stand_ins:
            await self.receive(seat, {"ask": "back", "cursor": self.match.cursor})
        if seat is not None:
            self.opened[seat] = max(self.game, self.opened.get(seat, 0))
        self.guests.add(guest := Guest(seat))
        try:
            self.restart_clock(seat)
            self.rooms.announce(self.series)
            yield guest
        finally:
            self.guests.remove(guest)
            self.rooms.announce(self.series)

    async def receive(self, seat: int | None, message: Message, lang: str = "en") -> Message | None:
        """Act on a client's message, and give the reply for its sender, if there is one."""
        async with self.lock:
            after, reply = await run_in_threadpool(self.match.receive, seat, message, lang=lang)
            if reply is None:
                await self.commit(after)
                self.restart_clock(seat)
                self.announce()
        return reply

    async def time_up(self, due: float) -> None:
        """Move the bot that is to act, or let one stand in for the player who is."""
        async with self.lock:
            match = self.match
            if self.due != due or (seat := match.state.to_act) is None:
                return  # Somebody moved or came while this waited for the lock.
            try:
                if seat == match.bot_to_act:
                    await self.commit(await run_in_threadpool(match.move_bot))
                else:
                    await self.commit(match.stand_in(seat))
            except sqlite3.Error:
                await asyncio.sleep(RETRY_SECONDS)
            self.due = None
            self.announce()

    async def commit(self, after: dr.Match) -> None:
        if after is not self.match:
            await run_in_threadpool(self.rooms.store.save, self.game, after)
            if after.state is not self.match.state:
                self.due = None
            self.match = after

    def restart_clock(self, seat: int | None) -> None:
        if seat == self.match.state.to_act:
            self.due = None

    def announce(self) -> None:
        """Set the timer for the game as it is now, and wake the guests."""
        loop, delay = asyncio.get_running_loop(), self.delay()
        if self.timer:
            self.timer.cancel()
        if delay is None:
            self.due = None
        else:
            # A running clock can only get shorter, so others who come and go do not reset it.
            self.due = due = min(loop.time() + delay, self.due or float("inf"))
            self.timer = loop.call_at(due, lambda: loop.create_task(self.time_up(due)))
        for guest in self.guests:
            guest.changed.set()

    def delay(self) -> float | None:
        """The seconds until `time_up`, or `None` if the game waits however long it takes."""
        match, here, clock = self.match, self.here(), self.rooms.clock
        seat = match.state.to_act
        if seat is None or not self.guests or self.waits_for_latecomer():
            return None
        if seat in match.bots:
            return self.rooms.pace
        others = here.difference(match.stand_ins, [seat])
        if all(match.state.players[other].resigned for other in others):
            return None  # No other player is kept waiting.
        if seat in match.stand_ins:
            return self.rooms.pace
        if not clock or seat not in self.opened:
            return None
        return clock * PATIENCE if seat in here else clock

    def here(self) -> set[int]:
        return {guest.seat for guest in self.guests if guest.seat is not None}

    def waits_for_latecomer(self) -> bool:
        """Whether a player who has not come to this rematch still looks at an earlier game."""
        return any(
            self.opened.get(seat, 0) < self.game
            for room in self.rooms.of_series(self.series)
            if room.game < self.game
            for seat in room.here()
        )

    def screen(self, seat: int | None, since: str | None, lang: str) -> Message:
        """The match's screen, with what only the server knows: who is away, and the clock."""
        screen, here = self.match.screen(seat, since=since, lang=lang), self.here()
        for number, (each, name) in enumerate(zip(screen["seats"], self.match.names, strict=True)):
            each.update(name=name, away=not each["bot"] and number not in here)
        clock = None
        if self.due is not None and self.match.bot_to_act is None:
            clock = max(0, self.due - asyncio.get_running_loop().time())
        if seat is None and self.match.can_rematch:  # A spectator can follow the players.
            screen["offers"] = ["again", *screen["offers"]]
        return screen | {"clock": clock}


class Rooms:
    """Keeps one `Room` per open game. A room is dropped when no connection or timer uses it."""

    def __init__(self, store: Store, pace: float, clock: float) -> None:
        self.store, self.pace, self.clock = store, pace, clock
        self.rooms: WeakValueDictionary[int, Room] = WeakValueDictionary()
        self.loading = asyncio.Lock()

    async def open(self, game: int) -> Room:
        async with self.loading:
            if not (room := self.rooms.get(game)):
                stored = await run_in_threadpool(self.store.load, game)
                room = self.rooms[game] = Room(self, game, *stored)
            return room

    def of_series(self, series: str) -> list[Room]:
        return [room for room in self.rooms.values() if room.series == series]

    def announce(self, series: str) -> None:
        """Somebody came or left, which may also be what a rematch was waiting for."""
        for room in self.of_series(series):
            room.announce()

    async def play_again(self, room: Room, seat: int | None) -> str:
        """A token for this seat in the first unfinished game after this one, dealt now if need be.

        Each finished game on the way records the ask, so whoever still looks at it is told.
        """
        while room.match.can_rematch:
            await room.receive(seat, {"ask": "again", "cursor": room.match.cursor})
            game = await run_in_threadpool(self.store.next_game, room.series, room.game, room.match)
            room = await self.open(game)
        return await run_in_threadpool(self.store.invite, room.game, seat)
