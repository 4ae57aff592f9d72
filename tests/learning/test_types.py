import re

import pytest

from tests.helpers import ROOT, python

PROGRAM = """
from dragonrules.bots import RandomBot
from dragonrules.learning import gym_env
from dragonrules.pettingzoo import env

game = env(version=1)
reveal_type(game)
reveal_type(game.unwrapped.game_state)
reveal_type(game.last()[1])
for agent in game.agent_iter():
    reveal_type(game.view(agent))
reveal_type(gym_env([RandomBot]).encoding)
"""


def test_a_type_checker_knows_the_environments(tmp_path):
    pytest.importorskip("mypy")
    (tmp_path / "program.py").write_text(PROGRAM)
    printed = python("-m", "mypy", tmp_path / "program.py", env={"MYPYPATH": str(ROOT / "src")})
    revealed = re.findall(r'Revealed type is "(?:[\w.]+\.)?(\w+)"', printed)
    assert revealed == ["DragonRulesEnv", "State", "float", "View", "Encoding"]
