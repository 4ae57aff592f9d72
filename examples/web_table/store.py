"""Games and their secret links, in SQLite."""

import json
import logging
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import NamedTuple

import dragonrules as dr

# The two pragmas make a commit wait until the data is on the disk. macOS needs the second.
SCHEMA = """
PRAGMA synchronous = EXTRA;
PRAGMA fullfsync = ON;
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, seats TEXT NOT NULL, save TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS links (digest TEXT PRIMARY KEY, game INTEGER NOT NULL, seat INTEGER);
CREATE TABLE IF NOT EXISTS rematches (game INTEGER PRIMARY KEY, rematch INTEGER NOT NULL);
"""


class Seat(NamedTuple):
    name: str
    bot: bool


def digest(token: str) -> str:
    """Tokens are stored as hashes, so neither the file nor a look-up's timing reveals one."""
    return sha256(token.encode("utf-8", "replace")).hexdigest()


class Store:
    """Each call is one transaction, and is on disk when it returns.

    A call blocks, so it belongs in a thread, and any thread will do. A failure is logged here, and
    raised as `sqlite3.Error`.
    """

    def __init__(self, path: Path) -> None:
        self.db = sqlite3.connect(path, timeout=1, check_same_thread=False)
        self.lock = Lock()
        with self.transaction("set up the database"):
            # With a write-ahead log, a backup or a report that reads the file delays no move.
            self.db.execute("PRAGMA journal_mode = WAL")
            self.db.executescript(SCHEMA)

    @contextmanager
    def transaction(self, purpose: str) -> Iterator[None]:
        try:
            with self.lock, self.db:
                yield
        except sqlite3.Error as error:
            logging.error("could not %s: %s", purpose, error)
            raise

    def create(self, state: dr.State, seats: list[Seat]) -> dict[int | None, str]:
        """Store a new game. The result has a token for each human seat, and `None`'s to watch."""
        humans = [number for number, seat in enumerate(seats) if not seat.bot]
        with self.transaction("store a new game"):
            game = self._add_game(state, seats)
            return {seat: self._add_link(game, seat) for seat in (*humans, None)}

    def rematch(self, game: int, seat: int | None, state: dr.State, seats: list[Seat]) -> str:
        """A seat's token for the game after this one. The first to ask brings its `state`."""
        with self.transaction(f"store the rematch of game {game}"):
            row = self.db.execute("SELECT rematch FROM rematches WHERE game = ?", [game]).fetchone()
            rematch = row[0] if row else self._add_game(state, seats)
            self.db.execute("INSERT OR IGNORE INTO rematches VALUES (?, ?)", (game, rematch))
            return self._add_link(rematch, seat)

    def find(self, token: str) -> tuple[int, int | None] | None:
        """The game and the seat that a token opens."""
        query = "SELECT game, seat FROM links JOIN games ON id = game WHERE digest = ?"
        with self.transaction("look up a link"):
            row = self.db.execute(query, [digest(token)]).fetchone()
        return (row[0], row[1]) if row else None

    def load(self, game: int) -> tuple[dr.State, list[Seat]]:
        with self.transaction(f"read game {game}"):
            row = self.db.execute("SELECT save, seats FROM games WHERE id = ?", [game]).fetchone()
        try:
            return dr.loads(row[0]), [Seat(*seat) for seat in json.loads(row[1])]
        except (ValueError, TypeError) as error:
            logging.error("game %s is damaged: %s", game, error)
            raise dr.FormatError(f"game {game} is damaged") from error

    def save(self, game: int, state: dr.State) -> None:
        row = dr.dumps(state), game
        with self.transaction(f"store a move of game {game}"):
            if not self.db.execute("UPDATE games SET save = ? WHERE id = ?", row).rowcount:
                raise sqlite3.IntegrityError("the game has been deleted")

    def _add_game(self, state: dr.State, seats: list[Seat]) -> int | None:
        row = json.dumps(seats), dr.dumps(state)
        return self.db.execute("INSERT INTO games VALUES (NULL, ?, ?)", row).lastrowid

    def _add_link(self, game: int | None, seat: int | None) -> str:
        token = secrets.token_urlsafe(16)
        self.db.execute("INSERT INTO links VALUES (?, ?, ?)", (digest(token), game, seat))
        return token
