import signal
import subprocess
import sys
from contextlib import suppress

import pytest

import dragonrules as dr
from tests.helpers import ROOT, python

SCRIPT = ROOT / "examples" / "terminal.py"


def play(folder, typed, *options):
    return python(SCRIPT, "--seed", 3, "--players", 2, *options, cwd=folder, input=typed)


def saved(folder):
    return dr.loads((folder / "dragons-save.json").read_bytes())


@pytest.mark.parametrize(
    ("lang", "end"), [("en", "has hatched enough|have hatched enough"), ("it", "abbastanza draghi")]
)
def test_a_whole_game(tmp_path, lang, end):
    printed = play(tmp_path, "1\n" * 2000, "--lang", lang)
    assert any(words in printed for words in end.split("|"))
    assert saved(tmp_path).is_over


def test_a_mistyped_answer_asks_again(tmp_path):
    printed = play(tmp_path, "\nx\n0\n99\n-1\n\u00b2\n?\nq\n")
    assert printed.count("Please type a number from 1 to") == 6
    assert "Haystack: A host for one face-down egg or trap" in printed
    assert saved(tmp_path).step == 0


def test_the_end_of_input_loses_nothing_and_the_game_resumes(tmp_path):
    assert "The game is saved" in play(tmp_path, "1\n" * 5)
    left = saved(tmp_path)
    assert "Resuming" in play(tmp_path, "")
    assert saved(tmp_path) == left
    play(tmp_path, "1\n1\n")
    assert saved(tmp_path).actions[: left.step] == left.actions != saved(tmp_path).actions
    play(tmp_path, "", "--new")
    assert saved(tmp_path).step == 0


def test_ctrl_c_loses_nothing(tmp_path):
    with subprocess.Popen(
        [sys.executable, "-u", SCRIPT, "--seed", "3"],
        cwd=tmp_path,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        # A test run in the background would pass on an ignored SIGINT.
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as game:
        game.stdin.write(b"1\n")
        game.stdin.flush()
        printed = b""
        while printed.count(b"Number (") < 2 and (more := game.stdout.read1()):
            printed += more
        # Python misses a signal that comes between its prompt and its read, so press again.
        for _ in range(6):
            game.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                game.wait(timeout=5)
        game.kill()
        printed = game.stdout.read()
    assert (game.returncode, b"The game is saved" in printed) == (0, True)
    assert saved(tmp_path).step >= 1


def test_names_stay_text(tmp_path):
    rules = tmp_path / "rules.toml"
    rules.write_text('[cards.egg]\ncount = 30\nname = "[/bold] :egg: \\u001b[2J"')
    printed = play(tmp_path, "?\n", "--rules", rules, "--name", "[red]{0}\x1b[H")
    assert "[red]{0}\ufffd[H (you)" in printed
    assert "[/bold] :egg: \ufffd[2J: Incubate it" in printed
    assert "\x1b" not in printed


def test_options_that_do_not_fit_the_saved_game_are_not_ignored(tmp_path):
    play(tmp_path, "")
    with pytest.raises(AssertionError, match="holds another game: add --new"):
        play(tmp_path, "", "--players", 4)


def test_under_open_stealing_the_menu_names_the_cards(tmp_path):
    rules = dr.STANDARD.replace(stealing="open")
    state = dr.arrange([["steal_from_hand"], ["egg", "egg", "haystack"]], rules=rules)
    (tmp_path / "dragons-save.json").write_text(dr.dumps(state))
    assert "3 Take card 3 (Haystack)" in play(tmp_path, "1\n")


def test_a_damaged_save_is_reported_and_kept(tmp_path):
    (tmp_path / "dragons-save.json").write_text("{oops")
    with pytest.raises(AssertionError, match="was left as it is"):
        play(tmp_path, "")
    assert (tmp_path / "dragons-save.json").read_text() == "{oops"
