"""The routes: the rule sets, a new game, one socket to play it, and the page."""

import mimetypes
import sqlite3
from pathlib import Path
from typing import Any, Literal

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from fastapi.concurrency import run_in_threadpool
from fastapi.staticfiles import StaticFiles
from pydantic import ValidationError

import dragonrules as dr
from dragonrules.web import STATIC

from .connection import LONGEST_MESSAGE, serve
from .lobby import NewGame, rule_sets
from .room import Rooms
from .store import Store

HERE = Path(__file__).parent
RULES = HERE.parent / "rules"
CLOCK = 60.0


def make_app(store: Store, pace: float, clock: float = CLOCK, rules: Path = RULES) -> FastAPI:
    app = FastAPI(openapi_url=None)
    rooms, decks = Rooms(store, pace, clock), rule_sets(rules)

    @app.get("/decks")
    async def list_decks() -> list[str]:
        return list(decks)

    @app.get("/art/{kind}")
    async def art(kind: Literal["egg", "haystack", "dragon"]) -> Response:
        return Response(dr.render_card(kind, text=False), media_type="image/svg+xml")

    @app.post("/games")
    async def create(request: Request) -> list[dict[str, Any]]:
        wanted = await read_request(request)
        if wanted.deck not in decks:
            raise HTTPException(422, f"deck: it must be one of {', '.join(decks)}")
        seats = wanted.seated()
        try:
            # Without a seed, the deck is shuffled from 128 secret random bits.
            state = dr.new_game(len(seats), rules=decks[wanted.deck])
            tokens = await run_in_threadpool(store.create, state, seats)
        except dr.RulesError as error:
            raise HTTPException(422, f"deck: {error}") from None
        except sqlite3.Error:
            raise HTTPException(503, "the game could not be stored; try again") from None
        return [
            {"name": None if seat is None else seats[seat].name, "token": token}
            for seat, token in tokens.items()
        ]

    @app.websocket("/table")
    async def table(socket: WebSocket) -> None:
        await serve(socket, rooms)

    # Some systems serve these files as text/plain, which a browser refuses to load.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/dragon-table", StaticFiles(directory=STATIC))
    app.mount("/", StaticFiles(directory=HERE / "static", html=True))
    return app


async def read_request(request: Request) -> NewGame:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LONGEST_MESSAGE:
            raise HTTPException(413, f"a request can have at most {LONGEST_MESSAGE} bytes")
    try:
        return NewGame.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise HTTPException(422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
