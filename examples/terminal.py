"""Play against bots in the terminal: `python examples/terminal.py --help`.

The game is saved after every move, so you can leave at any moment. The same command resumes it.
"""

import argparse
import os
import sys
from collections.abc import Callable, Sequence
from io import TextIOWrapper
from pathlib import Path

from rich.columns import Columns
from rich.console import Console
from rich.panel import Panel
from rich.text import Text

import dragonrules as dr
from dragonrules.bots import Bot, HeuristicBot, RandomBot, SearchBot

YOU = 0
BOTS: dict[str, Callable[[int | None], Bot]] = {
    "easy": RandomBot,
    "normal": HeuristicBot,
    "hard": SearchBot,
}
WORDS = {
    "en": {
        "name": "Human",
        "prompt": "Number (? explains your cards, q saves and quits): ",
        "again": "Please type a number from 1 to {0}.",
        "goal": "Hatch {0} dragons to win. Eggs and traps go under hosts: haystacks and dragons.",
        "back": "Back",
        "resumed": "Resuming the game in {0}. Use --new to start another.",
        "saved": "The game is saved in {0}. Run the same command to go on.",
    },
    "it": {
        "name": "Umano",
        "prompt": "Numero (? spiega le tue carte, q salva ed esce): ",
        "again": "Scrivi un numero da 1 a {0}.",
        "goal": "Vince chi ha {0} draghi. Uova e trappole vanno nei nidi: pagliai e draghi.",
        "back": "Indietro",
        "resumed": "Riprendo la partita in {0}. Usa --new per iniziarne un'altra.",
        "saved": "La partita è salvata in {0}. Usa lo stesso comando per continuare.",
    },
}

# With these off, a name such as "[red]" is printed as it is.
console = Console(markup=False, emoji=False, highlight=False)


class Screen:
    """The human player. Like a bot, it turns a view into an action."""

    def __init__(self, names: list[str], lang: str, rules: dr.Rules) -> None:
        self.names, self.lang, self.rules = names, lang, rules
        self.words = WORDS[lang]

    def sentence(self, x: dr.Event | dr.IllegalAction | str) -> str:
        return dr.describe(x, names=self.names, you=YOU, lang=self.lang, rules=self.rules)

    def label(self, x: dr.Action | str) -> str:
        return dr.label(x, names=self.names, you=YOU, lang=self.lang, rules=self.rules)

    def option(self, view: dr.View, action: dr.Action) -> str:
        """An action's label, with what the view adds: a host's owner, or a card that is seen."""
        detail = None
        if isinstance(action, dr.Play) and action.host is not None:
            detail = self.names[view.owner_of(action.host)]
        elif isinstance(action, dr.Take) and view.choice and view.rules.stealing == "open":
            detail = self.label(view.players[view.choice.source].hand[action.position])
        return self.label(action) + (f" ({detail})" if detail else "")

    def tell(self, events: Sequence[dr.Event]) -> None:
        for event in events:
            if isinstance(event, dr.TurnStarted | dr.GameEnded):
                console.print("\n" + self.sentence(event), style="bold yellow")
            else:
                loud = isinstance(
                    event, dr.TrapSprung | dr.EggHatched | dr.EggStolen | dr.EggBroken
                )
                console.print(self.sentence(event), style="bold magenta" if loud else "")

    def show(self, view: dr.View) -> None:
        table = Text(dr.render_text(view, names=self.names, lang=self.lang))
        table.highlight_regex(r"(?m)^> .*", "bold green")
        console.print(Panel(table, border_style="green", expand=False))

    def __call__(self, view: dr.View) -> dr.Action:
        """Ask for a card or a button, and then for the card's target if it has several."""
        self.show(view)
        cards = {card: view.actions_for(card) for card in view.hand if view.actions_for(card)}
        menu = [
            (self.label(card) if a[1:] else self.option(view, a[0]), a) for card, a in cards.items()
        ]
        for action in view.legal_actions:
            if isinstance(action, dr.DrawMore | dr.EndTurn | dr.Take):
                menu.append((self.option(view, action), (action,)))
        while True:
            actions = menu[self.ask(view, [text for text, _ in menu])][1]
            if len(actions) == 1:
                return actions[0]
            targets = [self.option(view, action) for action in actions]
            picked = self.ask(view, [*targets, self.words["back"]])
            if picked < len(actions):
                return actions[picked]

    def ask(self, view: dr.View, options: list[str]) -> int:
        numbers = [str(number) for number in range(1, len(options) + 1)]
        items = zip(numbers, options, strict=True)
        console.print(
            Columns([Text.assemble((f"{n} ", "bold cyan"), text) for n, text in items], (0, 4))
        )
        while (answer := input(self.words["prompt"]).strip().lower()) not in numbers:
            if answer == "q":
                raise EOFError
            if answer == "?":
                self.explain(view)
            else:
                console.print(self.words["again"].format(len(options)), style="red")
        return numbers.index(answer)

    def explain(self, view: dr.View) -> None:
        console.print(self.words["goal"].format(view.rules.dragons_to_win))
        for card in dict.fromkeys(view.hand):
            refusal = dr.why_not(view, card)
            why = "\n  " + self.sentence(refusal) if refusal else ""
            console.print(
                Text.assemble((self.label(card), "bold"), ": ", self.sentence(card), (why, "red"))
            )


def save(state: dr.State, path: Path) -> None:
    """The old save stays whole until the new one is, so an interruption loses nothing."""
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


def run(options: argparse.Namespace) -> None:
    state = start(options)
    save(state, options.save)
    others = range(1, len(state.players))
    name = "".join(c if c.isprintable() else "\ufffd" for c in options.name or "")
    names = [name or WORDS[options.lang]["name"], *(f"Bot {seat}" for seat in others)]
    screen = Screen(names, options.lang, state.rules)
    seeds = [None if options.seed is None else options.seed + seat for seat in others]
    players: list[Bot] = [screen, *(BOTS[options.level](seed) for seed in seeds)]
    try:
        screen.tell(dr.events(state, YOU)[-12:])
        while (seat := state.to_act) is not None:
            before, state = state, dr.apply(state, players[seat](dr.view(state, seat)))
            save(state, options.save)
            for other, player in enumerate(players):
                if isinstance(player, SearchBot):
                    player.observe(dr.events(state, other, since=before.step))
            screen.tell(dr.events(state, YOU, since=before.step))
        screen.show(dr.view(state, YOU))
    except (KeyboardInterrupt, EOFError):
        save(state, options.save)
        console.print("\n" + screen.words["saved"].format(options.save))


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
    try:
        run(parser.parse_args())
    except (dr.DragonRulesError, OSError) as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()
