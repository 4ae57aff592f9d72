"""Upgrades a database of release 0.1 or 0.2. A server of your own does not need this file.

Those releases stored a game as a save and a list of seats, and 0.2 added a table of rematches.
They gave a deleted game's id to the next game, so a link or a rematch may point to a game that is
not its own. Such rows are left behind.
"""

import json
import logging
import secrets
import sqlite3
from collections import defaultdict

import dragonrules as dr

SET_ASIDE = """
BEGIN IMMEDIATE;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE links RENAME TO old_links;
CREATE TABLE IF NOT EXISTS rematches (game, rematch);
"""
# Each game, and the one of which it is the rematch. That has the same seats, unless it is deleted.
OLD_GAMES = """
SELECT id, seats, save, (
    SELECT max(game) FROM rematches LEFT JOIN old_games first ON first.id = game
    WHERE rematch = old_games.id AND coalesce(first.seats = old_games.seats, TRUE))
FROM old_games ORDER BY id
"""


def migrate(db: sqlite3.Connection, schema: str) -> None:
    """Create the tables of `schema`, and move any old rows into them. The caller commits."""
    if not db.execute("SELECT 1 FROM pragma_table_info('games') WHERE name = 'save'").fetchall():
        db.executescript(schema)
        return
    db.executescript(SET_ASIDE + schema)
    links = defaultdict(list)
    for digest, game, seat in db.execute("SELECT * FROM old_links ORDER BY rowid"):
        links[game].append((digest, seat))
    series: dict[int, str] = {}
    for game, seats, save, previous in db.execute(OLD_GAMES):
        series[game] = series.get(previous) or secrets.token_hex(8)
        own, played = links[game], set()
        try:
            state, (names, bots) = dr.loads(save), zip(*json.loads(seats), strict=True)
            match = dr.Match(state, names, bots=[seat for seat, bot in enumerate(bots) if bot])
            row = game, series[game], match.can_rematch, match.to_json()
        except (ValueError, TypeError) as error:
            logging.error("game %s is damaged, so it is kept as plain text: %s", game, error)
            row = game, series[game], False, f"{seats}\n{save}"
        else:
            # Nothing says which links were opened, so those of seats that have had a turn count.
            played = {event.seat for event in state.log if isinstance(event, dr.TurnEnded)}
            # A game from the lobby got all its links at once. Any before them are a deleted game's.
            batch = [*(seat for seat, bot in enumerate(bots) if not bot), None]
            if not previous and [seat for _, seat in own[-len(batch) :]] == batch:
                own = own[-len(batch) :]
            own = [(digest, seat) for digest, seat in own if seat in batch]
        db.execute("INSERT INTO games VALUES (?, ?, ?, ?)", row)
        rows = [(digest, game, seat, seat in played) for digest, seat in own]
        db.executemany("INSERT INTO links VALUES (?, ?, ?, ?)", rows)
    for table in ("old_games", "old_links", "rematches"):
        db.execute(f"DROP TABLE {table}")
