"""The tutorial, used as a newcomer uses it."""

import code
import re
import signal
import subprocess
import sys

import pytest

import dragonrules as dr
from tests.helpers import PATIENCE, ROOT

TUTORIAL = (ROOT / "docs" / "tutorial.md").read_text(encoding="utf-8")
STEPS = re.findall(r"^```python\n(.*?)^```$", TUTORIAL, re.MULTILINE | re.DOTALL)
PROGRAM = next(step for step in STEPS if "def play" in step)


class Prompt(code.InteractiveConsole):
    """Before Python 3.13, a prompt takes pasted text a line at a time, as this does."""

    def showtraceback(self, *_, **__):
        raise

    showsyntaxerror = showtraceback

    def paste(self, text):
        wants_more = [self.push(line) for line in text.splitlines()]
        assert not wants_more[-1], text


def test_every_step_runs_when_pasted_into_a_prompt(capsys):
    prompt = Prompt({"input": lambda _: "1"})
    for step in STEPS:
        prompt.paste(step)
    printed = capsys.readouterr().out
    assert printed.count("Thanks for playing.") == printed.count("enough dragons") == 2
    for shown in re.findall(r"^```text\n(.*?)^```$", TUTORIAL, re.MULTILINE | re.DOTALL):
        assert shown in printed


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send a process Ctrl-C")
def test_ctrl_c_ends_the_game_without_a_traceback():
    # A shell makes its background jobs deaf to Ctrl-C.
    listening = "import signal; signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    pipes = dict.fromkeys(["stdin", "stdout", "stderr"], subprocess.PIPE)
    with subprocess.Popen([sys.executable, "-uc", listening + PROGRAM], **pipes) as game:
        assert any(line.startswith(b"1 ") for line in game.stdout)
        game.send_signal(signal.SIGINT)
        assert game.wait(timeout=PATIENCE) == 0
        assert game.stderr.read() == b""
        assert b"Thanks for playing." in game.stdout.read()


def test_with_open_stealing_the_menu_gives_the_card_that_it_names(capsys):
    rules = dr.STANDARD.replace(stealing="open")
    hands = [["steal_from_hand"], ["break_egg", "break_egg", "egg", "haystack"]]
    state = dr.apply(dr.arrange(hands, rules=rules), dr.Play("steal_from_hand", target=1))
    prompt = Prompt({"input": lambda _: "3"})
    prompt.paste(PROGRAM.removesuffix("play(dr.STANDARD)\n"))
    taken = dr.apply(state, prompt.locals["ask"](dr.view(state, 0))).players[0].hand
    assert taken == ("egg",)
    assert re.search(r"^3 Take .*\bEgg", capsys.readouterr().out.replace("Break Egg", ""), re.M)
