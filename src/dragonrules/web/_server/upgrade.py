"""Makes the tables, and moves the games of an earlier release into them.

Versions 1 to 3 had no rooms, but a link for each seat of each game. Versions 1 and 2 stored a save
and a list of seats, and gave a deleted game's id to the next game, so a link or a rematch there may
point to a game that is not its own. Version 3 kept such links where it could not tell.
"""

import json
import secrets
import sqlite3
from collections import defaultdict
from collections.abc import Iterator
from typing import Final, NamedTuple

import dragonrules as dr
from dragonrules.web._server import LOG

VERSION: Final = 4
# Without AUTOINCREMENT, SQLite would give a deleted row's id, and so its secrets, to the next one.
_TABLES: Final = f"""
CREATE TABLE rooms (
    id INTEGER PRIMARY KEY AUTOINCREMENT, invitation TEXT UNIQUE, changed REAL, seating TEXT,
    game INTEGER);
CREATE TABLE games (
    id INTEGER PRIMARY KEY AUTOINCREMENT, room INTEGER, replay TEXT UNIQUE, finished INTEGER,
    changed REAL, match_json TEXT);
CREATE TABLE keys (digest TEXT PRIMARY KEY, room INTEGER);
CREATE TABLE links (digest TEXT PRIMARY KEY, game INTEGER, seat INTEGER);
CREATE INDEX waiting_rooms ON rooms (changed) WHERE game IS NULL;
CREATE INDEX games_of_room ON games (room, finished, replay);
CREATE INDEX keys_of_room ON keys (room);
CREATE INDEX links_of_game ON links (game);
PRAGMA user_version = {VERSION};
"""
_SET_ASIDE: Final = """
ALTER TABLE games RENAME TO old_games;
ALTER TABLE links RENAME TO old_links;
CREATE TABLE IF NOT EXISTS rematches (game, rematch);
"""
# Each game, with the previous one if it is a rematch. That must have the same seats, or be deleted.
_SAVES: Final = """
SELECT id, seats, save, (SELECT count(*) FROM rematches WHERE rematch = old_games.id), (
    SELECT max(game) FROM rematches LEFT JOIN old_games first ON first.id = game
    WHERE rematch = old_games.id AND coalesce(first.seats = old_games.seats, TRUE))
FROM old_games ORDER BY id
"""


class _Link(NamedTuple):
    row: int  # It grows in the order in which the links were made.
    digest: str
    seat: int | None


class _Game(NamedTuple):
    id: int
    series: object
    finished: bool
    text: str
    links: list[_Link]


def new_code() -> str:
    """An invitation, or the link of a replay. A chat program takes none of it for punctuation."""
    return secrets.token_hex(12)


def upgrade(db: sqlite3.Connection) -> None:
    """It is one transaction, which the caller commits."""
    if (version := db.execute("PRAGMA user_version").fetchone()[0]) > VERSION:
        raise dr.FormatError("it is from a newer release of dragonrules, or is another program's")
    columns = {name for [name] in db.execute("SELECT name FROM pragma_table_info('games')")}
    if version == VERSION and "replay" in columns:
        return
    if not db.execute("SELECT 1 FROM sqlite_master").fetchall():
        db.executescript(f"BEGIN IMMEDIATE; {_TABLES}")
        return
    if not columns & {"save", "series"}:
        raise dr.FormatError("it is another program's database")
    db.executescript(f"BEGIN IMMEDIATE; {_SET_ASIDE} {_TABLES}")
    links = defaultdict(list)
    for game, *link in db.execute("SELECT game, rowid, digest, seat FROM old_links ORDER BY 2"):
        links[game].append(_Link(*link))
    rooms: dict[object, int | None] = {}
    for game in (_saves if "save" in columns else _matches)(db, links):
        if game.series not in rooms:
            added = db.execute("INSERT INTO rooms (invitation) VALUES (?)", [new_code()])
            rooms[game.series] = added.lastrowid
        row = game.id, rooms[game.series], new_code(), game.finished, game.text
        db.execute("INSERT INTO games VALUES (?, ?, ?, ?, NULL, ?)", row)
        db.execute("UPDATE rooms SET game = ? WHERE id = ?", row[:2])
        rows = [(link.digest, game.id, link.seat) for link in game.links]
        db.executemany("INSERT INTO links VALUES (?, ?, ?)", rows)
    for table in ("old_games", "old_links", "rematches"):
        db.execute(f"DROP TABLE {table}")


def _matches(db: sqlite3.Connection, links: dict[int, list[_Link]]) -> Iterator[_Game]:
    seen = set()
    query = "SELECT id, series, finished, match_json FROM old_games ORDER BY id"
    for game, series, finished, text in db.execute(query):
        own = links[game]
        if series in seen:
            try:
                match = dr.Match.from_json(text)
            except (ValueError, TypeError) as error:
                _log_damage(game, error)
            else:
                # Only a rematch that came from version 2 counts no game before itself.
                own = own if match.game else _of_a_rematch(own, _batch(match))
        seen.add(series)
        yield _Game(game, series, finished, text, own)


def _saves(db: sqlite3.Connection, links: dict[int, list[_Link]]) -> Iterator[_Game]:
    series: dict[int, int] = {}
    for game, seats, save, times_a_rematch, previous in db.execute(_SAVES):
        try:
            state, (names, bots) = dr.loads(save), zip(*json.loads(seats), strict=True)
            match = dr.Match(state, names, bots=[seat for seat, bot in enumerate(bots) if bot])
            finished, text = match.can_rematch, match.to_json()
        except (ValueError, TypeError) as error:
            _log_damage(game, error)
            finished, text = False, f"{seats}\n{save}"
        else:
            # A game from the lobby got its links in one batch, so any before that are a deleted
            # game's. A rematch got them one at a time, but none before the previous game did.
            batch, earlier = _batch(match), [] if previous is None else links[previous]
            own = [link for link in links[game] if not earlier or link.row > earlier[0].row]
            if _ends_in(own, batch) and (previous is None or own != links[game]):
                own, previous = own[-len(batch) :], None
            else:
                own = _watching(own[:-1]) + own[-1:] if times_a_rematch > 1 else own
                own = _of_a_rematch(own, batch) if previous is not None else own
            links[game] = [link for link in own if link.seat in batch]
        series[game] = series.get(previous, game)
        yield _Game(game, series[game], finished, text, links[game])


def _of_a_rematch(links: list[_Link], batch: list[int | None]) -> list[_Link]:
    """The links, of which those that may have been a deleted game's only watch.

    A batch from the lobby ends in the link for spectators. So all up to such a link may be a
    deleted game's batch. And if a batch comes last, all before it may be a deleted rematch's.
    """
    ends = [at + 1 for at, link in enumerate(links[:-1]) if link.seat is None]
    doubtful = max([0, *ends, len(links) - len(batch) if _ends_in(links, batch) else 0])
    return _watching(links[:doubtful]) + links[doubtful:]


def _batch(match: dr.Match) -> list[int | None]:
    return [*(seat for seat in range(len(match.names)) if seat not in match.bots), None]


def _ends_in(links: list[_Link], batch: list[int | None]) -> bool:
    return [link.seat for link in links[-len(batch) :]] == batch


def _watching(links: list[_Link]) -> list[_Link]:
    return [link._replace(seat=None) for link in links]


def _log_damage(game: int, error: Exception) -> None:
    LOG.error("Game %s is damaged, and is kept: %s", game, error)
