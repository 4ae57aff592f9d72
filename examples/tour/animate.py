"""Events as animation: each says which card moves from where to where."""

# %% A frontend needs only the events to know what to move.
from collections import Counter

import dragonrules as dr
from dragonrules.bots import HeuristicBot

Flight = tuple[str, str, str]


def flights(event: dr.Event) -> list[Flight]:
    """The cards that fly, each as (card, from, to)."""
    match event:
        case dr.CardsDrawn(seat, cards):
            return [(card, "deck", f"seat {seat} hand") for card in cards]
        case dr.DeckReshuffled(size):
            return [(dr.HIDDEN, "discard", "deck")] * size
        case dr.HaystackPlayed(seat):
            return [("haystack", f"seat {seat} hand", f"seat {seat} table")]
        case dr.CardIncubated(seat, _, card):
            return [(card, f"seat {seat} hand", f"seat {seat} table")]
        case dr.CardPlayed(seat, card) | dr.CardDiscarded(seat, card):
            return [(card, f"seat {seat} hand", "discard")]
        case dr.CardTaken(seat, card, by):
            return [(card, f"seat {seat} hand", f"seat {by} hand")]
        case dr.EggStolen(seat, _, by):
            return [("egg", f"seat {seat} table", f"seat {by} hand")]
        case dr.EggHatched(seat) | dr.EggBroken(seat):
            return [("egg", f"seat {seat} table", "discard")]
        case dr.TrapSprung(seat, _, card) | dr.TrapExpired(seat, _, card):
            return [(card, f"seat {seat} table", "discard")]
        case dr.HaystackBurned(seat):
            return [("haystack", f"seat {seat} table", "discard")]
        case dr.PlayerResigned(seat, cards):
            return [(card, f"seat {seat}", "discard") for card in cards]
    return []  # It moves no card. A later release may add such events.


# %% Follow a game as seat 0, and count the cards in each place.
end = dr.play(dr.new_game(2, seed=3), [HeuristicBot(0), HeuristicBot(1)])
places = Counter(deck=sum(card.count for card in end.rules.cards))
for event in dr.events(end, 0):
    for card, start, finish in flights(event):
        print(f"{dr.label(card):16} {start:>12} -> {finish}")
        places[start] -= 1
        places[finish] += 1

# %% The counts agree with the view.
view = dr.view(end, 0)
assert (places["deck"], places["discard"]) == (view.deck_size, len(view.discard))
assert places["seat 1 hand"] == len(view.players[1].hand)
print("The animation ends where the game does.")
