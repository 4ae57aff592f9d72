"""Rooms and their games in SQLite. A rematch is a new row, so a finished game can be replayed."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from threading import Lock
from typing import Final, NamedTuple

import attrs

import dragonrules as dr
from dragonrules.web._server import LOG, limits
from dragonrules.web._server.database import open_database
from dragonrules.web._server.refusal import Refusal
from dragonrules.web._server.room_state import RoomState
from dragonrules.web._server.seating import Seating, digest
from dragonrules.web._server.upgrade import new_code

_WAITING: Final = "FROM rooms WHERE game IS NULL"
_FIND: Final = """
SELECT id, invitation, NULL, NULL FROM rooms WHERE invitation = :token
UNION ALL SELECT id, invitation, NULL, NULL FROM keys JOIN rooms ON id = room WHERE digest = :digest
UNION ALL SELECT rooms.id, invitation, nullif(links.game, rooms.game), seat
    FROM links JOIN games ON games.id = links.game JOIN rooms ON rooms.id = room
    WHERE digest = :digest
UNION ALL SELECT NULL, NULL, id, NULL FROM games WHERE replay = :token AND finished
"""


class Found(NamedTuple):
    """Where a token leads: to a room, to a past game from one seat, or to both."""

    room: int | None
    invitation: str | None
    past: int | None
    seat: int | None


class Damaged(Exception):
    """A row cannot be read. The cause can name cards, so only the log has it."""


class Store:
    """Each call is one transaction, and is on disk when it returns. It blocks, in any thread."""

    def __init__(self, path: Path) -> None:
        self._db, self._opened = open_database(path)
        self._path, self._lock = path.resolve(), Lock()
        self._process: int | None = os.getpid()

    def close(self) -> None:
        with self._lock:
            self._opened.close()
            self._process = None

    @contextmanager
    def _transaction(self, purpose: str) -> Iterator[sqlite3.Connection]:
        try:
            with self._lock:
                if self._process is None:
                    self._db, self._opened = open_database(self._path)
                    self._process = os.getpid()
                elif self._process != os.getpid():
                    raise OSError("the web table runs only in the process that called make_app")
                with self._db:
                    yield self._db
        except (sqlite3.Error, OSError, dr.FormatError) as error:
            LOG.error("Could not %s: %s", purpose, error)
            raise Refusal("database") from error

    def expire(self, besides: set[int]) -> None:
        """Delete the rooms that were never started, and have been left alone for too long."""
        before = time.time() - limits.WAITING_SECONDS
        with self._transaction("delete old rooms") as db:
            for [room] in db.execute(f"SELECT id {_WAITING} AND changed < ?", [before]).fetchall():
                if room not in besides:
                    db.execute("DELETE FROM rooms WHERE id = ?", [room])
                    db.execute("DELETE FROM keys WHERE room = ?", [room])

    def create(self, seating: Seating) -> str:
        """Store a new room, and give its invitation."""
        invitation, now = new_code(), time.time()
        with self._transaction("store a new room") as db:
            if db.execute(f"SELECT count(*) {_WAITING}").fetchone()[0] >= limits.WAITING_ROOMS:
                raise Refusal("rooms")
            room = db.execute("INSERT INTO rooms (invitation) VALUES (?)", [invitation]).lastrowid
            _write_seating(db, room, seating, now)
        return invitation

    def find(self, token: str) -> Found | None:
        """The token may be an invitation, a browser's secret, a link, or the code of a replay."""
        asked = {"token": token.encode(errors="replace").decode(), "digest": digest(token)}
        with self._transaction("look up a link") as db:
            row = db.execute(_FIND, asked).fetchone()
        return Found(*row) if row else None

    def past_game(self, game: int) -> dr.Match:
        with self._transaction(f"read game {game}") as db:
            row = db.execute("SELECT match_json FROM games WHERE id = ?", [game]).fetchone()
        with _reading(f"Game {game}"):
            return dr.Match.from_json(row[0])

    def load(self, room: int) -> tuple[RoomState, float]:
        """The room, and the time at which its match was stored."""
        query = """SELECT seating, games.id, match_json, games.changed
            FROM rooms LEFT JOIN games ON games.id = game WHERE rooms.id = ?"""
        with self._transaction(f"read room {room}") as db:
            if not (row := db.execute(query, [room]).fetchone()):
                raise Refusal("unknown")
            people, game, text, changed = row
            seated = "SELECT digest, seat FROM links WHERE game = ? AND seat IS NOT NULL"
            links, replays = dict(db.execute(seated, [game])), _replays(db, room)
        if people is None and game is None:
            raise Refusal("unknown")
        with _reading(f"Room {room}"):
            match = None if game is None else dr.Match.from_json(text)
            seating = Seating.of(match) if match and not people else Seating.from_json(people)
        return RoomState(seating, match, game, links, replays), changed or time.time()

    def save(self, room: int, before: RoomState, after: RoomState, now: float) -> RoomState:
        """Write what has changed, and give `after` with its row, its links and its replays."""
        match, was = after.match, before.match
        if match is was and after.seating is before.seating:
            return after
        with self._transaction(f"store a change of room {room}") as db:
            lost = [[link] for link in before.links if link not in after.links]
            db.executemany("UPDATE links SET seat = NULL WHERE digest = ?", lost)
            is_new = match is not None and (was is None or match.game != was.game)
            if is_new:
                added = db.execute(
                    "INSERT INTO games (room, replay) VALUES (?, ?)", (room, new_code())
                )
                after = attrs.evolve(after, game=added.lastrowid, links={})
                db.execute("UPDATE rooms SET game = ? WHERE id = ?", (after.game, room))
            if is_new or after.seating is not before.seating:
                _write_seating(db, room, after.seating, now)
            if match and match is not was:
                update = "UPDATE games SET finished = ?, changed = ?, match_json = ? WHERE id = ?"
                _require_row(db.execute(update, (match.is_over, now, match.to_json(), after.game)))
                if match.is_over:
                    after = attrs.evolve(after, replays=_replays(db, room))
        return after


def _write_seating(db: sqlite3.Connection, room: int | None, seating: Seating, now: float) -> None:
    update = "UPDATE rooms SET seating = ?, changed = ? WHERE id = ?"
    _require_row(db.execute(update, (seating.to_json(), now, room)))
    db.execute("DELETE FROM keys WHERE room = ?", [room])
    keys = [(each.key, room) for each in seating.members if each.key]
    db.executemany("INSERT OR REPLACE INTO keys VALUES (?, ?)", keys)


def _replays(db: sqlite3.Connection, room: int) -> tuple[str, ...]:
    query = "SELECT replay FROM games WHERE room = ? AND finished ORDER BY id"
    return tuple(code for [code] in db.execute(query, [room]))


def _require_row(updated: sqlite3.Cursor) -> None:
    if not updated.rowcount:
        raise sqlite3.IntegrityError("its row has been deleted")


@contextmanager
def _reading(what: str) -> Iterator[None]:
    try:
        yield
    except (ValueError, TypeError, KeyError) as error:
        LOG.error("%s is damaged: %s", what, error)
        raise Damaged from error
