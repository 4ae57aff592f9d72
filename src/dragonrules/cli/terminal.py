"""The people's side of `dragonrules play`: what is printed and typed. It needs rich."""

import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Final

from rich.columns import Columns
from rich.console import Console, Group, RenderableType
from rich.padding import Padding
from rich.rule import Rule
from rich.text import Text

import dragonrules as dr
from dragonrules.cli.words import LANGUAGES, WORDS, say

_ATTACKS: Final = (dr.TrapSprung, dr.EggStolen, dr.EggBroken, dr.EggResisted)
_HIGHLIGHTED: Final = (*_ATTACKS, dr.EggHatched, dr.HostStolen, dr.DragonScared)
# A resumed game repeats this many lines, which by judgement is enough to recall it.
_RECAP: Final = 12
# This clears the screen, and all that has scrolled off it.
_CLEAR: Final = "\x1b[H\x1b[2J\x1b[3J"
_COMMANDS: Final = ("quit", "help", "rules", "hint", "undo")

# A line of the menu is a label and its moves: a card has one move for each of its targets.
Menu = list[tuple[str, Sequence[dr.Move]]]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leave it to `main`, where rich would exit with the status of a bad file."""
        raise BrokenPipeError


class Terminal:
    """The screen and the keyboard, which one person has at a time. To quit is an `EOFError`."""

    def __init__(self, match: dr.Match, lang: str) -> None:
        with suppress(ImportError):
            import readline  # noqa: F401 (with it, `input` knows the arrow keys)
        # With these off, a name such as "[red]" is printed as it is.
        self.console = _Console(markup=False, emoji=False, highlight=False)
        self.lang = lang
        people = [seat for seat in range(len(match.names)) if seat not in match.bots]
        self.is_shared = len(people) > 1
        self.seat = people[0] if len(people) == 1 else None
        # How many lines of the log each reader has seen.
        self.seen = {seat: max(0, len(match.log(seat)) - _RECAP) for seat in (*people, None)}
        screen = match.screen(None, lang=lang)
        self.names, self.rules = screen["names"], screen["help"]
        goal = self.rules[0]
        self.unread: list[RenderableType] = [Text(f"{goal} {say(lang, 'play.welcome')}", "bold")]

    def warn(self, text: str) -> None:
        """Show this with the next table."""
        self.unread.append(Text(text, "yellow"))

    def hide_cards(self) -> None:
        """Clear a screen that several people share."""
        if self.is_shared and self.console.is_terminal:
            self.console.clear()
            self.console.file.write(_CLEAR * (not self.console.legacy_windows))

    def decide(self, match: dr.Match) -> dr.Match:
        """The match after the move or the undo of the person who is to act."""
        view = match.view(seat := match.to_act)
        if (
            view.choice
            and view.choice.kind == "take"
            and dr.HIDDEN in view.players[view.choice.source].hand
        ):
            return match.apply(seat, view.legal_actions[0])  # Every position is the same (D9).
        if seat != self.seat:
            self.hide_cards()
            self.seat = seat
            input(say(self.lang, "play.pass_on", name=self.names[seat or 0]))
        menu = self._menu(match, view)
        self._show(match, view, _listed(menu))
        while True:
            try:
                if (after := self._ask(match, view, menu)) is not None:
                    return after
            except dr.IllegalAction as error:
                self.console.print(self._words(match, view, error), style="red")
            except dr.FormatError as error:
                self.console.print(str(error), style="red")

    def finish(self, match: dr.Match) -> None:
        """Tell how the game ended."""
        if self.is_shared:
            self.hide_cards()
            self.seen[None] = min(seen for seat, seen in self.seen.items() if seat is not None)
        score = [f"{name} {wins}" for name, wins in zip(match.names, match.score, strict=True)]
        wins = Text(say(self.lang, "play.score", score=", ".join(score)) if match.game else "")
        self._show(match, match.view(None if self.is_shared else self.seat), wins)

    def _show(self, match: dr.Match, view: dr.View, below: RenderableType) -> None:
        """Print the news and the table. In a terminal, wait rather than let news scroll away."""
        console, table = self.console, Group(self._table(match, view), below)
        can_wait = console.is_terminal and sys.stdin.isatty()
        parts, self.unread, used = [*self.unread, *self._news(match, view), table], [], 0
        for part in parts:
            height = len(console.render_lines(part))
            if can_wait and used and used + height >= console.height:
                input(say(self.lang, "play.more"))
                used = 0
            console.print(part)
            used += height

    def _news(self, match: dr.Match, view: dr.View) -> list[Text]:
        """The lines of the log that this reader has not seen, in a paragraph for each turn."""
        log, turns = match.log(view.seat, lang=self.lang), [Text()]
        # An undo makes the log shorter, and ends it with a notice.
        start = min(self.seen[view.seat], len(log) - 1 if log and log[-1].notice else len(log))
        self.seen[view.seat] = len(log)
        for line in log[start:]:
            event = line.event
            if opens := isinstance(event, dr.TurnStarted | dr.TurnSkipped | dr.GameEnded):
                turns.append(Text())
            style = "bold yellow" if opens else "bold magenta" * isinstance(event, _HIGHLIGHTED)
            turns[-1].append(line.text + " ", style)
            # The text of a trap or a special egg says what follows from the attack.
            if isinstance(event, _ATTACKS) and event.card != "egg":
                turns[-1].append(f'"{self._words(match, view, event.card)}" ', "italic")
        return [turn for turn in turns if turn]

    def _table(self, match: dr.Match, view: dr.View) -> Group:
        """The table, with the hosts side by side, so that the news fits above it."""
        text = dr.render_text(view, names=match.names, lang=self.lang)
        parts: list[RenderableType] = [Rule(style="green")]
        for line in filter(None, text.splitlines()):
            if not line.startswith("    #"):
                parts.append(Text(line, "bold green" * line.startswith(">")))
            elif isinstance(row := getattr(parts[-1], "renderable", None), Columns):
                row.add_renderable(Text(line.strip()))
            else:
                parts.append(
                    Padding(Columns([Text(line.strip())], (0, 3)), (0, 0, 0, 4), expand=False)
                )
        return Group(*parts, Rule(style="green"))

    def _menu(self, match: dr.Match, view: dr.View) -> Menu:
        """First the moves that need no card, which so keep their numbers, and then each card."""
        moves = match.moves(view.seat, lang=self.lang)
        if view.choice:
            return [(move.label, [move]) for move in moves]
        menu: Menu = [(move.label, [move]) for move in reversed(moves) if move.card is None]
        for card in dict.fromkeys(move.card for move in moves if move.card):
            own = [move for move in moves if move.card == card]
            menu.append(
                (dr.label(card, view=view, lang=self.lang) if own[1:] else own[0].label, own)
            )
        return menu

    def _ask(self, match: dr.Match, view: dr.View, menu: Menu) -> dr.Match | None:
        """The match after what the player picks or types, or `None` to ask again.

        Picking a card that has several targets replaces the lines of `menu` with those.
        """
        answer = input(say(self.lang, "play.prompt")).strip().lower()
        if answer in (lines := {str(number): line for number, line in enumerate(menu, 1)}):
            moves = lines[answer][1]
            if len(moves) == 1:
                return self._send(match, action=moves[0].action)
            targets: Menu = [
                *((move.label, [move]) for move in moves),
                (say(self.lang, "play.back"), []),
            ]
            menu[:] = targets if moves else self._menu(match, view)
            self.console.print(_listed(menu))
            return None
        for command in _COMMANDS:
            if any(answer in words[f"play.{command}"].split() for words in WORDS.values()):
                return self._obey(match, view, command)
        # A number alone means a line of the menu, so a mistyped one must not be read as a host.
        if "#" not in answer and not any(letter.isalpha() for letter in answer):
            self.console.print(say(self.lang, "play.again", lines=len(menu)), style="red")
            return None
        action = dr.parse_action(answer, view, names=match.names, lang=self.lang)
        # Where the rules take a misplayed card, a typo must not cost it.
        if refusal := dr.why_not(view, action):
            raise refusal
        return self._send(match, action=action)

    def _obey(self, match: dr.Match, view: dr.View, command: str) -> dr.Match | None:
        if command == "quit":
            raise EOFError
        if command == "rules":
            self.console.print(*self.rules, sep="\n")
        elif command == "help":
            self.console.print(say(self.lang, "play.commands"))
            for card in dict.fromkeys([*view.hand, *view.discard[-1:]]):
                refusal = dr.why_not(view, card) if card in view.hand else None
                why = " " + self._words(match, view, refusal) if refusal else ""
                name, text = (
                    dr.label(card, view=view, lang=self.lang),
                    self._words(match, view, card),
                )
                self.console.print(Text.assemble((name, "bold"), ": ", text, (why, "red")))
        else:
            return self._send(match, ask=command)
        return None

    def _send(self, match: dr.Match, **message: object) -> dr.Match | None:
        """Act by a message, since its reply is in the player's language."""
        after, reply = match.receive(
            match.to_act, {"cursor": match.cursor, **message}, lang=self.lang
        )
        if reply and reply["type"] == "hint":
            hint = LANGUAGES[self.lang].phrases["ui.suggest"]
            self.console.print(
                hint.format(move=reply["label"], percent=round(100 * reply["chance"]))
            )
        elif reply and reply["type"] == "refused":
            self.console.print(reply["text"], style="red")
        return None if reply else after

    def _words(self, match: dr.Match, view: dr.View, x: dr.IllegalAction | str) -> str:
        return dr.describe(x, view=view, names=match.names, lang=self.lang)


def _listed(menu: Menu) -> Columns:
    items = [Text.assemble((f"{n} ", "bold cyan"), text) for n, (text, _) in enumerate(menu, 1)]
    return Columns(items, (0, 4))
