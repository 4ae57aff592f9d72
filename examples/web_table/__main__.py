import argparse
from pathlib import Path

import uvicorn

from .app import make_app
from .store import Store

parser = argparse.ArgumentParser(description="Serve the web table.")
parser.add_argument("--host", default="127.0.0.1")
parser.add_argument("--port", type=int, default=8000)
parser.add_argument("--database", type=Path, default=Path("games.sqlite3"))
parser.add_argument("--pace", type=float, default=0.8, help="seconds before each move of a bot")
options = parser.parse_args()

app = make_app(Store(options.database), options.pace)
uvicorn.run(app, host=options.host, port=options.port, ws_max_size=65536)
