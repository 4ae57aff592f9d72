import pytest

import dragonrules as dr
from dragonrules.bots import RandomBot, passive
from tests.bots.odd_bots import Cheat


class Listener(RandomBot):
    def __init__(self, seed):
        super().__init__(seed)
        self.heard, self.views = [], []

    def observe(self, events):
        self.heard += events

    def __call__(self, view):
        self.views.append((view, len(self.heard)))
        return super().__call__(view)


def test_a_bot_gets_its_own_views_and_all_its_events_once_and_in_time():
    bots = [Listener(seat) for seat in range(3)]
    end = dr.play(dr.new_game(3, seed=1), bots)
    states = list(dr.replay(end))
    assert end.is_over
    for seat, bot in enumerate(bots):
        assert tuple(bot.heard) == dr.events(end, seat)
        for view, heard in bot.views:
            assert view == dr.view(states[view.step], seat)
            assert heard == len(dr.events(states[view.step], seat))


def test_max_steps_counts_the_steps_of_this_call():
    state = dr.play(dr.new_game(2, seed=1), [passive, passive], max_steps=7)
    assert dr.play(state, [passive, passive], max_steps=3).step == 10
    assert dr.play(state, [passive, passive], max_steps=0) == state


def test_a_bot_may_resign():
    assert dr.play(dr.new_game(2), [lambda view: dr.Resign(view.seat), passive]).winner == 1


@pytest.mark.parametrize(
    ("bot", "message", "cause"),
    [
        (Cheat(), r"Cheat in seat 1 at step 1 moved illegally \(not_your_turn\)", dr.IllegalAction),
        (
            lambda view: 1 / 0,
            "in seat 1 at step 1 failed with ZeroDivisionError",
            ZeroDivisionError,
        ),
        (lambda view: dr.apply(dr.determinize(view), dr.Take(0)), "failed with", dr.IllegalAction),
        (lambda view: None, "action must be an action", TypeError),
    ],
)
def test_a_bots_failure_is_a_bot_error_with_its_cause(bot, message, cause):
    with pytest.raises(dr.BotError, match=message) as caught:
        dr.play(dr.new_game(2), [passive, bot])
    assert isinstance(caught.value.__cause__, cause)


def test_there_must_be_one_bot_per_seat():
    with pytest.raises(dr.RulesError, match="needs 3 bots"):
        dr.play(dr.new_game(3), [passive] * 2)
    with pytest.raises(TypeError, match=r"write RandomBot\(\)"):
        dr.play(dr.new_game(2), [passive, RandomBot])
    with pytest.raises(TypeError, match="each of bots must be a callable"):
        dr.play(dr.new_game(2), [passive, "random"])
