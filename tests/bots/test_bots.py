from collections import Counter
from functools import partial

import pytest
from hypothesis import given

import dragonrules as dr
from dragonrules import Play, arrange
from dragonrules.bots import HeuristicBot, Observer, RandomBot, SearchBot, passive
from dragonrules.testing import states
from tests.helpers import EXPANSION, HOUSE_CARDS, nest, run, with_cards

QuickSearch = partial(SearchBot, iterations=40)
THINKERS = [HeuristicBot, partial(SearchBot, iterations=200)]


def move(make, state, seed=0):
    return make(seed)(dr.view(state, state.to_act))


@given(states())
def test_every_bot_moves_legally_under_any_rule_set(state):
    if not state.is_over:
        for make in (RandomBot, HeuristicBot, QuickSearch, lambda seed: passive):
            assert move(make, state) in dr.legal_actions(state)


def test_no_bot_plays_a_card_that_draws_itself_for_ever():
    rules = with_cards(dr.Rules([dr.Card("egg", "egg", 2)]), study=[("draw", 3)])
    state = arrange([["study"] * 4, ["egg"] * 2], rules=rules)
    for make in (HeuristicBot, QuickSearch):
        assert dr.play(state, [make(0), passive], max_steps=10).turn > 2


@pytest.mark.parametrize("make", [RandomBot, HeuristicBot, QuickSearch])
def test_a_seed_gives_the_same_moves(make):
    one, again, other = (
        dr.play(
            dr.new_game(3, seed=1), [make(seed + seat) for seat in range(3)], max_steps=60
        ).actions
        for seed in (0, 0, 10)
    )
    assert one == again != other


@pytest.mark.parametrize("bot", [RandomBot(), HeuristicBot(), SearchBot(), passive])
def test_a_bot_needs_the_view_of_the_seat_to_act(bot):
    with pytest.raises(dr.RulesError, match="has no move to make"):
        bot(dr.view(dr.new_game(2), 1))
    with pytest.raises(TypeError, match="view must be a View"):
        bot(dr.new_game(2))


def test_every_bot_plays_the_whole_card_language():
    bots = [RandomBot, HeuristicBot, partial(SearchBot, iterations=2), lambda seed: passive]
    assert dr.simulate(bots, 8, seed=1, rules=HOUSE_CARDS).unfinished == 0


def test_an_observer_is_a_bot_that_has_observe():
    assert isinstance(SearchBot(), Observer)
    assert not isinstance(passive, Observer)


def test_a_random_bot_picks_evenly():
    view, bot = dr.view(arrange([["haystack"], []], phase="search"), 0), RandomBot(1)
    assert all(900 < times < 1100 for times in Counter(bot(view) for _ in range(3000)).values())


def test_passive_ends_the_turn_or_answers_the_choice():
    state = arrange([["steal_from_hand", "haystack"], ["egg"] * 3], phase="search")
    assert passive(dr.view(state, 0)) == dr.EndTurn()
    assert passive(dr.view(run(state, Play("steal_from_hand", 1)), 0)) == dr.Take(0)


@pytest.mark.parametrize("make", THINKERS)
def test_a_bot_takes_a_win_and_stops_a_loss(make):
    near = ["dragon", "dragon", nest(counter=1)]
    state = arrange([["warmth"], ["break_egg"] * 5], hosts=[near, []], rules=EXPANSION)
    assert move(make, state) == Play("warmth", host=3)
    state = arrange([["break_egg"], []], hosts=[near, [*near, nest(counter=3)]], phase="search")
    assert move(make, state) == Play("break_egg", host=6)
