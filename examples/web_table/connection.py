"""One WebSocket connection: it logs in with a token, gets screens, and sends moves."""

import asyncio
import json
import sqlite3
from contextlib import suppress

from fastapi import WebSocket, WebSocketDisconnect
from fastapi.concurrency import run_in_threadpool
from fastapi.websockets import WebSocketState

import dragonrules as dr

from .old_clients import Steps, short_table
from .room import Guest, Message, Room, Rooms

LONGEST_MESSAGE = 4096
LOGIN_SECONDS = 30
NO_SEAT, DAMAGED, TRY_AGAIN = 4404, 4500, 1013  # WebSocket close codes.


async def serve(socket: WebSocket, rooms: Rooms) -> None:
    await socket.accept()
    with suppress(WebSocketDisconnect):
        try:
            hello = await asyncio.wait_for(read(socket), LOGIN_SECONDS)
        except (ValueError, TimeoutError):
            hello = {}
        try:
            link = await run_in_threadpool(rooms.store.open_link, str(hello.get("token")))
            if not link:
                return await socket.close(NO_SEAT)
            game, seat = link
            room = await rooms.open(game)
            async with room.visit(seat) as guest:
                await Connection(socket, room, guest, hello).run()
        except sqlite3.Error:
            await socket.close(TRY_AGAIN)
        except dr.FormatError:
            await socket.close(DAMAGED)  # The cause can name cards, so only the log has it.


async def read(socket: WebSocket) -> Message:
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


class Connection:
    def __init__(self, socket: WebSocket, room: Room, guest: Guest, hello: Message) -> None:
        self.socket, self.room, self.guest, self.hello = socket, room, guest, hello
        self.lang = dr.ITALIAN if hello.get("lang") == "it" else dr.ENGLISH
        self.steps = Steps()

    async def run(self) -> None:
        async with asyncio.TaskGroup() as tasks:
            sender = tasks.create_task(self.send_screens())
            with suppress(WebSocketDisconnect):
                await self.answer_messages()
            sender.cancel()

    async def send_screens(self) -> None:
        """Send the table whenever it changes. A slow reader catches up in one message."""
        since, told = str(self.hello.get("cursor")), None
        with suppress(WebSocketDisconnect):
            while await self.guest.changed.wait():
                self.guest.changed.clear()
                state, short = self.room.match.state, self.hello.get("version") != 2
                if short and state is told:
                    continue
                screen = self.room.screen(self.guest.seat, since, self.lang.code)
                since, told = screen["cursor"], state
                self.steps.shown(screen)
                await self.socket.send_json(short_table(screen) if short else screen)

    async def answer_messages(self) -> None:
        while self.socket.application_state is WebSocketState.CONNECTED:
            try:
                reply = await self.answer(await read(self.socket))
            except ValueError as error:
                reply = {"type": "refused", "code": "malformed", "text": str(error)}
            except sqlite3.Error:
                text = self.lang.phrases["ui.not_stored"]
                reply = {"type": "refused", "code": "not_stored", "text": text}
            if reply and self.socket.application_state is WebSocketState.CONNECTED:
                await self.socket.send_json(reply)

    async def answer(self, message: Message) -> Message | None:
        room, seat = self.room, self.guest.seat
        if message.get("ask") == "again" and room.match.can_rematch:
            return {"type": "again", "token": await room.rooms.play_again(room, seat)}
        if "cursor" not in message:
            return await self.steps.receive(room, seat, message, self.lang.code)
        return await room.receive(seat, message, self.lang.code)
