"""`dragonrules play`: a match in the terminal, which is saved after every move."""

from __future__ import annotations

import argparse
import re
import shlex
import subprocess
import sys
from typing import Final

import dragonrules as dr
from dragonrules._model.limits import MAX_PLAYERS
from dragonrules.cli.failures import BadCall, BadFile, blaming
from dragonrules.cli.reading import RULES_HELP, read_rules, stored_game
from dragonrules.cli.save_file import SaveFile
from dragonrules.cli.words import say

HELP: Final = "play in the terminal, against bots or friends"
EXAMPLES: Final = [
    "play",
    "play --new --players 4 --level hard --lang it",
    "play --new --name Ada --name Bea",
    "play --rules my-rules.toml --save trial.json",
]

_DEFAULT_PLAYERS: Final = 3
_DEFAULT_SAVE: Final = "dragons-save.json"
# How every file that `play` has written begins.
_HEADER: Final = b'{"format":"dragonrules'


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--players",
        type=int,
        choices=range(2, 9),
        metavar="N",
        help=f"2 to 8, people and bots (default: {_DEFAULT_PLAYERS}, or one for each name)",
    )
    parser.add_argument(
        "--level", choices=("easy", "normal", "hard"), help="of the bots (default: normal)"
    )
    parser.add_argument(
        "--name",
        action="append",
        default=[],
        help="what to call you; repeat it for each person at this terminal",
    )
    parser.add_argument("--rules", help=RULES_HELP)
    parser.add_argument("--seed", type=int, help="deal a new game the same way each time")
    parser.add_argument(
        "--save",
        default=_DEFAULT_SAVE,
        metavar="FILE",
        help="where the game is saved, and resumed from (default: %(default)s)",
    )
    parser.add_argument("--new", action="store_true", help="start anew, and set a saved game aside")


def run(options: argparse.Namespace) -> int:
    from dragonrules.cli.terminal import Terminal

    if "-" in (options.rules, options.save):
        raise BadCall("the game itself uses standard input and output, so name a file, not -")
    file, lang = SaveFile(options.save), options.lang
    try:
        match = _start(file, options)
    except dr.RulesError as error:  # A name cannot be used.
        raise BadCall(str(error)) from None
    terminal = Terminal(match, lang)
    try:
        while True:
            taken = file.name
            if file.write(match.to_json().encode()):
                terminal.warn(say(lang, "play.taken", taken=taken, file=file.name))
            if match.is_over:
                break
            match = terminal.decide(match) if match.bot_to_act is None else match.move_bot()
        terminal.finish(match)
    except (KeyboardInterrupt, EOFError):
        terminal.hide_cards()
    if match.is_over:
        print(say(lang, "play.over", file=file.name, command=_command("show", file.name)))
    else:
        flags = [f"--save={file.name}"] * (file.name != _DEFAULT_SAVE)
        command = _command("play", *flags, *[f"--lang={lang}"] * (lang != "en"))
        print("\n" + say(lang, "play.saved", file=file.name, command=command))
    return 0


def _command(*arguments: str) -> str:
    join = subprocess.list2cmdline if sys.platform == "win32" else shlex.join
    return join(["dragonrules", *arguments])


def _start(file: SaveFile, options: argparse.Namespace) -> dr.Match:
    """The saved game if it is still going on. Otherwise that is set aside, and one is dealt."""
    rules = read_rules(options.rules) if options.rules else None
    saved = _load(file, options)
    if saved is not None and not options.new:
        fits = _fits(saved, rules, options)
        if not saved.is_over and not fits:
            raise BadFile(f"{file.name} holds another game: add --new, or --save another file")
        if not saved.is_over:
            print(say(options.lang, "play.resumed", file=file.name))
            return _reseated(saved, options)
        if fits and saved.can_rematch and options.seed is None:
            return _set_aside(file, _reseated(saved, options).rematch(), options.lang)
    people = len(options.name)
    players = options.players or (people if people > 1 else _DEFAULT_PLAYERS)
    names, bots = _seats(players, options)
    with blaming(options.rules or "standard"):
        dr.new_game(players, rules=rules or dr.STANDARD)
    match = dr.new_match(names, bots=bots, seed=options.seed, rules=rules or dr.STANDARD)
    return _set_aside(file, match, options.lang)


def _seats(players: int, options: argparse.Namespace) -> tuple[list[str], dict[int, dr.Level]]:
    """The names of a new match, and its bots."""
    names = options.name or [say(options.lang, "play.name")]
    if not len(names) <= players <= MAX_PLAYERS:
        raise BadCall(
            f"{len(names)} names need as many players, and there can be {MAX_PLAYERS} at most"
        )
    level: dr.Level = options.level or "normal"
    bots = dict.fromkeys(range(len(names), players), level)
    return [*names, *(f"Bot {number + 1}" for number in range(len(bots)))], bots


def _reseated(match: dr.Match, options: argparse.Namespace) -> dr.Match:
    """The saved match, with any names and level that are asked for now."""
    people = [seat for seat in range(len(match.names)) if seat not in match.bots]
    for seat, name in zip(people, options.name, strict=False):
        match = match.with_seat(seat, name=name)
    for seat in match.bots:
        match = match.with_seat(seat, bot=options.level)
    return match


def _fits(saved: dr.Match, rules: dr.Rules | None, options: argparse.Namespace) -> bool:
    """Whether the options could have dealt this match. It may have added a turn limit."""
    own, people = saved.state.rules, len(saved.names) - len(saved.bots)
    same_rules = (
        rules is None or rules.replace(turn_limit=rules.turn_limit or own.turn_limit) == own
    )
    return (
        same_rules
        and options.players in (None, len(saved.names))
        and len(options.name) in (0, people)
    )


def _set_aside(file: SaveFile, match: dr.Match, lang: str) -> dr.Match:
    if file.held:
        print(say(lang, "play.set_aside", file=file.set_aside()))
    return match


def _load(file: SaveFile, options: argparse.Namespace) -> dr.Match | None:
    """The match in the file, or `None` if there is none or it is damaged."""
    try:
        found = stored_game(file.held) if file.held else None
    except dr.FormatError as error:
        signs = re.sub(rb"[\s\0]", b"", file.held)
        if b'"format":"dragonrules' not in signs and not _HEADER.startswith(signs or b"?"):
            reason = "it is not a saved game, so it was left as it is; --save another file"
            raise BadFile(f"{file.name}: {reason}") from error
        print(say(options.lang, "play.damaged", file=file.name, reason=error))
        return None
    if isinstance(found, dr.State):
        names, bots = _seats(len(found.players), options)
        return dr.Match(found, names, bots=bots, seed=options.seed)
    return found
