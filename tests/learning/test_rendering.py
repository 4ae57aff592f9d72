import io
from contextlib import redirect_stdout

import attrs
import pytest

import dragonrules as dr
from dragonrules.bots import RandomBot
from dragonrules.learning import gym_env
from dragonrules.pettingzoo import env

RULES = dr.STANDARD.replace(
    cards=[attrs.evolve(card, name="Uovo è 🥚") for card in dr.STANDARD.cards]
)


@pytest.mark.parametrize("code_page", ["ascii", "cp1251", "cp932"])
@pytest.mark.parametrize("make", [env, lambda **options: gym_env([RandomBot], **options)])
def test_the_human_mode_prints_on_any_code_page(make, code_page):
    game = make(rules=RULES, render_mode="human")
    output = io.TextIOWrapper(io.BytesIO(), encoding=code_page, write_through=True)
    with redirect_stdout(output):
        game.reset(options={"state": dr.arrange([[], []], discard=["egg"], rules=RULES)})
        game.render()
    assert b"Uovo ? ?" in output.buffer.getvalue()
