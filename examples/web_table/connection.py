"""One WebSocket connection: it logs in with a token, gets screens, and sends moves."""

import asyncio
import json
import sqlite3
from contextlib import suppress
from functools import partial

from fastapi import WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.websockets import WebSocketState

import dragonrules as dr

from .feed import Feed, Message, NotOffered
from .room import Guest, Room, Rooms

LONGEST_MESSAGE = 4096
NO_SEAT, DAMAGED, TRY_AGAIN = 4404, 4500, 1013  # WebSocket close codes.


async def serve(socket: WebSocket, rooms: Rooms) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await asyncio.wait_for(receive(socket), timeout=30)
        except (ValueError, TimeoutError):
            hello = {}
        try:
            if found := await run_in_threadpool(rooms.store.find, str(hello.get("token"))):
                await sit(socket, rooms, *found, hello)
            else:
                await socket.close(NO_SEAT)
        except sqlite3.Error:
            await socket.close(TRY_AGAIN)
        except dr.FormatError:
            await socket.close(DAMAGED)  # The cause can name cards, so only the log has it.


async def receive(socket: WebSocket) -> Message:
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


async def sit(socket: WebSocket, rooms: Rooms, game: int, seat: int | None, hello: Message) -> None:
    changed = asyncio.Event()
    guest = Guest(seat, partial(asyncio.get_running_loop().call_soon_threadsafe, changed.set))
    try:
        room = await run_in_threadpool(rooms.enter, game, guest)
        feed = Feed(
            seat,
            [each.name for each in room.seats],
            "it" if hello.get("lang") == "it" else "en",
            hints=sum(not each.bot for each in room.seats) == 1,
        )
        async with asyncio.TaskGroup() as tasks:
            sender = tasks.create_task(send(socket, room, feed, changed, hello.get("version")))
            # This returns only between messages, so the room stays open while a move is stored.
            with suppress(WebSocketDisconnect):
                await listen(socket, room, feed)
            sender.cancel()
    finally:
        rooms.leave(game, guest)


async def send(
    socket: WebSocket, room: Room, feed: Feed, changed: asyncio.Event, version: object
) -> None:
    """Send the table whenever it changes. A slow reader catches up in one message."""
    with suppress(WebSocketDisconnect):
        while await changed.wait():
            changed.clear()
            state, company = room.look()
            if version == 2:
                await socket.send_json(await run_in_threadpool(feed.table, state) | company)
            elif state is not feed.told:
                await socket.send_json(version_1(await run_in_threadpool(feed.table, state), room))


def version_1(table: Message, room: Room) -> Message:
    """The table for a client that names no version."""
    cards = table["cards"].items()
    return {key: table[key] for key in ("type", "view", "status", "since")} | {
        "seats": [seat._asdict() for seat in room.seats],
        "labels": [action["label"] for action in table["actions"]],
        "cards": {kind: {"name": card["name"], "text": card["text"]} for kind, card in cards},
        "greyed": {kind: card["why_not"]["text"] for kind, card in cards if card["why_not"]},
        "events": [{"event": each["event"], "text": each["text"]} for each in table["events"]],
    }


async def listen(socket: WebSocket, room: Room, feed: Feed) -> None:
    while socket.application_state is WebSocketState.CONNECTED:
        try:
            answer = await run_in_threadpool(handle, room, feed, await receive(socket))
        except ValueError as error:
            answer = feed.refusal(room.state, error)
        except sqlite3.Error:
            answer = feed.refused("not_stored")
        if answer and socket.application_state is WebSocketState.CONNECTED:
            await socket.send_json(answer)


def handle(room: Room, feed: Feed, message: Message) -> Message | None:
    """Do what a message asks. The answer, if there is one, is for its sender alone."""
    match message.get("ask"):
        case None | "undo":
            room.move(partial(feed.play, message=message), feed.seat)
        case "back":
            room.welcome(feed.seat)
        case "again":
            if not room.state.is_over:
                raise NotOffered
            deal = dr.new_game(len(room.seats), rules=room.state.rules)
            token = room.store.rematch(room.game, feed.seat, deal, room.seats)
            return {"type": "again", "token": token}
        case _:
            return feed.answer(room.state, message)
    return None
