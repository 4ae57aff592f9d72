"""Runs the web table for tests: as its own process on a free port, or inside this one."""

import json
import socket
import sqlite3
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection
from queue import Queue

from fastapi.testclient import TestClient
from websockets.sync.client import connect

import dragonrules as dr
from examples.web_table.app import make_app
from tests.helpers import PATIENCE, ROOT


class Server:
    def __init__(self, folder, *flags):
        self.flags = "--host", "127.0.0.1", *flags
        self.database, self.output = folder / "games.sqlite3", folder / "server.log"
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self.url = f"http://127.0.0.1:{self.port}/"
        self.start()

    def start(self):
        options = ["--port", str(self.port), "--database", str(self.database), "--pace", "0"]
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
        was = self.stored_match()
        match = dr.Match(state, was.names, bots=was.bots)
        newest = "id = (SELECT max(id) FROM games)"
        self.sql(f"UPDATE games SET match_json = ? WHERE {newest}", match.to_json())

    def sql(self, statement, *values):
        with closing(sqlite3.connect(self.database)) as db, db:
            return db.execute(statement, values).fetchall()

    def stored_match(self):
        """The newest game, as it is on disk."""
        [[text]] = self.sql("SELECT match_json FROM games ORDER BY id DESC LIMIT 1")
        return dr.Match.from_json(text)

    def stored(self):
        return self.stored_match().state

    @contextmanager
    def seat(self, token, **hello):
        with connect(f"ws://127.0.0.1:{self.port}/table", proxy=None, max_queue=None) as client:
            client.send(json.dumps({"token": token, **hello}))
            yield client


def until(socket, wanted):
    """The first wanted message of a `TestClient`'s socket, which by itself would wait for ever."""
    found = Queue()
    matches = filter(wanted, iter(socket.receive_json, None))
    threading.Thread(target=lambda: found.put(next(matches)), daemon=True).start()
    return found.get(timeout=PATIENCE)


def ask(socket, **message):
    """Send a message, and give the reply to it."""
    socket.send_json(message)
    return until(socket, lambda answer: answer["type"] != "table")


@contextmanager
def in_process(store, pace=0, clock=0.05, **options):
    """The app under a `TestClient`, whose `sit(token)` opens a socket that can `leave()`."""
    # Outside a `with`, the client gives each socket an event loop of its own.
    client = TestClient(make_app(store, pace, clock, **options))
    with ExitStack() as sockets:

        def sit(token, **hello):
            own = sockets.enter_context(ExitStack())
            opened = own.enter_context(client.websocket_connect("/table"))
            opened.send_json({"token": token, "version": 2, **hello})
            opened.leave = own.close
            return opened

        client.sit = sit
        yield client
