"""A game by typed messages, as in a chat room: `python examples/chat.py --help`.

Each line of input, such as `Red: break egg 8`, is a private message to the game. Each answer is
marked with who gets it. To use a real chat service, keep `Chat` and replace `main`.
"""

import argparse
import json
import queue
import re
import sqlite3
import sys
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from io import TextIOWrapper
from pathlib import Path
from typing import NamedTuple

import dragonrules as dr
from dragonrules.bots import SearchBot

NAME = r"\w[\w.-]{0,31}"
HELP = """\
Red: /start Blue Green   begin a game with these opponents
Red: break egg 8         make a move, in your own words
Red: /press 12 end       press the button [12 end]
Red: /look               see the table, and take your seat back from a bot
Red: /cards              read what the cards in your hand do"""
SCHEMA = """CREATE TABLE IF NOT EXISTS games (
    room TEXT PRIMARY KEY, save TEXT, names TEXT, absent TEXT, deadline REAL)"""


class Button(NamedTuple):
    label: str
    payload: str


class Message(NamedTuple):
    """For one player, or with `to=None` for the whole room."""

    to: str | None
    text: str
    buttons: tuple[Button, ...] = ()


@dataclass
class Game:
    """A row of the database."""

    state: dr.State
    names: list[str]
    absent: list[int] = field(default_factory=list)
    deadline: float = 0


@dataclass(frozen=True)
class Chat:
    """The handlers. They keep nothing between calls, so any process can take any message."""

    database: Path
    rules: dr.Rules = dr.STANDARD
    patience: float = 120

    def on_message(self, room: str, sender: str, text: str, now: float) -> list[Message]:
        """The answers to a message. The game is on disk before anybody gets one."""
        command, _, rest = text.strip().partition(" ")
        with self.transaction() as db:
            game = load(db, room)
            if command == "/start":
                if game and not game.state.is_over:
                    return [Message(sender, "A game is under way here.")]
                try:
                    game = self.new_game([sender, *rest.split()])
                except ValueError as error:
                    return [Message(sender, str(error))]
                game.deadline = now + self.patience
                answers = announce(game, None)
            elif game is None:
                return [Message(sender, HELP)]
            else:
                answers = self.welcome_back(game, sender, now)
                answers += self.answer(game, sender, command, rest, now)
            store(db, room, game)
        return answers

    def on_tick(self, room: str, now: float) -> list[Message]:
        """The clock: hand a late player's seat to a bot, which makes one move a tick."""
        with self.transaction() as db:
            game = load(db, room)
            if game is None or (seat := game.state.to_act) is None:
                return []
            answers = []
            if seat not in game.absent:
                if now < game.deadline:
                    return []
                game.absent.append(seat)
                answers.append(Message(None, f"A bot plays for {game.names[seat]}, who is away."))
            bot = SearchBot(iterations=100)
            bot.observe(dr.events(game.state, seat))  # All that it remembers is in the events.
            answers += self.move(game, seat, bot(dr.view(game.state, seat)), game.state.step, now)
            store(db, room, game)
        return answers

    @contextmanager
    def transaction(self) -> Iterator[sqlite3.Connection]:
        """One handler at a time, so that two never start from the same state."""
        with closing(sqlite3.connect(self.database, timeout=30)) as db, db:
            db.execute("BEGIN IMMEDIATE")
            db.execute(SCHEMA)
            yield db

    def new_game(self, names: list[str]) -> Game:
        if len(set(names)) < len(names) or not all(re.fullmatch(NAME, name) for name in names):
            raise ValueError("Name each opponent once, as in: /start Blue Green")
        # Without a limit, a table that everybody has left could go on for ever.
        rules = self.rules.replace(turn_limit=self.rules.turn_limit or 500)
        return Game(dr.new_game(len(names), rules=rules), names)

    def welcome_back(self, game: Game, sender: str, now: float) -> list[Message]:
        seat = seat_of(game, sender)
        if seat is None or seat not in game.absent or game.state.is_over:
            return []
        game.absent.remove(seat)
        if seat == game.state.to_act:
            game.deadline = now + self.patience
        return [Message(None, f"{sender} is back.")]

    def answer(self, game: Game, sender: str, command: str, rest: str, now: float) -> list[Message]:
        seat = seat_of(game, sender)
        view = dr.view(game.state, seat)
        if command == "/look":
            return [recap(game, sender) if view.is_over else table(game, seat, sender)]
        if command == "/cards":
            cards = dr.present(view)["cards"]
            texts = [f"{cards[k]['name']}: {cards[k]['text']}" for k in dict.fromkeys(view.hand)]
            return [Message(sender, "\n".join(texts) or "You hold no cards.")]
        try:
            if command == "/press" and (button := re.fullmatch(r"(\d{1,15}) (.+)", rest.strip())):
                return self.move(game, seat, dr.parse_action(button[2]), int(button[1]), now)
            if not command or command.startswith("/"):
                return [Message(sender, HELP)]
            action = dr.parse_action(f"{command} {rest}".strip(), view, names=game.names)
            return self.move(game, seat, action, view.step, now)
        except dr.FormatError as error:
            return [Message(sender, str(error))]
        except dr.IllegalAction as error:
            return [Message(sender, dr.describe(error, view=view, names=game.names))]

    def move(
        self, game: Game, seat: int | None, action: dr.Action, at: int, now: float
    ) -> list[Message]:
        before, game.state = game.state, dr.apply(game.state, action, by=seat, at=at)
        if not isinstance(action, dr.Resign) or game.state.to_act != before.to_act:
            game.deadline = now + self.patience
        return announce(game, before.step)


def load(db: sqlite3.Connection, room: str) -> Game | None:
    row = db.execute("SELECT * FROM games WHERE room = ?", (room,)).fetchone()
    if row is None:
        return None
    _, save, names, absent, deadline = row
    return Game(dr.loads(save), json.loads(names), json.loads(absent), deadline)


def store(db: sqlite3.Connection, room: str, game: Game) -> None:
    row = room, dr.dumps(game.state), json.dumps(game.names), json.dumps(game.absent), game.deadline
    db.execute("REPLACE INTO games VALUES (?, ?, ?, ?, ?)", row)


def seat_of(game: Game, name: str) -> int | None:
    """Anybody else in the room is a spectator."""
    return game.names.index(name) if name in game.names else None


def announce(game: Game, since: int | None) -> list[Message]:
    """Tell the room what happened, each player their secrets, and the next one their moves."""
    state, names = game.state, game.names
    public = dr.events(state, None, since=since)
    messages = [Message(None, story(game, None, public))]
    for seat, name in enumerate(names):
        seen = dr.events(state, seat, since=since)
        secrets = tuple(own for own, told in zip(seen, public, strict=True) if own != told)
        if secrets and seat not in game.absent:
            messages.append(Message(name, story(game, seat, secrets)))
    if state.to_act is None:
        messages.append(recap(game, None))
    elif state.to_act not in game.absent:
        messages.append(table(game, state.to_act, names[state.to_act]))
    return messages


def story(game: Game, seat: int | None, events: tuple[dr.Event, ...]) -> str:
    view = dr.view(game.state, seat)
    return "\n".join(dr.describe(event, view=view, names=game.names) for event in events)


def table(game: Game, seat: int | None, to: str) -> Message:
    """A button carries its step, so one from an old message is refused as stale."""
    view = dr.view(game.state, seat)
    moves = dr.present(view, names=game.names)["actions"]
    buttons = tuple(Button(move["label"], f"{view.step} {move['notation']}") for move in moves)
    return Message(to, dr.render_text(view, names=game.names), buttons)


def recap(game: Game, to: str | None) -> Message:
    """Both parts hold every secret, so they wait for the end."""
    cards = dr.render_text(dr.reveal(game.state), names=game.names)
    return Message(to, f"{cards}\n\n{dr.format_record(game.state, names=game.names)}")


def show(messages: list[Message]) -> None:
    for to, text, buttons in messages:
        lines = [*text.splitlines(), *(f"[{payload}] {label}" for label, payload in buttons)]
        print(f"To {to or 'the room'}:", *lines, sep="\n    ", flush=True)


def lines_and_ticks() -> Iterator[str]:
    """The lines of input, and an empty one after each second without any."""
    lines: queue.Queue[str | None] = queue.Queue()

    def read() -> None:
        # Unbuffered, since Python cannot exit while a thread holds the lock of a buffer.
        with open(sys.stdin.fileno(), "rb", buffering=0, closefd=False) as keyboard:
            for line in keyboard:
                lines.put(line.decode(sys.stdin.encoding, "replace").lstrip("\N{BOM}"))
        lines.put(None)

    threading.Thread(target=read, daemon=True).start()
    while True:
        try:
            line = lines.get(timeout=1)
        except queue.Empty:
            line = ""
        if line is None:
            return
        yield line.strip()


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, epilog=HELP, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("--db", type=Path, default=Path("dragons-chat.sqlite"))
    parser.add_argument("--room", default="lobby")
    parser.add_argument("--rules", type=Path, help="a rules file, for new games")
    parser.add_argument("--patience", type=float, default=120, help="seconds allowed for a move")
    options = parser.parse_args()
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="replace")
    try:
        rules = dr.load_rules(options.rules) if options.rules else dr.STANDARD
        chat = Chat(options.db, rules, options.patience)
        print(HELP, flush=True)
        for line in lines_and_ticks():
            if said := re.fullmatch(rf"({NAME})\s*:(.*)", line):
                show(chat.on_message(options.room, said[1], said[2], time.time()))
            elif line:
                print("Begin a line with a name and a colon, as in: Red: /look", flush=True)
            show(chat.on_tick(options.room, time.time()))
    except sqlite3.Error as error:
        sys.exit(f"{options.db}: {error}")
    except (OSError, dr.DragonRulesError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    with suppress(KeyboardInterrupt):
        main()
