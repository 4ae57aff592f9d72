"""The games that somebody has open. Each has a thread, which moves its bots and runs its clock."""

import sqlite3
import time
from collections.abc import Callable
from functools import partial
from threading import Condition, Lock, Thread
from typing import Any, NamedTuple

import dragonrules as dr
from dragonrules.bots import HeuristicBot

from .store import Store

PATIENCE = 5  # A player who has the page open gets this many times the clock.


class Guest(NamedTuple):
    """A connection. `wake` only sets a flag, so a slow reader delays nobody."""

    seat: int | None
    wake: Callable[[], object]


class Room:
    def __init__(self, store: Store, game: int, pace: float, clock: float) -> None:
        self.store, self.game, self.pace, self.clock = store, game, pace, clock
        self.state, self.seats = store.load(game)
        self.guests: set[Guest] = set()
        self.stand_ins: set[int] = set()  # Players whose seat a bot has for now.
        self.deadline: float | None = None
        self.moving = Lock()  # Held while a move is stored, so the event loop never takes it.
        self.changed = Condition()  # Guards the fields above, and is never held for long.

    def move(self, change: Callable[[dr.State], dr.State], player: int | None = None) -> None:
        """Check, store, and only then announce. A `player` who moves has their seat back."""
        with self.moving:
            after = change(self.state)
            self.store.save(self.game, after)
            with self.changed:
                self.state, self.deadline = after, None
                self.welcome(player)

    def enter(self, guest: Guest) -> None:
        with self.changed:
            self.guests.add(guest)
            self.welcome(guest.seat)

    def leave(self, guest: Guest) -> None:
        with self.changed:
            self.guests.discard(guest)
            self.announce()

    def welcome(self, seat: int | None) -> None:
        """A player has shown that they are there: the seat is theirs, with a fresh clock."""
        with self.changed:
            if seat == self.state.to_act:
                self.deadline = None
            self.stand_ins.discard(seat)
            self.announce()

    def announce(self) -> None:
        """Set the clock for the table as it is now, and wake everybody."""
        seat, here = self.state.to_act, self.here()
        playing = {each for each in here - self.stand_ins if not self.state.players[each].resigned}
        # Nobody is hurried, and no bot stands in, unless another player is waiting.
        if not playing:
            self.stand_ins.clear()
        if seat is None or self.is_bot(seat) or playing <= {seat} or not self.clock:
            self.deadline = None
        else:
            due = time.monotonic() + self.clock * (PATIENCE if seat in here else 1)
            self.deadline = min(due, self.deadline or due)
        self.changed.notify()
        for guest in self.guests:
            guest.wake()

    def here(self) -> set[int]:
        return {guest.seat for guest in self.guests if guest.seat is not None}

    def is_bot(self, seat: int) -> bool:
        return self.seats[seat].bot or seat in self.stand_ins

    def look(self) -> tuple[dr.State, dict[str, Any]]:
        """The state, and who is at the table, at one moment."""
        with self.changed:
            seats = [
                {
                    **seat._asdict(),
                    "away": not seat.bot and number not in self.here(),
                    "stand_in": number in self.stand_ins,
                }
                for number, seat in enumerate(self.seats)
            ]
            clock = self.deadline and max(0, self.deadline - time.monotonic())
            return self.state, {"seats": seats, "clock": clock}

    def wait_for_bot(self) -> dr.State | None:
        """Sleep until a bot is to move, and give the state. `None` when everybody has left."""
        with self.changed:
            while self.guests:
                state, seat = self.state, self.state.to_act
                if seat is not None and self.is_bot(seat):
                    self.changed.wait_for(lambda: not self.guests, self.pace)
                    if self.guests and self.state is state and self.is_bot(seat):
                        return state
                elif seat is not None and self.deadline and self.deadline <= time.monotonic():
                    self.stand_ins.add(seat)
                    self.announce()
                else:
                    self.changed.wait(self.deadline and self.deadline - time.monotonic())
        return None

    def move_bots(self) -> None:
        bot = HeuristicBot()
        while seen := self.wait_for_bot():
            action = bot(dr.view(seen, seen.to_act))
            try:
                self.move(partial(dr.apply, action=action, by=seen.to_act, at=seen.step))
            except dr.IllegalAction:
                continue  # Somebody moved first.
            except sqlite3.Error:
                time.sleep(1)  # The store has logged it, and the move is tried again.


class Rooms:
    """Keeps one `Room` per open game, so that two threads never start from the same state."""

    def __init__(self, store: Store, pace: float, clock: float) -> None:
        self.store, self.pace, self.clock = store, pace, clock
        self.open: dict[int, Room] = {}
        self.lock = Lock()

    def enter(self, game: int, guest: Guest) -> Room:
        with self.lock:
            if game not in self.open:
                self.open[game] = Room(self.store, game, self.pace, self.clock)
                Thread(target=self.keep, args=[self.open[game]], daemon=True).start()
            self.open[game].enter(guest)
            return self.open[game]

    def leave(self, game: int, guest: Guest) -> None:
        """It never waits, so the event loop may call it."""
        if room := self.open.get(game):
            room.leave(guest)

    def keep(self, room: Room) -> None:
        while True:
            room.move_bots()
            with self.lock:
                if not room.guests:
                    del self.open[room.game]
                    return
