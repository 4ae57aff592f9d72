import hashlib
import random

import numpy as np
import pytest
from hypothesis import given
from pettingzoo.test import api_test, seed_test

import dragonrules as dr
from dragonrules.bots import HeuristicBot
from dragonrules.pettingzoo import env
from tests.helpers import EXPANSION, python
from tests.properties.secrets import scrambled
from tests.strategies import states

# PettingZoo's test says this of every environment with an action mask but its own.
pytestmark = pytest.mark.filterwarnings("ignore:Observation (is not a NumPy|space for each agent)")


def at(state):
    """An environment in the middle of that game."""
    game = env(len(state.players), state.rules).unwrapped
    game.reset()
    game._game, game.agent_selection = state, f"player_{state.to_act or 0}"
    return game


def episode(game, seed):
    """What `last` gave each agent when it was done."""
    game.reset(seed=seed)
    bot, ends = HeuristicBot(0), {}
    for agent in game.agent_iter():
        _, *end, _ = game.last()
        if any(end[1:]):
            ends[agent] = tuple(end)
        game.step(None if any(end[1:]) else np.int32(game.index_of(bot(game.view(agent)))))
    return ends


@pytest.mark.parametrize("players", [2, 4, 8])
def test_pettingzoos_own_tests(players):
    api_test(env(players), num_cycles=400)
    seed_test(lambda: env(players), num_cycles=200)


@given(states())
def test_the_mask_is_the_legal_actions_but_for_takes_that_are_alike(state):
    game = at(state)
    for agent in game.agents:
        assert game.observation_space(agent).contains(game.observe(agent))
    mask = game.observe(game.agent_selection)["action_mask"]
    legal = dr.legal_actions(state)
    if state.choice and state.choice.kind == "take":
        seen = dr.view(state, state.to_act).players[state.choice.source].hand
        legal = [dr.Take(seen.index(card)) for card in set(seen)]
    indices = list(np.flatnonzero(mask))
    assert (mask.dtype, len(indices)) == (np.int8, len(legal))
    assert {game.action_at(index) for index in indices} == set(legal)
    assert [game.index_of(game.action_at(index)) for index in indices] == indices
    for index in np.flatnonzero(mask == 0)[:: len(mask) // 20 + 1]:
        with pytest.raises(dr.IllegalAction):
            game.step(index)


@given(states())
def test_an_observation_comes_from_the_view_alone(state):
    one, other = (at(s).observe("player_1") for s in (state, scrambled(state, 1, random.Random(0))))
    assert all(np.array_equal(one[key], other[key]) for key in one)


def test_indices_and_observations_hold_for_dragonrules_v0():
    game, digest = env(3, EXPANSION.replace(stealing="open")), hashlib.sha256()
    game.reset(seed=1)
    for step in range(150):
        seen = game.last()[0]
        digest.update(seen["observation"].astype("<i4").tobytes() + seen["action_mask"].tobytes())
        legal = np.flatnonzero(seen["action_mask"])
        game.step(legal[step * 7 % len(legal)])
    assert (game.metadata["name"], digest.hexdigest()[:16]) == (
        "dragonrules_v0",
        "04ad7c70861f2362",
    )


def test_the_winner_gets_1_and_the_others_share_minus_1():
    assert sorted(episode(env(3), 1).values()) == [(-0.5, True, False)] * 2 + [(1, True, False)]


def test_a_turn_limit_is_a_truncation():
    ends = episode(env(3, dr.STANDARD.replace(turn_limit=2)), 1)
    assert list(ends.values()) == [(0, False, True)] * 3


def test_a_refused_action_spoils_neither_the_game_nor_the_next_reset():
    game = env()
    with pytest.raises(dr.RulesError, match="call reset"):
        game.index_of(dr.EndTurn())
    game.reset(seed=np.int64(1), options={"unknown": True})
    for action, error in (
        (2, dr.IllegalAction),
        (-1, dr.RulesError),
        (None, TypeError),
        (True, TypeError),
    ):
        with pytest.raises(error):
            game.step(action)
    assert game.view("player_0") == dr.view(dr.new_game(2, seed=1), 0)
    assert episode(game, 5) == episode(env(), 5) != {}


def test_resets_without_a_seed_follow_from_the_last_seed():
    def deals():
        game = env()
        for seed in (3, None, None):
            game.reset(seed=seed)
            yield game.view("player_0"), game.view("player_1")

    assert list(deals()) == list(deals())
    assert len(set(deals())) == 3


def test_it_renders_a_spectators_view():
    game = env(render_mode="ansi")
    game.reset(seed=1)
    assert game.render() == dr.render_text(dr.view(dr.new_game(2, seed=1), None))
    with pytest.raises(dr.RulesError, match="render_mode must be one of"):
        env(render_mode="rgb_array")


def test_without_the_extra_the_error_names_it():
    script = (
        "import sys; sys.modules['gymnasium'] = None\n"
        "try: import dragonrules.pettingzoo\n"
        "except ImportError as error: print(error)"
    )
    assert "install the extra dragonrules[pettingzoo]" in python("-c", script)
