"""The web table's server under FastAPI's TestClient: storage, the clock, and what a table asks."""

import json
import mimetypes
import re
import sqlite3
import sys
import threading
import time
from contextlib import ExitStack, closing
from queue import Queue

import pytest
from fastapi import WebSocketDisconnect
from fastapi.testclient import TestClient

import dragonrules as dr
from examples.web_table.app import RULES, make_app
from examples.web_table.feed import Feed
from examples.web_table.room import PATIENCE, Guest, Room
from examples.web_table.store import Seat, Store
from tests.helpers import ROOT, nest, python
from tests.web.pages import game

PLAYERS = [Seat("Red", False), Seat("Blue", False)]
AGAINST_A_BOT = [Seat("Red", False), Seat("Blue", True)]
END_TURN = {"action": {"type": "end_turn"}, "at": 0}


@pytest.fixture
def store(tmp_path):
    return Store(tmp_path / "games.sqlite3")


@pytest.fixture
def sit(store):
    """Opens a socket. Each has an event loop of its own, as TestClient gives them."""
    client = TestClient(make_app(store, pace=0, clock=0.05))
    with ExitStack() as sockets:

        def connect(token, **hello):
            socket = sockets.enter_context(client.websocket_connect("/table"))
            socket.send_json({"token": token, "version": 2, **hello})
            return socket

        yield connect


def until(socket, wanted):
    """The first message that is wanted. TestClient by itself would wait for ever."""
    found = Queue()
    matches = filter(wanted, iter(socket.receive_json, None))
    threading.Thread(target=lambda: found.put(next(matches)), daemon=True).start()
    return found.get(timeout=60)


def ask(socket, **message):
    socket.send_json(message)
    return until(socket, lambda answer: answer["type"] != "table")


def finished():
    return game(2, dr.STANDARD.replace(dragons_to_win=1))[-1]


def test_a_reader_of_the_database_delays_no_move(store, sit, tmp_path, caplog):
    games = [store.create(dr.new_game(2, seed=seed), AGAINST_A_BOT) for seed in range(10)]
    with closing(sqlite3.connect(tmp_path / "games.sqlite3")) as reader:
        reader.execute("BEGIN")
        reader.execute("SELECT * FROM games").fetchall()
        for tokens in games:
            socket = sit(tokens[0])
            socket.send_json(END_TURN)
            assert until(socket, lambda m: m["view"]["turn"] == 3)
    assert caplog.messages == []


def test_a_commit_waits_for_the_disk(store):
    settings = [
        store.db.execute(f"PRAGMA {p}").fetchone()[0] for p in ("journal_mode", "synchronous")
    ]
    assert settings == ["wal", 3]


def test_the_server_answers_while_a_move_is_being_stored(store, monkeypatch):
    tokens = store.create(dr.new_game(2, seed=1), PLAYERS)
    storing, go_on, save = threading.Event(), threading.Event(), store.save

    def slow_save(*arguments):
        storing.set()
        assert go_on.wait(30)
        save(*arguments)

    monkeypatch.setattr(store, "save", slow_save)
    with TestClient(make_app(store, 0)) as client, client.websocket_connect("/table") as red:
        red.send_json({"token": tokens[0]})
        red.receive_json()
        red.send_json(END_TURN)
        assert storing.wait(30)
        with client.websocket_connect("/table") as blue:
            blue.send_json({"token": tokens[1]})
            assert blue.receive_json()["view"]["step"] == 0
            go_on.set()
            assert blue.receive_json()["view"]["step"] == store.load(1)[0].step == 1


def test_every_storage_error_is_logged(store, sit, caplog):
    tokens = store.create(dr.new_game(2, seed=1), PLAYERS)
    red = sit(tokens[0], lang="it")
    red.receive_json()
    with store.db:
        store.db.execute("DELETE FROM games")
    assert "non è stata salvata" in ask(red, **END_TURN)["text"]
    store.db.close()
    with pytest.raises(WebSocketDisconnect) as closed:
        sit(tokens[1]).receive_json()
    assert closed.value.code == 1013
    seats = [seat._asdict() for seat in PLAYERS]
    assert TestClient(make_app(store, 0)).post("/games", json={"seats": seats}).status_code == 503
    assert [message.split(":")[0] for message in caplog.messages] == [
        "could not store a move of game 1",
        "could not look up a link",
        "could not store a new game",
    ]


def test_a_bot_tries_again_after_a_storage_error(store, sit, monkeypatch):
    tokens, save = store.create(dr.new_game(2, seed=1, first=1), AGAINST_A_BOT), store.save

    def fail_once(*_):
        monkeypatch.setattr(store, "save", save)
        raise sqlite3.OperationalError("disk full")

    monkeypatch.setattr(store, "save", fail_once)
    assert until(sit(tokens[0]), lambda message: message["actions"])["view"]["turn"] == 2
    assert store.save is save


def test_a_bot_stands_in_for_a_player_who_is_away_until_they_return(store, sit):
    tokens = store.create(dr.new_game(2, seed=1), PLAYERS)
    blue = sit(tokens[1])
    table = until(blue, lambda message: message["actions"])
    assert table["seats"][0] == {"name": "Red", "bot": False, "away": True, "stand_in": True}
    assert table["clock"] is None
    red = sit(tokens[0]).receive_json()
    assert red["seats"][0] == {"name": "Red", "bot": False, "away": False, "stand_in": False}


def room_with(store, *seats, clock=1000):
    store.create(dr.new_game(2, seed=1), PLAYERS)
    room, guests = Room(store, 1, 0, clock), [Guest(seat, lambda: None) for seat in seats]
    for guest in guests:
        room.enter(guest)
    return room, guests


@pytest.mark.parametrize(
    ("here", "clocks"), [([1], 1), ([0, 1], PATIENCE), ([0], None), ([None], None), ([], None)]
)
def test_the_clock_runs_only_while_another_player_waits(store, here, clocks):
    left = room_with(store, *here)[0].look()[1]["clock"]
    assert (left and round(left / 1000)) == clocks


def test_the_clock_can_be_switched_off(store):
    assert room_with(store, 1, clock=0)[0].look()[1]["clock"] is None


def test_leaving_shortens_the_clock_and_others_who_come_and_go_do_not_reset_it(store):
    room, (red, _) = room_with(store, 0, 1)
    room.leave(red)
    deadline = room.deadline
    assert deadline < time.monotonic() + 1001
    room.enter(Guest(1, lambda: None))
    room.enter(Guest(None, lambda: None))
    assert room.deadline == deadline


def test_a_player_who_dozed_off_takes_the_seat_back(store, sit):
    tokens = store.create(dr.new_game(2, seed=1), PLAYERS)
    red, _ = sit(tokens[0]), sit(tokens[1])
    until(red, lambda message: message["seats"][0]["stand_in"] and message["view"]["to_act"] == 1)
    red.send_json({"ask": "back"})
    assert until(red, lambda message: not message["seats"][0]["stand_in"])


def test_only_a_player_against_bots_gets_a_hint(store, sit):
    state = dr.arrange(
        [["warmth"], []],
        hosts=[[nest(counter=1), "dragon", "dragon"], [nest(counter=1), "dragon", "dragon"]],
        rules=dr.HOUSE_EXPANSION,
    )
    assert (
        ask(sit(store.create(state, AGAINST_A_BOT)[0]), ask="hint")["notation"] == "play warmth #1"
    )
    assert ask(sit(store.create(state, PLAYERS)[0]), ask="hint")["code"] == "not_offered"


def test_an_undo_is_stored_and_tells_everybody_the_story_anew(store, sit):
    state = dr.arrange([["haystack"], []])
    tokens = store.create(state, AGAINST_A_BOT)
    red, watcher = sit(tokens[0]), sit(tokens[None])
    assert ask(red, ask="undo", at=0)["code"] == "not_offered"
    red.send_json({"action": {"type": "play_haystack"}, "at": 0})
    assert "undo" in until(red, lambda message: message["view"]["step"] == 1)["offers"]
    until(watcher, lambda message: message["view"]["step"] == 1)
    assert (
        ask(watcher, ask="undo", at=1)["code"]
        == ask(red, ask="undo", at=0)["code"]
        == "not_offered"
    )
    red.send_json({"ask": "undo", "at": 1})
    for socket in (red, watcher):
        assert until(socket, lambda message: message["view"]["step"] == 0)["since"] is None
    assert store.load(1)[0] == state


def test_a_feed_notices_an_undo_that_a_new_move_has_covered():
    start, feed = dr.arrange([["haystack"], []]), Feed(1, ["Red", "Blue"])
    feed.table(dr.apply(start, dr.PlayHaystack()))
    assert feed.table(dr.apply(start, dr.EndTurn()))["since"] is None


@pytest.mark.parametrize("wish", ["replay", "record", "again", "hint", "resign", "", 1, ["hint"]])
def test_nothing_is_revealed_before_the_end(store, sit, wish):
    tokens = store.create(dr.new_game(2, seed=1), AGAINST_A_BOT)
    assert ask(sit(tokens[None]), ask=wish, step=0)["code"] == "not_offered"


def test_the_replay_shows_every_step_face_up(store, sit):
    state = finished()
    blue = sit(store.create(state, PLAYERS)[1])
    screens = [ask(blue, ask="replay", step=step) for step in range(state.step + 1)]
    assert [line["event"] for each in screens for line in each["events"]] == list(
        map(dr.to_dict, state.log)
    )
    assert '"hidden"' not in json.dumps([each["view"] for each in screens])
    for step in (-1, state.step + 1, None, "1", True):
        assert ask(blue, ask="replay", step=step)["code"] == "malformed"


def test_those_who_play_again_meet_in_one_game_in_their_own_seats(store, sit):
    tokens = store.create(finished(), PLAYERS)
    found = [store.find(ask(sit(token), ask="again")["token"]) for token in tokens.values()]
    assert found == [(2, 0), (2, 1), (2, None)]
    assert (store.load(1)[0].is_over, store.load(2)[0].step, store.load(2)[1]) == (True, 0, PLAYERS)


def test_blank_and_repeated_names_are_told_apart(store):
    seats = [{"name": name, "bot": False} for name in ("Red", " red ", "Red 2", "\t")]
    links = TestClient(make_app(store, 0)).post("/games", json={"seats": seats}).json()
    assert [link["name"] for link in links] == ["Red", "red 2", "Red 2 2", "Player 4", None]


def test_every_rules_file_of_the_examples_is_offered(store):
    client, seats = TestClient(make_app(store, 0)), [seat._asdict() for seat in PLAYERS]
    for number, path in enumerate(RULES.glob("*.toml"), 1):
        assert path.stem in client.get("/decks").json()
        client.post("/games", json={"seats": seats, "deck": path.stem})
        rules = store.load(number)[0].rules
        assert rules.cards == dr.load_rules(path).cards
        assert rules.turn_limit
    assert (
        client.post("/games", json={"seats": seats, "deck": "../rules/standard"}).status_code == 422
    )


def test_a_bad_rules_file_is_logged_and_a_small_deck_is_refused(store, tmp_path, caplog):
    (tmp_path / "bad.toml").write_text("extends = 3")
    (tmp_path / "big_hands.toml").write_text('extends = "standard"\nhand_size = 20')
    client = TestClient(make_app(store, 0, rules=tmp_path))
    assert client.get("/decks").json() == ["standard", "house-expansion", "big_hands"]
    assert "bad.toml is not offered" in caplog.text
    seats = [{"name": str(seat), "bot": True} for seat in range(8)]
    assert client.post("/games", json={"seats": seats, "deck": "big_hands"}).status_code == 422


def test_modules_are_served_as_javascript_whatever_the_system_says(store):
    mimetypes.add_type("text/plain", ".js")
    response = TestClient(make_app(store, 0)).get("/dragon-table/dragon-table.js")
    assert response.headers["content-type"].startswith("text/javascript")


@pytest.mark.parametrize(
    ("lang", "goal"), [("IT-it", "Per"), (dr.ITALIAN, "Per"), (dr.Language("pl", {}), "To")]
)
def test_a_feed_takes_any_language(lang, goal):
    assert Feed(0, ["Red", "Blue"], lang).table(dr.new_game(2))["help"][0].startswith(goal)


def test_the_guides_offline_game_is_played_to_its_end_and_dealt_again(monkeypatch):
    guide = (ROOT / "docs" / "guides" / "table.md").read_text(encoding="utf-8")
    monkeypatch.setitem(sys.modules, "feed", sys.modules[Feed.__module__])
    names, heard = {}, []
    exec(re.findall(r'```py title="game.py"\n(.*?)```', guide, re.DOTALL)[0], names)
    offline = names["Game"](lambda text: heard.append(json.loads(text)))
    while not (view := heard[-1]["view"])["is_over"]:
        if view["legal_actions"]:
            offline.receive(json.dumps({"action": view["legal_actions"][-1], "at": view["step"]}))
        offline.move_bot()
    for wish in ("undo", "record", "again"):
        offline.receive(json.dumps({"ask": wish}))
    assert [message["type"] for message in heard[-3:]] == ["refused", "record", "table"]


def test_the_feed_needs_no_server():
    code = "import sys, feed; print({'fastapi', 'pydantic', 'sqlite3'} & set(sys.modules))"
    assert python("-c", code, cwd=ROOT / "examples" / "web_table") == "set()\n"
