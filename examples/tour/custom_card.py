"""A card of your own: define it, watch it work, and see what it does to the game."""

# %% A card is a list of effects, and its text is made from them.
import dragonrules as dr
from dragonrules.bots import HeuristicBot

effects = [dr.Effect("discard", 1), dr.Effect("end_turn")]
bear_trap = dr.Card("bear_trap", "trap", 6, effects, name={"en": "Bear Trap", "it": "Tagliola"})
rules = dr.STANDARD.replace(cards=[*dr.STANDARD.cards, bear_trap])
print(dr.label(bear_trap), "-", dr.describe(bear_trap))

# %% `arrange` sets up a position in which to try the card.
state = dr.arrange(
    [["steal_egg", "egg"], []], hosts=[[], [("haystack", "bear_trap", 2)]], rules=rules
)
state = dr.apply(state, dr.Play("steal_egg", host=1))
for event in dr.events(state, 0):
    print(dr.describe(event, view=dr.view(state, 0)))

# %% Bots judge a card by its effects, so they can play a new one without being changed.
for each in (dr.STANDARD, rules):
    print(dr.simulate([HeuristicBot] * 3, 100, seed=1, rules=each), end="\n\n")
