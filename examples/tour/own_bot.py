"""A bot of your own, and how it fares."""

# %% A bot is a callable from a view to an action. `observe` is optional.
from collections import Counter
from collections.abc import Iterable

import dragonrules as dr
from dragonrules.bots import HeuristicBot, RandomBot, passive


class Avenger:
    """Fills its hosts, then attacks whoever has taken most of its eggs."""

    def __init__(self, seed: int) -> None:
        # The number of eggs stolen or broken, by (attacker, victim).
        self.eggs_lost: Counter[tuple[int, int | None]] = Counter()

    def observe(self, events: Iterable[dr.Event]) -> None:
        for event in events:
            if isinstance(event, dr.EggStolen | dr.EggBroken):
                self.eggs_lost[event.by, event.seat] += 1

    def __call__(self, view: dr.View) -> dr.Action:
        def score(action: dr.Action) -> int:
            match action:
                case dr.PlayHaystack() | dr.Incubate(card="egg"):
                    return 1000
                case dr.Play(host=int(host)):
                    return 3 + self.eggs_lost[view.owner_of(host), view.seat]
                case dr.DrawMore():
                    return 2
                case dr.Play() | dr.Incubate():
                    return 1
            return 0

        return passive(view) if view.choice else max(view.legal_actions, key=score)


# %% `simulate` makes new bots for each game, by calling each class with a seed.
print(dr.simulate([Avenger, HeuristicBot, RandomBot], 300, seed=1))
