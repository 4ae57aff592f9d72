"""Games and their secret links, in SQLite.

A game is one row, which holds its `Match`. A rematch is a new row with the same `series`, so that
a finished game can still be replayed. A link opens one seat of one game.
"""

import logging
import secrets
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path
from threading import Lock
from typing import Any

import dragonrules as dr

from .migration import migrate

# A commit waits until it is on the disk. With a write-ahead log, readers of the file delay no move.
SETTINGS = "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL;"
# Without AUTOINCREMENT, SQLite would give a deleted game's id, and so its links, to the next game.
SCHEMA = """
CREATE TABLE IF NOT EXISTS games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, series TEXT, finished INTEGER, match_json TEXT);
CREATE TABLE IF NOT EXISTS links (
    digest TEXT PRIMARY KEY, game INTEGER, seat INTEGER, opened INTEGER);
CREATE INDEX IF NOT EXISTS games_by_series ON games (series);
CREATE INDEX IF NOT EXISTS links_by_game ON links (game);
"""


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
            self.db.executescript(SETTINGS)
            migrate(self.db, SCHEMA)

    @contextmanager
    def transaction(self, purpose: str) -> Iterator[None]:
        try:
            with self.lock, self.db:
                yield
        except sqlite3.Error as error:
            logging.error("could not %s: %s", purpose, error)
            raise

    def create(self, match: dr.Match) -> dict[int | None, str]:
        """Store a new game, and give a token for each person's seat. `None` has the spectators'."""
        people = [seat for seat in range(len(match.names)) if seat not in match.bots]
        with self.transaction("store a new game"):
            game = self._add_game(secrets.token_hex(8), match)
            return {seat: self._add_link(game, seat) for seat in (*people, None)}

    def next_game(self, series: str, game: int, finished: dr.Match) -> int:
        """The id of a finished game's rematch. It is dealt now if there is none yet."""
        query = "SELECT min(id) FROM games WHERE series = ? AND id > ?"
        with self.transaction(f"store the rematch of game {game}"):
            [found] = self.db.execute(query, (series, game)).fetchone()
            return found or self._add_game(series, finished.rematch())

    def invite(self, game: int, seat: int | None) -> str:
        """A new token for this seat."""
        with self.transaction(f"store a link to game {game}"):
            return self._add_link(game, seat)

    def open_link(self, token: str) -> tuple[int, int | None] | None:
        """The game and the seat of a token. The link is marked as opened."""
        query = "SELECT game, seat, opened FROM links JOIN games ON id = game WHERE digest = ?"
        with self.transaction("look up a link"):
            row = self.db.execute(query, [digest(token)]).fetchone()
            if row and not row[2]:
                self.db.execute("UPDATE links SET opened = 1 WHERE digest = ?", [digest(token)])
        return (row[0], row[1]) if row else None

    def describe_link(self, token: str) -> dict[str, Any] | None:
        """What the lobby shows of a link. `over` is about the newest game of its series."""
        query = """
            SELECT own.series, game, newest.id > game, newest.finished
            FROM links JOIN games own ON own.id = game JOIN games newest USING (series)
            WHERE digest = ? ORDER BY newest.id DESC"""
        with self.transaction("look up a link"):
            row = self.db.execute(query, [digest(token)]).fetchone()
        if not row:
            return None
        series, game, rematch, over = row
        status = "over" if over else "rematch" if rematch else "playing"
        return {"series": series, "game": game, "status": status}

    def load(self, game: int) -> tuple[dr.Match, str, dict[int, int]]:
        """A game's match and series, and the newest game of that series that each seat opened."""
        query = """
            SELECT seat, max(game) FROM links JOIN games ON id = game
            WHERE series = ? AND opened GROUP BY seat"""
        with self.transaction(f"read game {game}"):
            row = self.db.execute("SELECT match_json, series FROM games WHERE id = ?", [game])
            text, series = row.fetchone() or ("", "")
            opened = dict(self.db.execute(query, [series]))
        try:
            return dr.Match.from_json(text), series, opened
        except (ValueError, TypeError) as error:
            logging.error("game %s is damaged: %s", game, error)
            raise dr.FormatError(f"game {game} is damaged") from error

    def save(self, game: int, match: dr.Match) -> None:
        query = "UPDATE games SET finished = ?, match_json = ? WHERE id = ?"
        row = match.can_rematch, match.to_json(), game
        with self.transaction(f"store a move of game {game}"):
            if not self.db.execute(query, row).rowcount:
                raise sqlite3.IntegrityError("the game has been deleted")

    def _add_game(self, series: str, match: dr.Match) -> int:
        row = series, match.can_rematch, match.to_json()
        return self.db.execute("INSERT INTO games VALUES (NULL, ?, ?, ?)", row).lastrowid or 0

    def _add_link(self, game: int, seat: int | None) -> str:
        token = secrets.token_urlsafe(16)
        self.db.execute("INSERT INTO links VALUES (?, ?, ?, 0)", (digest(token), game, seat))
        return token
