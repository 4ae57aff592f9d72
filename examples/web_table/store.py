"""Games and their secret links, in SQLite."""

import json
import secrets
import sqlite3
from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

import dragonrules as dr

SCHEMA = """
CREATE TABLE IF NOT EXISTS games (id INTEGER PRIMARY KEY, seats TEXT NOT NULL, save TEXT NOT NULL);
CREATE TABLE IF NOT EXISTS links (digest TEXT PRIMARY KEY, game INTEGER NOT NULL, seat INTEGER);
"""


class Seat(NamedTuple):
    name: str
    bot: bool


def digest(token: str) -> str:
    """Only this is stored, so the time that a look-up takes tells nothing of a token."""
    return sha256(token.encode("utf-8", "replace")).hexdigest()


class Store:
    """Each call is one transaction, and is on disk when it returns."""

    def __init__(self, path: Path) -> None:
        self.db = sqlite3.connect(path, timeout=1)
        self.db.executescript(SCHEMA)

    def create(self, state: dr.State, seats: list[Seat]) -> dict[int | None, str]:
        """Store a new game. The result has a token for each human seat, and `None`'s to watch."""
        humans = [number for number, seat in enumerate(seats) if not seat.bot]
        tokens = {seat: secrets.token_urlsafe(16) for seat in (*humans, None)}
        with self.db:
            game = self.db.execute(
                "INSERT INTO games VALUES (NULL, ?, ?)", (json.dumps(seats), dr.dumps(state))
            ).lastrowid
            links = [(digest(token), game, seat) for seat, token in tokens.items()]
            self.db.executemany("INSERT INTO links VALUES (?, ?, ?)", links)
        return tokens

    def find(self, token: str) -> tuple[int, int | None] | None:
        """The game and the seat that a token opens."""
        query = "SELECT game, seat FROM links WHERE digest = ?"
        found: tuple[int, int | None] | None = self.db.execute(query, (digest(token),)).fetchone()
        return found

    def load(self, game: int) -> tuple[dr.State, list[Seat]]:
        query = "SELECT save, seats FROM games WHERE id = ?"
        save, seats = self.db.execute(query, (game,)).fetchone()
        return dr.loads(save), [Seat(*seat) for seat in json.loads(seats)]

    def save(self, game: int, state: dr.State) -> None:
        with self.db:
            self.db.execute("UPDATE games SET save = ? WHERE id = ?", (dr.dumps(state), game))
