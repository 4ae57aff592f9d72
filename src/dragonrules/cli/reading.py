"""Reading the rules files, records and saves that the command line names."""

import re
import sys
from contextlib import nullcontext
from pathlib import Path
from typing import Final, Literal, NamedTuple

import dragonrules as dr
from dragonrules._model.decks import BUILT_IN
from dragonrules.cli.failures import BadFile, blaming

RULES_HELP: Final = f"a rules file, or a built-in deck: {' or '.join(BUILT_IN)}"
# More than the longest save that `dumps` writes. It keeps a wrong file from filling the memory.
_MOST_BYTES: Final = 250_000_000

Format = Literal["rules", "record", "save", "match"]


class Game(NamedTuple):
    """What a record, a save or a stored match holds. A save has no names."""

    format: Format
    state: dr.State
    names: tuple[str, ...] | None


def display_name(name: str) -> str:
    """What to call an input in a message."""
    return "<stdin>" if name == "-" else name


def read_rules(name: str) -> dr.Rules:
    """The rule set of a file or of a built-in deck."""
    found = read(name)
    if isinstance(found, Game):
        raise BadFile(f"{display_name(name)}: it is a game's {found.format}, not a rules file")
    return found


def read_game(name: str) -> Game:
    """The game of a record or a save."""
    found = read(name)
    if isinstance(found, dr.Rules):
        raise BadFile(f"{display_name(name)}: it is a rule set, not a game's record or save")
    return found


def read(name: str) -> dr.Rules | Game:
    """Whatever the file holds, judged by its contents. `-` is standard input."""
    with blaming(display_name(name)):
        is_file = name != "-" and Path(name).is_file()
        if name in BUILT_IN and not is_file:
            return BUILT_IN[name]
        data = read_bytes(name)
        try:
            match _format_of(name, data):
                case "save":
                    found = stored_game(data)
                    if isinstance(found, dr.State):
                        return Game("save", found, None)
                    return Game("match", found.state, found.names)
                case "record":
                    return Game("record", *dr.parse_record(data))
        except dr.FormatError:
            real = Path(name).resolve()
            if is_file and not real.is_relative_to(Path(name).parent.resolve()):
                reason = f"it is a link to a bad file outside the folder; check {real} itself"
                raise BadFile(f"{name}: {reason}") from None
            raise
        try:
            # Only `load_rules` follows `extends` to another file, but a pipe cannot be read twice.
            return dr.load_rules(name) if is_file else dr.parse_rules(data)
        except dr.RulesError as error:
            # There is a line for each fault. It starts with the path, or else with "rules file".
            message = re.sub("(?m)^rules file(?=: )", lambda _: display_name(name), str(error))
            raise BadFile(message) from error


def stored_game(data: bytes) -> "dr.State | dr.Match":
    """The save or the stored match that the JSON text holds."""
    is_match = re.search(rb'"format"\s*:\s*"dragonrules-match"', data.replace(b"\0", b""))
    return dr.Match.from_json(data) if is_match else dr.loads(data)


def read_bytes(name: str) -> bytes:
    """The contents of a file, or of standard input."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else Path(name).open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except FileNotFoundError:
        decks = "" if Path(name).suffix else f"; the built-in decks are {' and '.join(BUILT_IN)}"
        raise BadFile(f"{name}: there is no such file{decks}") from None
    if not data:
        raise BadFile(f"{display_name(name)}: it is empty")
    if len(data) > _MOST_BYTES:
        raise BadFile(f"{display_name(name)}: it is larger than the limit of {_MOST_BYTES:,} bytes")
    return data


def _format_of(name: str, data: bytes) -> Format:
    """A save is JSON. A record is TOML with keys that no rules file has.

    The library decodes the text. The signs that matter here are ASCII in every encoding that it
    reads, once the zero bytes of UTF-16 and any byte order mark are dropped.
    """
    signs = data.translate(None, bytes([0, *range(128, 256)]))
    if re.match(rb"\s*\{(?!\\rtf)", signs) or name.endswith(".json"):
        return "save"
    is_record = re.search(rb"""(?i)(^|[\r\n])[ \t"']*(format|actions)[ \t"']*=""", signs)
    return "record" if is_record else "rules"
