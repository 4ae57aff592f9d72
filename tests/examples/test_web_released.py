"""What releases 0.1 and 0.2 of the web table stored and said. Each wrote its own fixture."""

import json
import shutil
import sqlite3
from contextlib import closing
from itertools import count

import pytest

import dragonrules as dr
from examples.web_table.store import Store, digest
from tests.examples.web_server import ask, in_process
from tests.helpers import FIXTURES

RELEASED = FIXTURES / "web-table-1"
LINKS = json.loads((RELEASED / "links.json").read_text(encoding="utf-8"))


@pytest.fixture
def database(tmp_path):
    return shutil.copy(RELEASED / "games.db", tmp_path / "games.sqlite3")


@pytest.fixture
def client(database):
    with in_process(Store(database), pace=1000, clock=1000) as running:
        yield running


def without_words(frame):
    """Sentences may be reworded. Where they stand may not change."""

    def blank(value):
        if isinstance(value, dict):
            return {key: each if key == "event" else blank(each) for key, each in value.items()}
        return list(map(blank, value)) if isinstance(value, list) else (type(value), bool(value))

    worded = ("status", "labels", "cards", "greyed", "events")
    return frame | {key: blank(frame[key]) for key in worded}


def test_every_link_opens_its_game_as_it_did(client):
    for link in LINKS:
        with client.websocket_connect("/table") as socket:
            socket.send_json({"token": link["token"], "lang": link["lang"]})
            frame = socket.receive_json()
        assert without_words(frame) == without_words(link["frame"])
        assert frame["cards"]["egg"]["name"] == link["frame"]["cards"]["egg"]["name"]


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


# Release 0.2. Each link's name says which game it is from, and `shown` is what that release showed
# for it, or None if the game had been deleted.

SECOND = FIXTURES / "web-table-2"
NAMED = json.loads((SECOND / "links.json").read_text(encoding="utf-8"))


@pytest.fixture
def second(tmp_path):
    return shutil.copy(SECOND / "games.db", tmp_path / "second.sqlite3")


def sql(database, statement):
    with closing(sqlite3.connect(database)) as db, db:
        return db.execute(statement).fetchall()


@pytest.mark.parametrize("fixture", [RELEASED, SECOND], ids=lambda path: path.name)
def test_the_migration_keeps_every_game_whole_and_runs_once(fixture, tmp_path):
    database = shutil.copy(fixture / "games.db", tmp_path / "games.sqlite3")
    before = sql(database, "SELECT id, seats, save FROM games")
    store = Store(database)
    for game, seats, save in before:
        match = store.load(game)[0]
        assert dr.dumps(match.state) == dr.dumps(dr.loads(save))
        assert [[name, n in match.bots] for n, name in enumerate(match.names)] == json.loads(seats)
    migrated = list(store.db.iterdump())
    assert list(Store(database).db.iterdump()) == migrated


def test_every_link_of_the_second_release_shows_what_it_showed(second):
    with in_process(Store(second), pace=1000, clock=0) as client:
        for name, link in NAMED.items():
            if shown := link["shown"]:
                table = client.sit(link["token"], lang=link["lang"]).receive_json()
                assert (table["view"], table["names"]) == (shown["view"], shown["names"]), name
                assert [seat["bot"] for seat in table["seats"]] == shown["bots"]
                assert len(table["events"]) == shown["events"]
                assert table.keys() >= set(shown["keys"])
                assert set(table["offers"]) >= set(shown["offers"])


def test_no_link_of_a_deleted_game_opens_another(second):
    """The fixture has deleted games whose id went to another game, and one whose id is free."""
    store = Store(second)
    store.create(dr.new_match(["Red", "Blue"]))
    deleted = [link["token"] for link in NAMED.values() if not link["shown"]]
    assert [store.open_link(token) for token in deleted] == [None] * 7
    sql(second, "DELETE FROM games WHERE id >= 10")
    store.create(dr.new_match(["Red", "Blue"]))
    assert store.open_link(NAMED["stranger/Violet"]["token"]) is None


def test_games_made_after_all_were_deleted_inherit_no_link_and_no_rematch(second):
    """Games 1 and 2 were a game and its rematch. Two new ones with the same seats get their ids."""
    sql(second, "DELETE FROM games WHERE id > 2")
    for game in (1, 2):
        for seat in (0, 1, "NULL"):
            sql(second, f"INSERT INTO links VALUES ('{digest(f'{game} {seat}')}', {game}, {seat})")
    store = Store(second)
    assert not any(store.open_link(link["token"]) for link in NAMED.values())
    assert [store.open_link(token) for token in ("1 0", "2 1")] == [(1, 0), (2, 1)]
    assert store.describe_link("1 0")["series"] != store.describe_link("2 0")["series"]


@pytest.mark.parametrize(
    ("name", "opens"),
    [
        ("first/Blù <b>", (4, 1)),  # The rematch of its rematch is in play.
        ("second/spectator", (4, None)),
        ("solo/Red", (11, 0)),  # Its rematch is over.
        ("resigned/Red", (11, 0)),  # Only bots are still playing.
        ("bereft/Teal", (11, 0)),  # Its rematch was deleted, and strangers got that id.
    ],
)
def test_play_again_on_an_old_game_leads_to_its_own_unfinished_rematch(second, name, opens):
    with in_process(store := Store(second), pace=1000) as client:
        token = ask(client.sit(NAMED[name]["token"]), ask="again")["token"]
    assert store.open_link(token) == opens


def test_in_an_old_game_the_clock_runs_only_for_those_who_have_played(second):
    with in_process(Store(second), clock=1000) as client:
        assert client.sit(NAMED["heir/Blue"]["token"]).receive_json()["clock"]
        assert client.sit(NAMED["new/Blue"]["token"]).receive_json()["clock"] is None


def test_a_damaged_game_keeps_its_text_and_spoils_no_other(second, caplog):
    sql(second, "UPDATE games SET save = substr(save, 1, 500) WHERE id = 3")
    [(seats, save)] = sql(second, "SELECT seats, save FROM games WHERE id = 3")
    store = Store(second)
    assert "game 3 is damaged" in caplog.text
    assert sql(second, "SELECT match_json FROM games WHERE id = 3") == [(f"{seats}\n{save}",)]
    assert store.open_link(NAMED["new/Red"]["token"]) == (3, 0)
    assert store.load(4)[0].state.choice


def test_a_migration_that_fails_half_way_changes_nothing(second, monkeypatch):
    def dump():
        with closing(sqlite3.connect(second)) as db:
            return list(db.iterdump())

    def loads(text):
        if next(calls) == 3:
            raise KeyboardInterrupt
        return real(text)

    before, calls, real = dump(), count(), dr.loads
    monkeypatch.setattr(dr, "loads", loads)
    with pytest.raises(KeyboardInterrupt):
        Store(second)
    assert dump() == before
