"""Events as animation: each frame has the cards that fly, and the table after they land."""

# %% One function can animate every event, because a frame only says which cards move, and where.
import dragonrules as dr
from dragonrules.bots import HeuristicBot


def spot(place: dr.Place) -> str:
    """The name of a place. A real frontend would return a point on the screen."""
    seat = "" if place.seat is None else f" @{place.seat}"
    host = "" if place.host is None else f" #{place.host}"
    return place.zone + seat + host


def animate(frame: dr.Frame) -> None:
    print(dr.describe(frame.event, you=frame.seat, rules=frame.rules))
    for transfer in frame.transfers:
        for card in transfer.cards:
            name = dr.label(card, rules=frame.rules)
            print(f"    {name:16} {spot(transfer.source):>12} -> {spot(transfer.target)}")


# %% Follow a game as seat 0. The first frames show the deal, starting from an empty table.
state, bot = dr.new_game(2, seed=3), HeuristicBot(0)
view = dr.view(state, 0)
for frame in dr.frames(view, dr.events(state, 0)):
    animate(frame)

# %% After that, a client needs only its last view and the events that came after it.
while state.to_act is not None:
    state = dr.apply(state, bot(dr.view(state, state.to_act)))
    for frame in dr.frames(view, dr.events(state, 0, since=view.step)):
        animate(frame)
    view = dr.view(state, 0)

# %% A frame can be drawn like a view. The last frame shows the same table as the last view.
print(dr.render_text(frame))
assert (frame.players, frame.discard) == (view.players, view.discard)
print("The animation ends where the game does.")
