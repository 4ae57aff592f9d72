"""The rooms that somebody has open.

Each has a thread that makes all its changes, one at a time: it works out the next state, stores it,
and only then wakes the pages. So a room that searches for a move holds up no other, and the server
needs no event loop of its own, nor any task that outlives a connection.
"""

import time
from collections.abc import Callable, Mapping
from concurrent.futures import Future
from contextlib import nullcontext, suppress
from queue import Empty, SimpleQueue
from threading import Lock, Thread
from typing import Any, Final, TypeVar

import attrs

import dragonrules as dr
from dragonrules.messages import ToClient
from dragonrules.web._server import LOG, limits
from dragonrules.web._server.claims import settled
from dragonrules.web._server.decks import Deck
from dragonrules.web._server.orders import after_order
from dragonrules.web._server.refusal import Refusal
from dragonrules.web._server.room_state import Claim, RoomState, Visitor
from dragonrules.web._server.searches import Searches
from dragonrules.web._server.seating import Seating
from dragonrules.web._server.store import Found, Store

T = TypeVar("T")

_RETRY_SECONDS: Final = 2.0


class Rooms:
    def __init__(self, store: Store, decks: Mapping[str, Deck], timers: dict[str, Any]) -> None:
        self.store, self.decks, self.timers = store, decks, timers
        self.searches = Searches()
        # Opening a room afresh must not refill these.
        self.hints, self.claims = limits.Rate(limits.HINTS), limits.Rate(limits.CLAIMS)
        # A claimant who goes to ask for the code may have been the room's only visitor.
        self.left_claims: dict[int, tuple[Claim, ...]] = {}
        self._open: dict[int, Room] = {}
        self._lock = Lock()

    def enter(self, number: int, visitor: Visitor) -> tuple["Room", Future[None]]:
        """The room, and the visitor's admission. Whatever comes of that, call `leave` later."""
        with self._lock:
            if number not in self._open:
                self._open[number] = Room(self, number)
            room = self._open[number]
            room.expected.add(visitor)
            return room, room.submit(lambda: room.admit(visitor))

    def forget(self, room: "Room", visitor: Visitor) -> bool:
        """Whether that was the last visitor, so that the room has closed."""
        with self._lock:
            room.expected.discard(visitor)
            if not room.expected:
                del self._open[room.number]
                left, now = {**self.left_claims, room.number: room.claims()}, time.time()
                self.left_claims = {n: c for n, c in left.items() if any(e.until > now for e in c)}
            return not room.expected

    def create(self, seating: Seating) -> str:
        self._expire()
        return self.store.create(seating)

    def find(self, token: str) -> Found | None:
        self._expire()
        return self.store.find(token)

    def _expire(self) -> None:
        with self._lock:
            in_use = set(self._open)
        self.store.expire(besides=in_use)

    def close(self) -> None:
        with self._lock:
            closing = list(self._open.values())
        for room in closing:
            room.thread.join(timeout=5)
        self.store.close()


class Room:
    """Only `submit` and `leave` may be called from outside its thread, and `state` may be read."""

    state: RoomState

    def __init__(self, rooms: Rooms, number: int) -> None:
        self.rooms, self.number = rooms, number
        self.expected: set[Visitor] = set()
        self._is_loaded, self._is_open = False, True
        self._retry_at: float | None = None
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self.thread = Thread(target=self._run, name=f"room {number}", daemon=True)
        self.thread.start()

    def submit(self, job: Callable[[], T]) -> Future[T]:
        future: Future[T] = Future()
        self.rooms.searches.note_other_work()

        def run() -> None:
            if future.set_running_or_notify_cancel():
                try:
                    future.set_result(job())
                except Exception as error:
                    future.set_exception(error)

        self._jobs.put(run)
        return future

    def leave(self, visitor: Visitor) -> None:
        def run() -> None:
            if self._is_loaded and visitor in self.state.visitors:
                # They are gone even if nothing can be stored just now.
                self.state = settled(
                    attrs.evolve(self.state, visitors=self.state.visitors - {visitor})
                )
                self._keep_time()
            self._is_open = not self.rooms.forget(self, visitor)

        self._jobs.put(run)

    def claims(self) -> tuple[Claim, ...]:
        return self.state.claims if self._is_loaded else ()

    def admit(self, visitor: Visitor) -> None:
        if not self._is_loaded:
            self._load()
        state = self.state
        seat = state.seat_of(visitor)
        most = limits.WATCHERS if seat is None else limits.PAGES_OF_A_SEAT
        if sum(state.seat_of(each) == seat for each in state.visitors) >= most:
            raise Refusal("crowd")
        match = state.match.back(seat) if state.match and seat is not None else state.match
        self._change(attrs.evolve(state, match=match, visitors=state.visitors | {visitor}))

    def receive(self, visitor: Visitor, message: dict[str, Any], lang: str) -> ToClient | None:
        state, rooms = self.state, self.rooms
        if "room" in message and visitor.in_room:
            after = after_order(state, visitor, message, rooms.decks)
            if message["room"] == "claim" and not rooms.claims.allows(self.number):
                raise Refusal("rate")
            self._change(after)
            return None
        if state.match is None:
            raise Refusal("moved_on")
        seat = state.seat_of(visitor)
        is_hint = message.get("ask") == "hint" and "hint" in state.match.offers(seat)
        if is_hint and not rooms.hints.allows(self.number):
            raise Refusal("rate")
        with rooms.searches.turn() if is_hint else nullcontext():
            match, reply = state.match.receive(seat, message, lang=lang)
        if match is not state.match:
            self._change(attrs.evolve(state, match=match))
        return reply

    def _load(self) -> None:
        self.state, stored_at = self.rooms.store.load(self.number)
        if match := self.state.match:
            # The time for which the room was shut counts against nobody. The clocks stop when it
            # was last stored, and whoever is absent has been so since now.
            stopped = self._ticked(match, stored_at, [])
            match = self._ticked(stopped, time.time(), list(range(len(match.names))))
            self._commit(attrs.evolve(self.state, match=match), time.time())
        self.state = attrs.evolve(self.state, claims=self.rooms.left_claims.get(self.number, ()))
        self._is_loaded = True

    def _run(self) -> None:
        while self._is_open:
            with suppress(Empty):
                self._jobs.get(timeout=self._delay())()
            if self._is_open and self._delay() == 0:
                self._keep_time()

    def _delay(self) -> float | None:
        match = self.state.match if self._is_loaded else None
        due = self._retry_at or (match.due if match else None)
        return None if due is None else min(max(0.0, due - time.time()), 3_600)

    def _keep_time(self) -> None:
        try:
            self._change(self.state)
        except Exception as error:
            if not isinstance(error, Refusal):
                LOG.exception("Room %s is stuck", self.number)
            self._retry_at = time.time() + _RETRY_SECONDS

    def _change(self, after: RoomState) -> None:
        now = time.time()
        if after.match:
            after = attrs.evolve(after, match=self._ticked(after.match, now, after.present()))
        self._commit(after, now)

    def _ticked(self, match: dr.Match, now: float, present: list[int]) -> dr.Match:
        match, bot = match.with_timers(**self.rooms.timers), match.bot_to_act
        may_search = bot is not None and match.levels.get(bot) == "hard"
        is_due = match.due is not None and (match.due or now + self.rooms.timers["pace"]) <= now
        with self.rooms.searches.turn() if may_search and is_due else nullcontext():
            return match.tick(now, present=present)

    def _commit(self, after: RoomState, now: float) -> None:
        self.rooms.searches.note_other_work()
        self.state = settled(self.rooms.store.save(self.number, self.state, after, now))
        self._retry_at = None
        for visitor in self.state.visitors:
            visitor.wake()
