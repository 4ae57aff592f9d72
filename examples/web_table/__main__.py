import argparse
import sqlite3
from pathlib import Path

import uvicorn

from .app import CLOCK, RULES, make_app
from .store import Store


def seconds(text: str) -> float:
    if not 0 <= float(text) <= 1e6:
        raise argparse.ArgumentTypeError("it must be from 0 to 1000000 seconds")
    return float(text)


parser = argparse.ArgumentParser(description="Serve the web table.")
parser.add_argument("--host", default="127.0.0.1")
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--database", type=Path, default=Path("games.sqlite3"))
parser.add_argument("--pace", type=float, default=0.8, help="seconds before each move of a bot")
parser.add_argument(
    "--clock",
    type=seconds,
    default=CLOCK,
    help="seconds before a bot stands in for a player who is away; 0 for never",
)
parser.add_argument("--rules", type=Path, default=RULES, help="a folder of rules files to offer")
options = parser.parse_args()

if not options.rules.is_dir() and options.rules != RULES:
    parser.error(f"--rules: {options.rules} is not a folder")
try:
    store = Store(options.database)
except sqlite3.Error as error:
    parser.error(f"{options.database} cannot be opened: {error}")
app = make_app(store, options.pace, options.clock, options.rules)
uvicorn.run(app, host=options.host, port=options.port, ws_max_size=65536)
