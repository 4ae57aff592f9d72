"""Three bots play a seeded game, told as a spectator sees it."""

import dragonrules as dr
from dragonrules.bots import HeuristicBot

NAMES = ["Red", "Green", "Blue"]

end = dr.play(dr.new_game(3, seed=7), [HeuristicBot(seat) for seat in range(3)])

for event in dr.events(end, None):
    if isinstance(event, dr.TurnStarted):
        print()
    print(dr.describe(event, names=NAMES))
