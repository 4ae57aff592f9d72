"""The built playground on a phone, with real Pyodide. `make test-site` builds it and runs this."""

import json
import re
import shutil
import zipfile

import pytest
from playwright.sync_api import expect

import dragonrules as dr
from dragonrules.bots import HeuristicBot
from tests.helpers import FIXTURES, ROOT
from tests.site.built import SITES
from tests.web.pages import DESKTOP, at_step, click_through, out_of_view, piece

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
# A tab that the browser has frozen hears nothing of what the others store.
ASLEEP = "addEventListener('storage', (e) => window.asleep && e.stopImmediatePropagation())"


def opened(page, address):
    page.goto(address + "playground/")
    page.locator("dragon-table[data-step], #failure").filter(visible=True).wait_for()
    assert page.locator("#failure").is_hidden(), page.text_content("#cause")
    box, header = (page.locator(each).bounding_box() for each in ("dragon-table", ".md-header"))
    assert box == header | {"y": header["height"], "height": 720 - header["height"]}
    worker(page).evaluate("(source) => python.runPython(source)", SEEDED)


def worker(page):
    return next(each for each in page.workers if "playground" in each.url)


def stored(page, key="game"):
    return page.evaluate("(key) => JSON.parse(localStorage['dragonrules-' + key])", key)


def game(page):
    return dr.Match.from_json(stored(page)["match"]).state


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
    expect(page.locator("dragon-table .table:not(.over)")).to_be_visible()
    assert game(page).rules == state.rules


@once
def test_the_game_outlasts_a_new_language_a_bad_rules_file_and_a_reload(page, address):
    opened(page, address)
    play_a_move(page, dealt(page, deck="special_eggs", pace="100"), lambda _: dr.DrawMore())
    state = our_move(page)
    assert state.rules.cards == dr.load_rules(ROOT / "examples/rules/special_eggs.toml").cards
    deal(page, GALE.replace('"discard"', '"discrad"') + '[cards.owl]\ntype = "akshun"', deck="")
    expect(page.locator("#mistake")).to_contain_text(re.compile("gale.*discrad.*owl", re.DOTALL))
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
@pytest.mark.parametrize("release", ["0.2.0", "0.3.0", "0.4.0"])
def test_what_a_release_has_kept_opens(page, address, release):
    kept = json.loads((FIXTURES / f"playground_{release}.json").read_text(encoding="utf-8"))
    page.goto(address)
    page.evaluate("(kept) => Object.assign(localStorage, kept) && null", kept)
    opened(page, address)
    old = json.loads(kept["dragonrules-game"])
    state = dr.loads(old["save"]) if "save" in old else dr.Match.from_json(old["match"]).state
    at_step(page, state.step)
    assert our_move(page) == state
    expect(page.locator("dragon-table .log")).to_contain_text("Turno 1:")
    play_a_move(page, state, HeuristicBot(0))
    page.click("#new-game")
    expect(page.locator("[name=rules]")).to_have_value(json.loads(kept["dragonrules-own-rules"]))
    for key in filter(lambda key: "-edited-" in key, kept):
        page.select_option("[name=deck]", key.partition("-edited-")[2])
        expect(page.locator("[name=rules]")).to_have_value(json.loads(kept[key]))


@once
def test_the_form_keeps_each_files_edits_apart_advises_and_prints(page, address):
    opened(page, address)
    box = page.locator("[name=rules]")
    page.click("#new-game")
    page.select_option("[name=deck]", "")
    box.fill(GALE)
    page.select_option("[name=deck]", "standard")
    box.press("Control+End")
    box.press_sequentially("cards.egg.count = 0")
    edited = box.input_value()
    advice = dr.review_rules(dr.parse_rules(edited))
    expect(page.locator("#advice li")).to_have_text([each.text for each in advice])
    assert advice
    page.click("#cancel")
    page.click("#new-game")
    expect(box).to_have_value(edited)
    page.once("dialog", lambda question: question.accept())
    page.click("#restore")
    expect(box).to_have_value('extends = "standard"\n')
    expect(page.locator("#advice")).to_be_hidden()
    page.select_option("[name=deck]", "")
    expect(box).to_have_value(GALE)
    assert stored(page, "own-rules") == GALE
    page.select_option("#paper", "letter")
    with page.expect_download() as sheets:
        page.click("#print")
    printed = sheets.value.path().read_text(encoding="utf-8")
    assert printed == dr.render_sheets(dr.parse_rules(GALE), paper="letter")


@once
def test_an_older_tab_does_not_overwrite_a_newer_game(page, address):
    page.add_init_script(ASLEEP)
    opened(page, address)
    other = page.context.new_page()
    other.goto(address)
    for seed, asleep in enumerate([False, True]):
        page.evaluate("(asleep) => { window.asleep = asleep; }", asleep)
        newer = dr.apply(dr.new_game(2, seed=seed, first=1), dr.EndTurn())
        match = dr.Match(newer, ["Red", "Blue"], bots=[1])
        text = json.dumps(stored(page) | {"match": match.to_json()})
        other.evaluate("(text) => { localStorage['dragonrules-game'] = text; }", text)
        if asleep:
            page.wait_for_function("(text) => localStorage['dragonrules-game'] === text", arg=text)
            piece(page, "move-draw").click()
        expect(page.locator("#elsewhere")).to_be_visible()
        assert game(page) == newer
        page.click("#resume")
        assert our_move(page) == newer
        at_step(page, 1)
    play_a_move(page, newer, HeuristicBot(0))
    assert game(page).actions[:1] == newer.actions


@once
def test_the_box_goes_to_a_mistake_and_then_draws_the_mended_card(page, address):
    opened(page, address)
    box, mistake = page.locator("[name=rules]"), page.locator("#mistake button")
    long_note = "# \N{DRAGON}" + " a note that wraps" * 9 + "\n"
    slip = long_note * 30 + GALE.replace('"discard",', '"discard"') + 'text = "Blow."'
    page.click("#new-game")
    box.fill(slip)
    expect(mistake).to_have_text("cards.gale: line 38: a comma is missing here")
    before_caret = "box => box.value.slice(0, box.selectionStart)"
    assert box.evaluate(before_caret) == slip
    for button in (mistake, page.get_by_role("button", name="Deal")):
        box.press("Control+Home")
        button.click()
        expect(page.locator("#lines .wrong")).to_be_in_viewport()
        page.wait_for_function("document.activeElement.selectionStart > 0")
        assert box.evaluate(before_caret).endswith('{ do = "discard"')
    assert page.locator("#lines > div").nth(37).get_attribute("class") == "wrong"
    # The numbers are beside their lines only if the copy wraps as the box does.
    text_height = "box => { box.style.height = 0; return box.scrollHeight; }"
    copy_height = page.locator("#lines").bounding_box()["height"]
    assert box.evaluate(text_height) == pytest.approx(copy_height, abs=5)
    box.evaluate("box => { box.style.height = ''; }")
    box.press_sequentially(",")
    expect(page.locator("#valid")).to_contain_text("Cards: 102. Kinds: 10.")
    expect(mistake).to_have_count(0)
    card = page.locator("#cards li").first
    expect(card).to_have_text(
        "2 \xd7 <b>Gale</b>" + dr.describe("gale", rules=dr.parse_rules(GALE))
    )
    assert "Blow." in card.locator("img").get_attribute("src")
    assert card.locator("img").evaluate("image => image.decode().then(() => image.naturalWidth)")
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    editor, beside = (page.locator(each).bounding_box() for each in ("#editor", "#cards"))
    assert editor["x"] + editor["width"] < beside["x"] < DESKTOP[0] - beside["width"]


def downloaded(page):
    with page.expect_download() as file:
        page.click("#download")
    return file.value.suggested_filename, file.value.path().read_text(encoding="utf-8")


@once
def test_a_reload_comes_back_to_the_readers_file_and_the_card_that_they_named(page, address):
    opened(page, address)
    box = page.locator("[name=rules]")
    page.click("#new-game")
    page.select_option("[name=deck]", "")
    box.fill(GALE)
    page.reload()
    expect(box).to_be_visible()
    expect(box).to_have_value(GALE)
    assert downloaded(page) == ("my-rules.toml", GALE)
    page.click("#cancel")
    assert "snare_trap" in dealt(page, card="snare_trap").players[0].hand
    page.reload()
    page.click("#new-game")
    expect(page.locator("[name=card]")).to_have_value("snare_trap")


@once
def test_edits_reach_a_file_that_extends_the_edited_one(page, address):
    opened(page, address)
    box = page.locator("[name=rules]")
    page.click("#new-game")
    page.select_option("[name=deck]", "house-expansion")
    box.fill(box.input_value() + "hand_size = 2")
    page.select_option("[name=deck]", "cards")
    box.fill(box.input_value() + '\n[cards.mine]\ntype = "trap"\ncont = 7')
    page.select_option("[name=deck]", "special_eggs")
    page.get_by_role("button", name="cards.toml: cards.mine.cont").click()
    expect(page.locator("[name=deck]")).to_have_value("cards")
    expect(page.locator("#lines .wrong")).to_have_text("cont = 7")
    box.fill(box.input_value().replace("cont =", "count ="))
    page.select_option("[name=deck]", "special_eggs")
    expect(page.locator("#advice")).to_contain_text('write extends = "house-expansion.toml"')
    name, text = downloaded(page)
    page.click("#cancel")
    rules = dealt(page).rules
    assert (name, dr.parse_rules(text), rules.card("mine").count) == ("special_eggs.toml", rules, 7)


def test_a_desktop_has_a_way_to_the_sites_menu(page, address):
    page.set_viewport_size({"width": DESKTOP[0], "height": DESKTOP[1]})
    page.context.route("**/worker.js", lambda route: route.abort())  # The menu needs no Python.
    page.goto(address + "playground/")
    page.click(".md-header [for=__drawer]")
    page.locator(".md-sidebar--primary a[href*=tutorial]").click()
    expect(page).to_have_url(re.compile("tutorial"))


@once
def test_the_guides_page_without_a_server_plays(page, address, builder):
    """Its files are put together as the guide says, from those that the site has."""
    guide = (ROOT / "docs" / "guides" / "table.md").read_text(encoding="utf-8")
    files = dict(re.findall(r'```\w+ title="(.*?)"\n(.*?)```', guide, re.DOTALL))
    staged, folder = SITES[builder] / "assets" / "staged", SITES[builder] / "offline"
    try:
        shutil.copytree(staged / "dragon-table", folder / "dragon-table")
        (folder / "pyodide").mkdir()
        for name in re.search("for file in (.*);", guide)[1].split():
            shutil.copy(staged / name, folder / "pyodide")
        with zipfile.ZipFile(staged / "game.zip") as old:
            old.extractall(folder / "game")
        (folder / "game" / "game.py").write_text(files["game.py"])
        shutil.make_archive(folder / "game", "zip", folder / "game")
        html = re.sub("const channel.*\n.*\n", files["offline.js"], files["index.html"])
        (folder / "index.html").write_text(html)
        (folder / "worker.js").write_text(files["worker.js"])
        page.goto(address + "offline/")
        piece(page, "move-draw").click()
        expect(page.locator(".log")).to_contain_text("Turn 3")
        for key in ("resign", "leave", "again"):
            piece(page, key).click()
        expect(page.locator("dragon-table .table:not(.over)")).to_be_visible()
    finally:
        shutil.rmtree(folder)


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
    source = (ROOT / "tests" / "engine" / "pinned.py").read_text() + "\njson.dumps(figures())"
    figures = worker(page).evaluate("(source) => python.runPython(source)", source)
    assert json.loads(figures) == json.loads((FIXTURES / "pinned.json").read_text())
