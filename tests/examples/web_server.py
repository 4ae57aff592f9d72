"""The web table as its own process, on a free port of this machine."""

import json
import socket
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from http.client import HTTPConnection

from websockets.sync.client import connect

import dragonrules as dr
from tests.helpers import ROOT


class Server:
    def __init__(self, folder, *flags):
        self.flags = "--host", "127.0.0.1", *flags
        self.database, self.output = folder / "games.sqlite3", folder / "server.log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.start()

    def start(self):
        options = ["--port", str(self.port), "--database", str(self.database), "--pace", "0.02"]
        with self.output.open("a") as output:
            command = [sys.executable, "-m", "examples.web_table", *options, *self.flags]
            self.process = subprocess.Popen(command, cwd=ROOT, stdout=output, stderr=output)
        while self.process.poll() is None:
            with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
                return
            time.sleep(0.05)
        raise AssertionError(self.output.read_text())

    def kill(self):
        self.process.kill()
        self.process.wait()

    def post(self, body):
        with closing(HTTPConnection("127.0.0.1", self.port)) as http:
            http.request("POST", "/games", body)
            response = http.getresponse()
            return response.status, json.load(response)

    def create(self, *names, state=None):
        """A new game's tokens: the humans', then the spectators'. `state` replaces its deal."""
        seats = [{"name": name, "bot": name.startswith("bot")} for name in names]
        _, links = self.post(json.dumps({"seats": seats}))
        if state is not None:
            self.set_state(state)
        return [link["token"] for link in links]

    def set_state(self, state):
        with closing(sqlite3.connect(self.database)) as db, db:
            db.execute(
                "UPDATE games SET save = ? WHERE id = (SELECT max(id) FROM games)",
                [dr.dumps(state)],
            )

    def stored(self):
        """The newest game, as it is on disk."""
        with closing(sqlite3.connect(self.database)) as db:
            return dr.loads(db.execute("SELECT save FROM games ORDER BY id DESC").fetchone()[0])

    @contextmanager
    def seat(self, token, **hello):
        with connect(f"ws://127.0.0.1:{self.port}/table", proxy=None, max_queue=None) as client:
            client.send(json.dumps({"token": token, **hello}))
            yield client
