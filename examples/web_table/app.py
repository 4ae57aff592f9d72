"""The routes: the rule sets, a new game, a link's status, one socket to play it, and the page."""

import mimetypes
import sqlite3
from pathlib import Path
from typing import Any, Literal, TypeVar

from fastapi import FastAPI, HTTPException, Request, Response, WebSocket
from fastapi.concurrency import run_in_threadpool
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ValidationError

import dragonrules as dr
from dragonrules.web import STATIC

from .connection import LONGEST_MESSAGE, serve
from .lobby import Link, NewGame, rule_sets
from .room import Rooms
from .store import Store

HERE = Path(__file__).parent
RULES = HERE.parent / "rules"
CLOCK = 60.0

Model = TypeVar("Model", bound=BaseModel)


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
        wanted = await read_request(request, NewGame)
        if wanted.deck not in decks:
            raise HTTPException(422, f"deck: it must be one of {', '.join(decks)}")
        try:
            # Without a seed, the deck is shuffled from 128 secret random bits.
            match = dr.new_match(wanted.names(), rules=decks[wanted.deck], bots=wanted.bots())
            tokens = await run_in_threadpool(store.create, match)
        except dr.RulesError as error:
            raise HTTPException(422, f"deck: {error}") from None
        except sqlite3.Error:
            raise HTTPException(503, "the game could not be stored; try again") from None
        return [
            {"name": None if seat is None else match.names[seat], "token": token}
            for seat, token in tokens.items()
        ]

    @app.post("/status")  # Not GET, because a token in an address would end up in logs.
    async def status(request: Request) -> dict[str, Any]:
        link = await read_request(request, Link)
        try:
            found = await run_in_threadpool(store.describe_link, link.token)
        except sqlite3.Error:
            raise HTTPException(503, "the database could not be read; try again") from None
        if not found:
            raise HTTPException(404, "this link opens no game")
        return found

    @app.websocket("/table")
    async def table(socket: WebSocket) -> None:
        await serve(socket, rooms)

    # Some systems serve these files as text/plain, which a browser refuses to load.
    mimetypes.add_type("text/javascript", ".js")
    mimetypes.add_type("text/css", ".css")
    app.mount("/dragon-table", StaticFiles(directory=STATIC))
    app.mount("/", StaticFiles(directory=HERE / "static", html=True))
    return app


async def read_request(request: Request, model: type[Model]) -> Model:
    body = b""
    async for chunk in request.stream():
        if len(body := body + chunk) > LONGEST_MESSAGE:
            raise HTTPException(413, f"a request can have at most {LONGEST_MESSAGE} bytes")
    try:
        return model.model_validate_json(body)
    except ValidationError as error:
        first = error.errors()[0]
        raise HTTPException(422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}") from None
