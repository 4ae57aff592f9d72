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
from typing import NamedTuple

import dragonrules as dr

SET_ASIDE = """
BEGIN IMMEDIATE;
ALTER TABLE games RENAME TO old_games;
ALTER TABLE links RENAME TO old_links;
CREATE TABLE IF NOT EXISTS rematches (game, rematch);
"""
# Each game, with the previous one if it is a rematch. That must have the same seats, or be deleted.
OLD_GAMES = """
SELECT id, seats, save, (
    SELECT max(game) FROM rematches LEFT JOIN old_games first ON first.id = game
    WHERE rematch = old_games.id AND coalesce(first.seats = old_games.seats, TRUE))
FROM old_games ORDER BY id
"""


class Link(NamedTuple):
    row: int  # It grows in the order in which the links were made.
    digest: str
    seat: int | None


def migrate(db: sqlite3.Connection, schema: str) -> None:
    """Create the tables of `schema`, and move any old rows into them. The caller commits."""
    if not db.execute("SELECT 1 FROM pragma_table_info('games') WHERE name = 'save'").fetchall():
        db.executescript(schema)
        return
    db.executescript(SET_ASIDE + schema)
    links = defaultdict(list)
    for row, digest, game, seat in db.execute("SELECT rowid, * FROM old_links ORDER BY rowid"):
        links[game].append(Link(row, digest, seat))
    series: dict[int, str] = {}
    for game, seats, save, previous in db.execute(OLD_GAMES):
        try:
            state, (names, bots) = dr.loads(save), zip(*json.loads(seats), strict=True)
            match = dr.Match(state, names, bots=[seat for seat, bot in enumerate(bots) if bot])
            finished, text = match.can_rematch, match.to_json()
        except (ValueError, TypeError) as error:
            logging.error("game %s is damaged, so it is kept as plain text: %s", game, error)
            finished, text, played = False, f"{seats}\n{save}", set()
        else:
            # Nothing says which links were opened, so those of seats that have had a turn count.
            played = {event.seat for event in state.log if isinstance(event, dr.TurnEnded)}
            links[game], is_rematch = own_links(links[game], bots, previous and links[previous])
            previous = previous if is_rematch else None
        series[game] = series.get(previous) or secrets.token_hex(8)
        db.execute("INSERT INTO games VALUES (?, ?, ?, ?)", (game, series[game], finished, text))
        rows = [(link.digest, game, link.seat, link.seat in played) for link in links[game]]
        db.executemany("INSERT INTO links VALUES (?, ?, ?, ?)", rows)
    for table in ("old_games", "old_links", "rematches"):
        db.execute(f"DROP TABLE {table}")


def own_links(
    links: list[Link], bots: tuple[bool, ...], of_previous: list[Link] | None
) -> tuple[list[Link], bool]:
    """The links that were made for this game, and whether it is truly the previous one's rematch.

    A game from the lobby got its links in one batch, so any before that are a deleted game's. A
    rematch got them one at a time, but none before the previous game had its own.
    """
    batch = [*(seat for seat, bot in enumerate(bots) if not bot), None]
    own = [link for link in links if not of_previous or link.row > of_previous[0].row]
    ends_in_batch = [link.seat for link in own[-len(batch) :]] == batch
    if ends_in_batch and (of_previous is None or own != links):
        return own[-len(batch) :], False
    return [link for link in own if link.seat in batch], of_previous is not None
