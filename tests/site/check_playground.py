"""The built playground on a phone, with real Pyodide. `make test-site` builds it and runs this."""

import json

import pytest
from playwright.sync_api import expect

import dragonrules as dr
from dragonrules.bots import HeuristicBot
from tests.helpers import FIXTURES, ROOT
from tests.web.pages import at_step, click_through, out_of_view, piece

# The generators copy the playground's files as they are, so one of them will do for most tests.
once = pytest.mark.parametrize("builder", ["mkdocs"], indirect=True)

GALE = """extends = "standard"
dragons_to_win = 2
turn_limit = 30
[cards.gale]
type = "action"
count = 2
name = { en = "<b>Gale</b>", it = "Bufera" }
effects = [{ do = "discard", who = "opponents" }]
"""
# So that the games which a test deals, and their bots, are the same in every run.
SEEDED = "import os, random; os.urandom = random.Random(0).randbytes"


def opened(page, address):
    page.goto(address + "playground/")
    page.locator("dragon-table[data-step]").wait_for()
    box, header = (page.locator(each).bounding_box() for each in ("dragon-table", ".md-header"))
    assert box == header | {"y": header["height"], "height": 720 - header["height"]}
    worker(page).evaluate("(source) => python.runPython(source)", SEEDED)


def worker(page):
    return next(each for each in page.workers if "playground" in each.url)


def stored(page, key="game"):
    return page.evaluate("(key) => JSON.parse(localStorage['dragonrules-' + key])", key)


def game(page):
    return dr.loads(stored(page)["save"])


def deal(page, rules=None, **options):
    page.click("#new-game")
    for name, value in options.items():
        page.select_option(f"[name={name}]", value)
    if rules is not None:
        page.fill("[name=rules]", rules)
    page.get_by_role("button", name="Deal").click()


def dealt(page, rules=None, **options):
    deal(page, rules, **options)
    expect(page.locator("#game > dialog")).to_be_hidden()
    return game(page)


def our_move(page):
    """The game, once the bots have finished."""
    page.locator("dragon-table .table:is(.asked:not(.sent), .over)").wait_for()
    return game(page)


def play_a_move(page, state, bot):
    view = dr.view(state, 0)
    click_through(page, view, bot(view))
    expect(page.locator("dragon-table")).not_to_have_attribute("data-step", str(state.step))


def test_a_game_with_pasted_rules_is_played_to_its_end_in_view(page, address):
    opened(page, address)
    state, bot = dealt(page, GALE, players="2", pace="100"), HeuristicBot(0)
    assert "gale" in state.players[0].hand
    expect(piece(page, "card-gale")).to_contain_text("<b>Gale</b>")
    while not (state := our_move(page)).is_over:
        assert out_of_view(page, "dragon-table :is(.mine, .guide, .hand, .bar)") == []
        play_a_move(page, state, bot)
    assert out_of_view(page, "dragon-table .guide button") == []
    with page.expect_download() as record:
        piece(page, "record").click()
    assert dr.parse_record(record.value.path().read_text(encoding="utf-8")).state == state
    piece(page, "again").click()
    at_step(page, 0)
    assert game(page).rules == state.rules


@once
def test_the_game_outlasts_a_new_language_a_bad_rules_file_and_a_reload(page, address):
    opened(page, address)
    play_a_move(page, dealt(page, deck="cards", pace="100"), lambda _: dr.DrawMore())
    state = our_move(page)
    assert state.rules == dr.load_rules(ROOT / "examples" / "rules" / "cards.toml")
    deal(page, GALE.replace('"discard"', '"discrad"'))
    expect(page.locator("#mistake")).to_contain_text("did you mean 'discard'")
    page.click("#cancel")
    page.click("#language")
    log = page.locator("dragon-table .log")
    expect(log).to_contain_text("Turno 1")
    opened(page, address)
    expect(log).to_contain_text("Turno 1")
    expect(page.locator("#new-game")).to_have_text("Nuova")
    assert our_move(page) == state
    assert "discrad" in stored(page, "own-rules")
    play_a_move(page, state, HeuristicBot(0))


@once
def test_a_failed_download_can_be_tried_again_and_shows_its_progress(page, address):
    page.context.route("**/pyodide.asm.wasm", lambda route: route.abort(), times=1)
    page.goto(address + "playground/")
    retry = page.get_by_role("button", name="Try again")
    retry.wait_for()
    held = []
    page.context.route("**/python_stdlib.zip", lambda route: held.append(route))
    retry.click()
    page.wait_for_function(
        "(({ value }) => 0.5 < value && value < 1)(document.querySelector('progress'))"
    )
    expect(page.locator("#amount")).to_contain_text("MB")
    held[0].continue_()
    assert our_move(page).step == 0


@once
def test_a_damaged_save_is_put_aside_for_a_new_game(page, address):
    page.goto(address)
    page.evaluate("localStorage['dragonrules-game'] = JSON.stringify({save: '{}'})")
    opened(page, address)
    expect(page.locator("dragon-table .notice")).to_contain_text("cannot be opened")
    assert stored(page, "unread-game") == {"save": "{}"}
    assert our_move(page).step == 0


@once
def test_the_page_answers_while_python_is_busy(page, address):
    opened(page, address)
    # Python is held for good, as by a bot that never stops thinking.
    worker(page).evaluate("void setTimeout(() => python.runPython('while True: pass'))")
    piece(page, "help").click()
    expect(page.locator("dragon-table dialog")).to_contain_text("How to play")


@once
def test_the_hard_bot_moves_and_gives_a_hint(page, address):
    opened(page, address)
    play_a_move(page, dealt(page, players="2", level="hard", pace="100"), lambda _: dr.DrawMore())
    assert our_move(page).turn == 3
    piece(page, "hint").click()
    expect(page.locator("dragon-table .guide")).to_contain_text("%")


@once
def test_a_seed_gives_the_same_game_under_pyodide(page, address):
    opened(page, address)
    source = (ROOT / "tests" / "rules" / "pinned.py").read_text() + "\njson.dumps(figures())"
    figures = worker(page).evaluate("(source) => python.runPython(source)", source)
    assert json.loads(figures) == json.loads((FIXTURES / "pinned.json").read_text())
