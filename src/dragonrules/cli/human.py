"""The human side of `dragonrules play`: what is printed, and what may be typed. It needs rich.

Like a bot, it is given only views and its own seat's events, so it cannot show a secret.
"""

from collections.abc import Sequence
from typing import Final, Literal

from rich.columns import Columns
from rich.console import Console
from rich.rule import Rule
from rich.text import Text

import dragonrules as dr
from dragonrules.bots import SearchBot
from dragonrules.cli.words import say

_HIGHLIGHTED: Final = (
    dr.TrapSprung,
    dr.EggHatched,
    dr.EggStolen,
    dr.EggBroken,
    dr.EggResisted,
    dr.HostStolen,
    dr.DragonScared,
)
_HINTS: Final = 3

# A line of the menu is a label and its actions: a card has one action for each of its targets.
Menu = list[tuple[str, Sequence[dr.Action]]]
Decision = dr.Action | Literal["undo"]


class _Console(Console):
    def on_broken_pipe(self) -> None:
        """Leave it to `main`, where rich would exit with the status of a bad file."""
        raise BrokenPipeError


def _card_to_explain(view: dr.View, event: dr.Event) -> str | None:
    """The trap or the special egg that an attack has just found, whose text says what follows."""
    if isinstance(event, dr.TrapSprung | dr.EggResisted):
        return event.card
    if isinstance(event, dr.EggStolen | dr.EggBroken) and view.rules.card(event.card).effects:
        return event.card
    return None


class HumanPlayer:
    """The person at the keyboard."""

    def __init__(self, names: list[str], lang: str, seed: int | None) -> None:
        self.names, self.lang, self.seed = names, lang, seed
        # With these off, a name such as "[red]" is printed as it is.
        self.console = _Console(markup=False, emoji=False, highlight=False)
        self.shown: dr.View | None = None

    def new_adviser(self) -> SearchBot:
        """Replace the bot that gives hints. The caller tells it the events."""
        self.adviser = SearchBot(self.seed)
        return self.adviser

    def notify(self, key: str) -> None:
        self.console.print(say(self.lang, key), style="yellow")

    def tell(self, view: dr.View, events: Sequence[dr.Event]) -> None:
        for event in events:
            if isinstance(event, dr.TurnStarted | dr.TurnSkipped | dr.GameEnded):
                self.console.print("\n" + self._sentence(view, event), style="bold yellow")
            else:
                style = "bold magenta" if isinstance(event, _HIGHLIGHTED) else ""
                self.console.print(self._sentence(view, event), style=style)
            if card := _card_to_explain(view, event):
                self.console.print(f'  "{self._sentence(view, card)}"', style="italic")

    def show(self, view: dr.View) -> None:
        table = Text(dr.render_text(view, names=self.names, lang=self.lang))
        table.highlight_regex(r"(?m)^> .*", "bold green")
        self.console.print(Rule(style="green"), table, Rule(style="green"))
        self.shown = view

    def decide(self, view: dr.View) -> Decision:
        """Ask until there is an answer. To quit is an `EOFError`, like the end of the input."""
        if view != self.shown:
            self.show(view)
        while (decision := self._ask(view, self._menu(view))) is None:
            pass
        return decision

    def _sentence(self, view: dr.View, x: dr.Event | dr.IllegalAction | str) -> str:
        return dr.describe(x, view=view, names=self.names, lang=self.lang)

    def _label(self, view: dr.View, x: dr.Action | str) -> str:
        return dr.label(x, view=view, names=self.names, lang=self.lang)

    def _menu(self, view: dr.View) -> Menu:
        """A line for each playable card, then one for each other move, such as ending the turn."""
        cards = {card: view.actions_for(card) for card in view.hand} if not view.choice else {}
        grouped = {action for actions in cards.values() for action in actions}
        others = [action for action in view.legal_actions if action not in grouped]
        return [
            (self._label(view, card if actions[1:] else actions[0]), actions)
            for card, actions in cards.items()
            if actions
        ] + self._lines(view, others)

    def _lines(self, view: dr.View, actions: Sequence[dr.Action]) -> Menu:
        return [(self._label(view, action), [action]) for action in actions]

    def _ask(self, view: dr.View, menu: Menu) -> Decision | None:
        """What the player picks or types, or `None` if they go back to the main menu."""
        lines = {str(number): line for number, line in enumerate(menu, 1)}
        items = [Text.assemble((f"{n} ", "bold cyan"), text) for n, (text, _) in lines.items()]
        self.console.print(Columns(items, (0, 4)))
        while (answer := input(say(self.lang, "play.prompt")).strip().lower()) not in lines:
            if answer == "q":
                raise EOFError
            if answer in ("undo", say(self.lang, "play.undo")):
                return "undo"
            if answer in ("hint", say(self.lang, "play.hint")):
                self._hint(view)
            elif answer == "?":
                self._explain(view)
            elif action := self._typed(view, answer, len(menu)):
                return action
        actions = lines[answer][1]
        if len(actions) > 1:
            return self._ask(view, [*self._lines(view, actions), (say(self.lang, "play.back"), [])])
        return actions[0] if actions else None

    def _typed(self, view: dr.View, answer: str, lines: int) -> dr.Action | None:
        # A number alone means a line of the menu, so a mistyped one must not be read as a host.
        if "#" in answer or any(letter.isalpha() for letter in answer):
            try:
                action = dr.parse_action(answer, view, names=self.names, lang=self.lang)
            except dr.FormatError as error:
                self.console.print(str(error), style="red")
            else:
                if refusal := dr.why_not(view, action):
                    self.console.print(self._sentence(view, refusal), style="red")
                return None if refusal else action
        self.console.print(say(self.lang, "play.again", lines=lines), style="red")
        return None

    def _hint(self, view: dr.View) -> None:
        self.console.print(say(self.lang, "play.chances"))
        for action, chance in self.adviser.rank(view)[:_HINTS]:
            self.console.print(f"{chance:5.0%}  {self._label(view, action)}")

    def _explain(self, view: dr.View) -> None:
        self.console.print(say(self.lang, "play.goal", dragons=view.rules.dragons_to_win))
        self.console.print(say(self.lang, "play.help"))
        for card in dict.fromkeys([*view.hand, *view.discard[-1:]]):
            refusal = dr.why_not(view, card) if card in view.hand else None
            why = "\n  " + self._sentence(view, refusal) if refusal else ""
            name, text = self._label(view, card), self._sentence(view, card)
            self.console.print(Text.assemble((name, "bold"), ": ", text, (why, "red")))
