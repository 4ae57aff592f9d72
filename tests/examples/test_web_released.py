"""What the first release of the web table stored and said. The fixture is that release's work."""

import json
import shutil
import sqlite3
from contextlib import closing

import pytest
from fastapi.testclient import TestClient

import dragonrules as dr
from examples.web_table.app import make_app
from examples.web_table.store import Store
from tests.helpers import FIXTURES

RELEASED = FIXTURES / "web-table-1"
LINKS = json.loads((RELEASED / "links.json").read_text(encoding="utf-8"))


@pytest.fixture
def database(tmp_path):
    return shutil.copy(RELEASED / "games.db", tmp_path / "games.sqlite3")


@pytest.fixture
def client(database):
    return TestClient(make_app(Store(database), 0))


def rows(database):
    with closing(sqlite3.connect(database)) as db:
        return [db.execute(f"SELECT * FROM {table}").fetchall() for table in ("games", "links")]


def without_words(frame):
    """Sentences may be reworded. Where they stand may not change."""

    def blank(value):
        if isinstance(value, dict):
            return {key: each if key == "event" else blank(each) for key, each in value.items()}
        return list(map(blank, value)) if isinstance(value, list) else (type(value), bool(value))

    worded = ("status", "labels", "cards", "greyed", "events")
    return frame | {key: blank(frame[key]) for key in worded}


def test_every_link_opens_its_game_as_it_did_and_no_row_changes(client, database):
    for link in LINKS:
        with client.websocket_connect("/table") as socket:
            socket.send_json({"token": link["token"], "lang": link["lang"]})
            frame = socket.receive_json()
        assert without_words(frame) == without_words(link["frame"])
        assert frame["cards"]["egg"]["name"] == link["frame"]["cards"]["egg"]["name"]
    assert rows(database) == rows(shutil.copy(RELEASED / "games.db", database.with_name("old")))


def test_a_game_goes_on_from_its_open_choice(client):
    link = next(each for each in LINKS if each["frame"]["view"]["legal_actions"])
    view = link["frame"]["view"]
    assert view["choice"]
    with client.websocket_connect("/table") as socket:
        socket.send_json({"token": link["token"]})
        socket.receive_json()
        socket.send_json({"action": view["legal_actions"][0], "at": view["step"]})
        frame = socket.receive_json()
    assert (frame["since"], frame.keys()) == (view["step"], link["frame"].keys())


def test_a_finished_game_has_its_record(client):
    link = next(each for each in LINKS if each["frame"]["view"]["is_over"])
    with client.websocket_connect("/table") as socket:
        socket.send_json({"token": link["token"], "version": 2})
        socket.receive_json()
        socket.send_json({"ask": "record"})
        record = dr.parse_record(socket.receive_json()["text"])
    assert dr.to_dict(dr.view(record.state, 0)) == link["frame"]["view"]


@pytest.mark.parametrize("deck", [{}, {"deck": "standard"}, {"deck": "house-expansion"}])
def test_a_request_gets_a_link_per_player_and_one_to_watch(client, deck):
    seats = [{"name": name, "bot": name == "bot"} for name in ("Red", "bot", "bot", "Blue")]
    links = client.post("/games", json={"seats": seats, **deck}).json()
    assert [sorted(link) for link in links] == [["name", "token"]] * 3
    assert [link["name"] for link in links] == ["Red", "Blue", None]


def test_a_client_without_a_version_hears_of_moves_and_of_nothing_else(client):
    seats = [{"name": name, "bot": False} for name in ("Red", "Blue")]
    red, blue, _ = client.post("/games", json={"seats": seats}).json()
    with client.websocket_connect("/table") as one, client.websocket_connect("/table") as other:
        one.send_json({"token": red["token"]})
        one.receive_json()
        other.send_json({"token": blue["token"]})
        other.receive_json()
        one.send_json({"action": {"type": "end_turn"}, "at": 0})
        assert [socket.receive_json()["view"]["step"] for socket in (one, other)] == [1, 1]
