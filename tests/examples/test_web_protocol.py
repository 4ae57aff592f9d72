"""The web table's server, with clients that do not behave as its page does."""

import json
import runpy
import signal
import sqlite3
from contextlib import closing

import pytest
from websockets.exceptions import ConnectionClosed

import dragonrules as dr
from tests.examples.web_server import Server
from tests.helpers import PATIENCE

pytestmark = pytest.mark.xdist_group("web_protocol")

SHORT = dr.STANDARD.replace(dragons_to_win=1, incubation=1)
END_TURN = json.dumps({"action": {"type": "end_turn"}, "at": 0})


def hear(client):
    return json.loads(client.recv(timeout=PATIENCE))


def answer(client, message):
    client.send(message)
    return hear(client)


@pytest.mark.parametrize(
    "token", ["wrong", "", None, 1, ["a"], "\ud800", "x" * 5000], ids=lambda t: ascii(t)[:9]
)
def test_a_wrong_link_gets_no_seat(server, token):
    server.create("Anna", "Bruno")
    with server.seat(token) as client, pytest.raises(ConnectionClosed) as closed:
        hear(client)
    assert closed.value.rcvd.code == 4404


def test_only_the_seat_to_act_moves_and_only_once(server):
    anna, bruno, watcher = server.create("Anna", "Bruno")
    for token in (bruno, watcher):
        with server.seat(token) as client:
            hear(client)
            assert answer(client, END_TURN)["code"] == "not_your_turn"
            resign = json.dumps({"action": {"type": "resign", "seat": 0}, "by": 0})
            assert answer(client, resign)["code"] == "not_your_turn"
    with server.seat(anna) as client:
        hear(client)
        assert answer(client, '{"action": {"type": "end_turn"}}')["code"] == "stale"
        assert answer(client, END_TURN)["view"]["step"] == server.stored().step == 1
        assert answer(client, END_TURN)["code"] == "stale"


def test_malformed_and_oversized_messages_are_refused_and_the_game_goes_on(server):
    anna, _, _ = server.create("Anna", "Bruno")
    bad = ["", "{", "[]", "[" * 4000, b"\x00", "{}", '{"action": {"type": "\\ud800"}, "at": 0}']
    with server.seat(anna) as client:
        hear(client)
        assert {answer(client, message)["code"] for message in bad} == {"malformed"}
        assert "at most 4096" in answer(client, END_TURN + " " * 5000)["text"]
        with pytest.raises(ConnectionClosed):
            answer(client, " " * 100_000)
    with server.seat(anna) as client:
        assert hear(client)["view"]["step"] == 0
        assert answer(client, END_TURN)["view"]["step"] == 1


def test_a_move_that_cannot_be_stored_is_not_announced(server):
    anna, _, _ = server.create("Anna", "Bruno")
    with server.seat(anna) as client:
        hear(client)
        with closing(sqlite3.connect(server.database)) as lock:
            lock.execute("BEGIN EXCLUSIVE")
            assert answer(client, END_TURN)["code"] == "not_stored"
        assert answer(client, END_TURN)["view"]["step"] == 1


def test_a_damaged_save_closes_the_socket_with_its_own_code(server):
    anna, _, _ = server.create("Anna", "Bruno")
    server.sql("UPDATE games SET match_json = '{' WHERE id = (SELECT max(id) FROM games)")
    with server.seat(anna) as client, pytest.raises(ConnectionClosed) as closed:
        hear(client)
    assert closed.value.rcvd.code == 4500


def test_bots_finish_a_game_while_somebody_watches(server):
    [watcher] = server.create("bot", "bot", state=dr.new_game(2, seed=1, rules=SHORT))
    with server.seat(watcher) as client:
        while not (view := hear(client)["view"])["is_over"]:
            assert view["hand"] == view["legal_actions"] == []
    assert server.stored().winner == view["winner"]


@pytest.mark.parametrize(
    ("body", "status"),
    [("{", 422), ('{"seats": []}', 422), (" " * 5000, 413)],
    ids=["cut", "empty", "large"],
)
def test_a_bad_request_creates_no_game(server, body, status):
    assert server.post(body)[0] == status


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (["--clock", "-1"], "must be from 0"),
        (["--rules", "no-such-folder"], "is not a folder"),
        (["--database", "no-such-folder/games.sqlite3"], "cannot be opened"),
    ],
    ids=["clock", "rules", "database"],
)
def test_a_bad_flag_is_named(tmp_path, monkeypatch, capsys, flags, said):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr("sys.argv", ["web_table", *flags])
    monkeypatch.setattr("uvicorn.run", None)
    with pytest.raises(SystemExit):
        runpy.run_module("examples.web_table")
    assert said in capsys.readouterr().err


@pytest.mark.skipif(not hasattr(signal, "SIGKILL"), reason="Windows cannot send Ctrl-C to a child")
def test_ctrl_c_stops_the_server_while_bots_play(tmp_path):
    running = Server(tmp_path)
    try:
        with running.seat(running.create(*["bot"] * 8)[0]) as client:
            told = max(hear(client)["view"]["step"] for _ in range(3))
            running.process.send_signal(signal.SIGINT)
            running.process.wait(60)
    finally:
        running.kill()
    assert "Traceback" not in running.output.read_text()
    assert running.stored().step >= told > 0
