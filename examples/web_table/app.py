"""The routes: one to create a game, one socket to play it, and the page."""

import asyncio
import json
import logging
import sqlite3
from contextlib import suppress
from pathlib import Path
from typing import Any, Literal

from fastapi import FastAPI, HTTPException, Request, WebSocket, WebSocketDisconnect
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, Field, ValidationError

import dragonrules as dr

from .room import Room
from .store import Seat, Store

LONGEST_MESSAGE = 4096
NO_SEAT, DAMAGED, TRY_AGAIN = 4404, 4500, 1013  # Why a socket was closed.
# Players who hoard can stall for ever, so a server sets a limit.
DECKS = {
    "standard": dr.STANDARD.replace(turn_limit=1000),
    "house-expansion": dr.HOUSE_EXPANSION.replace(turn_limit=1000),
}


class NewSeat(BaseModel, extra="forbid"):
    name: str = Field(min_length=1, max_length=24)
    bot: bool


class NewGame(BaseModel, extra="forbid"):
    seats: list[NewSeat] = Field(min_length=2, max_length=8)
    deck: Literal["standard", "house-expansion"] = "standard"


async def receive(socket: WebSocket) -> dict[str, Any]:
    """The next message, or a `ValueError`."""
    message = await socket.receive()
    if message["type"] == "websocket.disconnect":
        raise WebSocketDisconnect
    text = message.get("text") or ""
    if len(text) > LONGEST_MESSAGE:
        raise ValueError(f"a message can have at most {LONGEST_MESSAGE} characters")
    with suppress(ValueError, RecursionError):
        if isinstance(data := json.loads(text), dict):
            return data
    raise ValueError("a message must be a JSON object")


async def send_frames(
    socket: WebSocket, room: Room, seat: int | None, lang: str, changed: asyncio.Event
) -> None:
    since = None
    while True:
        changed.clear()
        frame, since = room.frame(seat, since, lang), room.state.step
        await socket.send_json(frame)
        await changed.wait()


async def take_moves(socket: WebSocket, room: Room, seat: int | None, lang: str) -> None:
    while True:
        try:
            message = await receive(socket)
            # The seat comes from the link, never from the message.
            room.move(dr.action_from_dict(message.get("action")), by=seat, at=message.get("at"))
            continue
        except dr.IllegalAction as error:
            code, text = str(error.code), dr.describe(error, lang=lang, rules=room.state.rules)
        except ValueError as error:
            code, text = "malformed", str(error)
        except sqlite3.Error:
            code, text = "not_stored", "the move could not be stored, so it was not made"
        await socket.send_json({"type": "refused", "code": code, "text": text})


def make_app(store: Store, pace: float) -> FastAPI:
    app = FastAPI(openapi_url=None)
    rooms: dict[int, Room] = {}

    @app.post("/games")
    async def create(request: Request) -> list[dict[str, Any]]:
        body = b""
        async for chunk in request.stream():
            if len(body := body + chunk) > LONGEST_MESSAGE:
                raise HTTPException(413, f"a request can have at most {LONGEST_MESSAGE} bytes")
        try:
            wanted = NewGame.model_validate_json(body)
        except ValidationError as error:
            first = error.errors()[0]
            raise HTTPException(
                422, f"{'.'.join(map(str, first['loc']))}: {first['msg']}"
            ) from None
        seats = [Seat(seat.name, seat.bot) for seat in wanted.seats]
        try:
            # No seed: a game then draws 128 secret bits.
            tokens = store.create(dr.new_game(len(seats), rules=DECKS[wanted.deck]), seats)
        except sqlite3.Error:
            raise HTTPException(503, "the game could not be stored; try again") from None
        return [
            {"name": None if seat is None else seats[seat].name, "token": token}
            for seat, token in tokens.items()
        ]

    @app.websocket("/table")
    async def table(socket: WebSocket) -> None:
        await socket.accept()
        with suppress(WebSocketDisconnect):
            try:
                hello = await asyncio.wait_for(receive(socket), timeout=30)
            except (ValueError, TimeoutError):
                hello = {}
            try:
                if found := store.find(str(hello.get("token"))):
                    await sit(socket, *found, lang="it" if hello.get("lang") == "it" else "en")
                await socket.close(NO_SEAT)
            except sqlite3.Error:
                await socket.close(TRY_AGAIN)
            except dr.FormatError as error:
                logging.error("a stored game cannot be opened: %s", error)
                await socket.close(DAMAGED)  # The error can name cards, so it stays here.

    async def sit(socket: WebSocket, game: int, seat: int | None, lang: str) -> None:
        if game not in rooms:
            rooms[game] = Room(store, game, pace)
        room, changed = rooms[game], asyncio.Event()
        room.listeners.add(changed)
        sender = asyncio.create_task(send_frames(socket, room, seat, lang, changed))
        taker = asyncio.create_task(take_moves(socket, room, seat, lang))
        try:
            # Whichever fails first ends the connection, with its error.
            await asyncio.gather(sender, taker)
        finally:
            sender.cancel()
            taker.cancel()
            room.listeners.remove(changed)
            if not room.listeners:
                rooms.pop(game).bots.cancel()

    app.mount("/", StaticFiles(directory=Path(__file__).parent / "static", html=True))
    return app
