"""A first game: random moves, told as seat 0 sees them."""

# %% A state is the whole game. Show a player only their view of it.
import random

import dragonrules as dr

state = dr.new_game(2, seed=7)
print(dr.render_text(dr.view(state, 0)))

# %% `apply` returns the next state, and leaves the old one as it was.
dice = random.Random(7)
while (seat := state.to_act) is not None:
    before, state = state, dr.apply(state, dice.choice(dr.legal_actions(state)), by=seat)
    for event in dr.events(state, 0, since=before.step):
        print(dr.describe(event, you=0))

# %% A refused move says why.
try:
    dr.apply(state, dr.EndTurn())
except dr.IllegalAction as error:
    print(f"{error.code}: {error}")
