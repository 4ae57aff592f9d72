import importlib
import re

import pytest

from tests.helpers import python

pyspiel = pytest.importorskip("pyspiel")
example = importlib.import_module("examples.openspiel")


@pytest.mark.parametrize("players", [2, 4])
def test_it_passes_openspiels_own_checks(players, monkeypatch):
    monkeypatch.setattr(example, "RULES", example.RULES.replace(turn_limit=24))
    game = pyspiel.load_game("dragonrules", {"players": players, "seed": 1})
    pyspiel.random_sim_test(game, num_sims=1, serialize=False, verbose=False)


def test_a_resampled_state_has_the_same_information_state_and_other_cards():
    state = pyspiel.load_game("dragonrules").new_initial_state()
    for _ in range(6):
        state.apply_action(0)
    world = state.resample_from_infostate(0, lambda: 0.5)
    assert world.information_state_string(0) == state.information_state_string(0)
    assert world.position.state.players[1].hand != state.position.state.players[1].hand


def test_ismcts_plays_a_game():
    printed = python("examples/openspiel.py", "--games", 1, "--simulations", 2)
    assert re.fullmatch(r"game 1: (ISMCTS|RandomBot|nobody) wins in turn \d+\n", printed)
