import pytest

from tests.helpers import ROOT, python

EXAMPLES = ROOT / "examples"
LAST_WORDS = {
    "demo.py": "has hatched enough dragons and wins!",
    "tour/first_game.py": "game_over: the game is over",
    "tour/custom_card.py": "You spring Player 1's Bear Trap under host 1.\nYou discard Egg.",
    "tour/own_bot.py": "0: Avenger",
    "tour/animate.py": "The animation ends where the game does.",
}


def test_every_script_of_the_tour_is_run():
    assert {f"tour/{path.name}" for path in (EXAMPLES / "tour").glob("*.py")} < LAST_WORDS.keys()


@pytest.mark.parametrize("script", LAST_WORDS)
def test_a_script_runs_from_anywhere_and_under_any_code_page(tmp_path, script):
    printed = python(EXAMPLES / script, cwd=tmp_path, env={"PYTHONIOENCODING": "ascii"})
    assert LAST_WORDS[script] in printed


def test_balance_prints_two_tables_and_draws_a_plot(tmp_path):
    odd = tmp_path / "[red]$x_$.toml"
    odd.write_bytes((EXAMPLES / "rules" / "bear_traps.toml").read_bytes())
    files = EXAMPLES / "rules" / "standard.toml", odd
    (tmp_path / "balance.png").write_text("the plot of an earlier run")
    printed = python(EXAMPLES / "balance.py", *files, "--games", 40, cwd=tmp_path)
    assert printed.count("games: 40, unfinished: 0") == 2
    assert (tmp_path / "balance.png").read_bytes().startswith(b"\x89PNG")


def test_balance_reports_a_bad_file_without_a_traceback(tmp_path):
    (tmp_path / "bad.toml").write_text('extends = "standrad"')
    with pytest.raises(AssertionError, match=r"^bad\.toml: extends: .*did you mean 'standard'"):
        python(EXAMPLES / "balance.py", "bad.toml", "bad.toml", cwd=tmp_path)
