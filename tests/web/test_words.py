"""Where the element's words come from, and what it makes of screens that bring none."""

import json
import re

from playwright.sync_api import expect

import dragonrules as dr
from dragonrules.web import STATIC
from tests.helpers import FIXTURES, nest
from tests.web.table import arranged
from tools.write_words import FILE, module

UI_KEYS = [key for key in dr.ENGLISH.phrases if key.startswith("ui.")]


def test_the_elements_own_copy_of_the_words_is_current():
    assert FILE.read_text(encoding="utf-8") == module(), "run make generate"


def test_every_word_that_the_element_reads_is_a_phrase():
    scripts = "".join(path.read_text(encoding="utf-8") for path in STATIC.glob("*.js"))
    read = {f"ui.{name}" for name in re.findall(r"(?<![/.])\b(?:ui\.)?words\.(\w+)", scripts)}
    assert len(read) > 30
    assert read - set(UI_KEYS) == set()


def test_a_users_own_language_reaches_the_whole_table(table):
    marked = dr.Language("xx", {key: f"«{dr.ENGLISH.phrases[key]}»" for key in UI_KEYS})
    shown = table(arranged([["haystack"], []], [[], [nest()]]), lang=marked, page_lang="it")
    shown.play(dr.PlayHaystack())  # This screen has no words, so the first one's must last.
    expect(shown.find(".tools .tool")).to_have_text([re.compile("^«.*»$")] * 5)
    expect(shown.find(".pile small")).to_have_text(["«Forest»", "«Discards»"])
    expect(shown.find(".advice")).to_have_text("«You have no card to play now.»")
    expect(shown["host-1"]).to_have_accessible_name(re.compile("«counter» 2"))


def test_a_bare_screen_is_enough(table):
    shown, state = table(None, page_lang="it-IT"), dr.new_game(3, seed=1)
    shown.tell(dr.present(dr.view(state, 0), dr.events(state, 0), lang="it"))
    expect(shown["help"]).to_have_text("Come si gioca")
    expect(shown.find(".card")).to_have_count(len(set(state.players[0].hand)))
    expect(shown.find(".log li")).to_have_count(len(state.log))
    shown["move-draw"].click()
    assert shown.sent() == [{"action": {"type": "draw_more"}, "at": 0}]


def test_it_plays_with_a_server_of_release_0_2_0(table):
    old = json.loads((FIXTURES / "table_messages_0.2.0.json").read_text(encoding="utf-8"))
    shown = table(None, page_lang="it")
    shown.tell(old["deal"])
    shown["hint"].click()
    shown.tell(old["hint"])
    expect(shown.find(".advice")).to_contain_text("Consiglio: ")
    shown.find(".guide .primary").click()
    shown.tell(old["haystack"])
    shown.tell(old["end"])
    expect(shown.find(".status")).to_have_text("Hai vinto!")
    told = sum(len(old[name]["events"]) for name in ("deal", "haystack", "end"))
    expect(shown.find(".log li")).to_have_count(told)
    shown["replay"].click()
    shown.tell(old["replay 0"])
    shown["next"].click()
    shown.tell(old["replay 1"])
    expect(shown.find(".log li")).to_have_text([old["replay 1"]["events"][0]["text"]])
    hint, move, *replays = shown.sent()
    assert (hint, set(move)) == ({"ask": "hint", "at": 0}, {"action", "at"})
    assert replays == [{"ask": "replay", "step": step, "at": 4} for step in (0, 1)]
