"""Play against bots in the terminal: `python examples/terminal.py --help`.

The game is saved after every move, so you can leave at any moment. The same command resumes it.
"""

import argparse
import codecs
import os
import sys
from collections.abc import Callable, Iterable, Sequence
from io import TextIOWrapper
from pathlib import Path
from unicodedata import normalize

from rich.columns import Columns
from rich.console import Console
from rich.rule import Rule
from rich.text import Text

import dragonrules as dr
from dragonrules.bots import Bot, HeuristicBot, Observer, RandomBot, SearchBot

YOU = 0
BOTS: dict[str, Callable[[int | None], Bot]] = {
    "easy": RandomBot,
    "normal": HeuristicBot,
    "hard": SearchBot,
}
WORDS = {
    "en": {
        "name": "Human",
        "prompt": "Number (or a move, hint, undo, ? for help, q to save and quit): ",
        "again": "Please type a number from 1 to {0}, or a move.",
        "help": "You can type a move, such as 'haystack', 'egg 3', 'break egg 8' or 'pass'.",
        "hint": "hint",
        "chances": "Your estimated chance to win after the best moves:",
        "undo": "undo",
        "undone": "Your move is taken back.",
        "no_undo": "You can undo only a move of this turn that drew and revealed nothing.",
        "goal": "Hatch {0} dragons to win. Eggs and traps go under hosts: haystacks and dragons.",
        "back": "Back",
        "resumed": "Resuming the game in {0}. Use --new to start another.",
        "saved": "The game is saved in {0}. Run the same command to go on.",
    },
    "it": {
        "name": "Umano",
        "prompt": "Numero (o una mossa, consiglio, annulla, ? aiuto, q salva ed esce): ",
        "again": "Scrivi un numero da 1 a {0}, oppure una mossa.",
        "help": "Puoi scrivere una mossa, come 'pagliaio', 'uovo 3', 'rompi uovo 8' o 'passo'.",
        "hint": "consiglio",
        "chances": "La tua probabilità stimata di vincere dopo le mosse migliori:",
        "undo": "annulla",
        "undone": "La mossa è annullata.",
        "no_undo": "Puoi annullare solo una mossa di questo turno che non pesca né scopre nulla.",
        "goal": "Vince chi ha {0} draghi. Uova e trappole vanno nei nidi: pagliai e draghi.",
        "back": "Indietro",
        "resumed": "Riprendo la partita in {0}. Usa --new per iniziarne un'altra.",
        "saved": "La partita è salvata in {0}. Usa lo stesso comando per continuare.",
    },
}
HIGHLIGHTED = (
    dr.TrapSprung | dr.EggHatched | dr.EggStolen | dr.EggBroken | dr.HostStolen | dr.DragonScared
)
LOOK_ALIKES = {"\N{MIDDLE DOT}": "-", "\N{MULTIPLICATION SIGN}": "x"}

# A line of the menu is a label and its actions: a card has one action for each of its targets.
Menu = list[tuple[str, Sequence[dr.Action]]]

# With these off, a name such as "[red]" is printed as it is.
console = Console(markup=False, emoji=False, highlight=False)


class TakeBack(Exception):
    """The player asks to undo a move. The game loop does it, since only it has the state."""


class HumanPlayer:
    """The human player. Like a bot, it turns a view into an action and observes the events."""

    def __init__(self, names: list[str], lang: str, seed: int | None) -> None:
        self.names, self.lang, self.words = names, lang, WORDS[lang]
        self.adviser = SearchBot(seed)
        self.shown: dr.View | None = None

    def observe(self, events: Iterable[dr.Event]) -> None:
        self.adviser.observe(events)

    def sentence(self, view: dr.View, x: dr.Event | dr.IllegalAction | str) -> str:
        return dr.describe(x, view=view, names=self.names, lang=self.lang)

    def label(self, view: dr.View, x: dr.Action | str) -> str:
        return dr.label(x, view=view, names=self.names, lang=self.lang)

    def tell(self, view: dr.View, events: Sequence[dr.Event]) -> None:
        for event in events:
            if isinstance(event, dr.TurnStarted | dr.TurnSkipped | dr.GameEnded):
                console.print("\n" + self.sentence(view, event), style="bold yellow")
            else:
                style = "bold magenta" if isinstance(event, HIGHLIGHTED) else ""
                console.print(self.sentence(view, event), style=style)
            if isinstance(event, dr.TrapSprung):
                console.print(f'  "{self.sentence(view, event.card)}"', style="italic")

    def show(self, view: dr.View) -> None:
        table = Text(dr.render_text(view, names=self.names, lang=self.lang))
        table.highlight_regex(r"(?m)^> .*", "bold green")
        console.print(Rule(style="green"), table, Rule(style="green"))
        self.shown = view

    def __call__(self, view: dr.View) -> dr.Action:
        if view != self.shown:
            self.show(view)
        while (action := self.ask(view, self.menu(view))) is None:
            pass
        return action

    def menu(self, view: dr.View) -> Menu:
        """A line for each playable card, then one for each other move, such as ending the turn."""
        cards = {card: view.actions_for(card) for card in view.hand} if not view.choice else {}
        grouped = {action for actions in cards.values() for action in actions}
        buttons = [action for action in view.legal_actions if action not in grouped]
        return [
            (self.label(view, card if actions[1:] else actions[0]), actions)
            for card, actions in cards.items()
            if actions
        ] + self.lines(view, buttons)

    def lines(self, view: dr.View, actions: Sequence[dr.Action]) -> Menu:
        return [(self.label(view, action), [action]) for action in actions]

    def ask(self, view: dr.View, menu: Menu) -> dr.Action | None:
        """The move that the player picks or types, or `None` if they go back to the main menu."""
        lines = {str(number): line for number, line in enumerate(menu, 1)}
        items = [Text.assemble((f"{n} ", "bold cyan"), text) for n, (text, _) in lines.items()]
        console.print(Columns(items, (0, 4)))
        while (answer := input(self.words["prompt"]).strip().lower()) not in lines:
            if answer == "q":
                raise EOFError
            if answer in ("undo", self.words["undo"]):
                raise TakeBack
            if answer in ("hint", self.words["hint"]):
                self.hint(view)
            elif answer == "?":
                self.explain(view)
            elif action := self.typed(view, answer, len(menu)):
                return action
        actions = lines[answer][1]
        if len(actions) > 1:
            return self.ask(view, [*self.lines(view, actions), (self.words["back"], [])])
        return actions[0] if actions else None

    def typed(self, view: dr.View, answer: str, lines: int) -> dr.Action | None:
        # A number alone means a line of the menu, so a mistyped one must not be read as a host.
        if "#" in answer or any(letter.isalpha() for letter in answer):
            try:
                action = dr.parse_action(answer, view, names=self.names, lang=self.lang)
            except dr.FormatError as error:
                console.print(str(error), style="red")
            else:
                if refusal := dr.why_not(view, action):
                    console.print(self.sentence(view, refusal), style="red")
                return None if refusal else action
        console.print(self.words["again"].format(lines), style="red")
        return None

    def hint(self, view: dr.View) -> None:
        console.print(self.words["chances"])
        for action, chance in self.adviser.rank(view)[:3]:
            console.print(f"{chance:5.0%}  {self.label(view, action)}")

    def explain(self, view: dr.View) -> None:
        console.print(self.words["goal"].format(view.rules.dragons_to_win))
        console.print(self.words["help"])
        for card in dict.fromkeys([*view.hand, *view.discard[-1:]]):
            refusal = dr.why_not(view, card) if card in view.hand else None
            why = "\n  " + self.sentence(view, refusal) if refusal else ""
            name, text = self.label(view, card), self.sentence(view, card)
            console.print(Text.assemble((name, "bold"), ": ", text, (why, "red")))


def save(state: dr.State, path: Path) -> None:
    """Write a new file and then rename it, so that an interruption leaves the old save whole."""
    draft = path.with_name(path.name + ".new")
    with draft.open("w", encoding="utf-8") as file:
        file.write(dr.dumps(state))
        file.flush()
        os.fsync(file.fileno())
    draft.replace(path)


def start(options: argparse.Namespace) -> dr.State:
    rules = dr.load_rules(options.rules) if options.rules else None
    if options.save.exists() and not options.new:
        try:
            state = dr.loads(options.save.read_bytes())
        except dr.FormatError as error:
            sys.exit(f"{options.save} was left as it is, since it cannot be resumed: {error}")
        if not state.is_over:
            if options.players not in (None, len(state.players)) or rules not in (
                None,
                state.rules,
            ):
                sys.exit(f"{options.save} holds another game: add --new, or --save another file")
            console.print(WORDS[options.lang]["resumed"].format(options.save))
            return state
    players = 3 if options.players is None else options.players
    return dr.new_game(players, seed=options.seed, rules=rules or dr.STANDARD)


def seat_players(state: dr.State, options: argparse.Namespace) -> tuple[HumanPlayer, list[Bot]]:
    """New players who have been told the game so far. An undo needs them, to forget its move."""
    others = range(1, len(state.players))
    names = [options.name or WORDS[options.lang]["name"], *(f"Bot {seat}" for seat in others)]
    human = HumanPlayer(names, options.lang, options.seed)
    seeds = [None if options.seed is None else options.seed + seat for seat in others]
    players: list[Bot] = [human, *(BOTS[options.level](seed) for seed in seeds)]
    inform(players, state, since=None)
    return human, players


def inform(players: list[Bot], state: dr.State, since: int | None) -> None:
    for seat, player in enumerate(players):
        if isinstance(player, Observer):
            player.observe(dr.events(state, seat, since=since))


def run(options: argparse.Namespace) -> None:
    state, words = start(options), WORDS[options.lang]
    save(state, options.save)
    human, players = seat_players(state, options)
    try:
        human.tell(dr.view(state, YOU), dr.events(state, YOU)[-12:])
        while (seat := state.to_act) is not None:
            try:
                action = players[seat](dr.view(state, seat))
            except TakeBack:
                earlier = dr.undo(state)
                console.print(words["undone" if earlier else "no_undo"], style="yellow")
                if earlier:
                    save(state := earlier, options.save)
                    human, players = seat_players(state, options)
                continue
            since, state = state.step, dr.apply(state, action)
            save(state, options.save)
            inform(players, state, since)
            human.tell(dr.view(state, YOU), dr.events(state, YOU, since=since))
        human.show(dr.view(state, YOU))
    except (KeyboardInterrupt, EOFError):
        save(state, options.save)
        console.print("\n" + words["saved"].format(options.save))


def look_alike(error: UnicodeError) -> tuple[str, int]:
    """ASCII for a letter that the output's encoding lacks, as a pipe's may on Windows."""
    assert isinstance(error, UnicodeEncodeError)
    letter = error.object[error.start]
    bare = LOOK_ALIKES.get(letter) or normalize("NFKD", letter).encode("ascii", "ignore").decode()
    return bare or "?", error.start + 1


def main() -> None:
    parser = argparse.ArgumentParser(description="Hatch three dragons before the bots do.")
    parser.add_argument("--players", type=int, help="2 to 8, you included (default: 3)")
    parser.add_argument(
        "--level", choices=BOTS, default="normal", help="of the bots (default: normal)"
    )
    parser.add_argument("--lang", choices=WORDS, default="en", help="(default: en)")
    parser.add_argument("--name", help="what to call you")
    parser.add_argument("--rules", type=Path, help="a TOML rules file")
    parser.add_argument("--seed", type=int, help="deals a new game the same way each time")
    parser.add_argument(
        "--save", type=Path, default=Path("dragons-save.json"), help="(default: %(default)s)"
    )
    parser.add_argument("--new", action="store_true", help="replace the saved game")
    if isinstance(sys.stdin, TextIOWrapper):
        sys.stdin.reconfigure(errors="replace")
    if isinstance(sys.stdout, TextIOWrapper):
        codecs.register_error("look_alike", look_alike)
        sys.stdout.reconfigure(errors="look_alike")
    try:
        run(parser.parse_args())
    except (dr.DragonRulesError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
