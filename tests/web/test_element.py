"""`<dragon-table>` in a real browser, as a new player would try it."""

import re

import pytest
from playwright.sync_api import expect

import dragonrules as dr
from tests.helpers import EXPANSION, HOUSE_CARDS, nest, run
from tests.web.pages import (
    DESKTOP,
    PHONE,
    SIDEWAYS,
    SIZES,
    at_step,
    click_through,
    focused,
    game,
    key_through,
    out_of_view,
)
from tests.web.table import NAMES

pytestmark = pytest.mark.xdist_group("web_element")


def arranged(hands, hosts=None, **options):
    return dr.arrange(hands, hosts=hosts or [[]] * len(hands), **{"rules": EXPANSION, **options})


@pytest.mark.parametrize("size", SIZES, ids=str)
@pytest.mark.parametrize("players", [2, 8])
def test_every_seat_host_and_button_is_in_view_all_through_a_game(table, players, size):
    states = game(players)
    shown = table(states[0], size, lang="it")
    turns = [state for state in states if state.to_act == 0 and state.phase == "search"]
    for state in [*turns[::2], turns[-1], states[-1]]:
        shown.show(state)
        assert shown.find(".host").count() == sum(len(each.hosts) for each in state.players)
        parts = (
            ".plate, .host, .pile, .status, .guide .button, .tools .tool:visible, .card:first-child"
        )
        assert out_of_view(shown.page, parts) == []
    assert shown.page.evaluate("document.documentElement.scrollWidth <= innerWidth")


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_the_log_follows_the_game_until_it_is_scrolled(table, size):
    states = game(8)
    shown = table(states[80], size)
    if size != DESKTOP:
        shown["log"].click()
    log = shown.find(".log ol")
    shown.show(states[90])
    assert out_of_view(shown.page, ".log li:last-child") == []
    shown.page.set_viewport_size({"width": size[0] - 60, "height": size[1] - 20})
    expect(log.locator("li").last).to_be_in_viewport()
    log.evaluate("log => log.scrollTop = 200")
    shown.show(states[100])
    assert log.evaluate("log => log.scrollTop") == 200
    assert log.locator("li").count() == len(states[100].log)


def test_a_turn_begins_with_what_was_done_to_the_player(table):
    hosts = [[nest(), nest(counter=1)], [], [nest()]]
    shown = table(arranged([[], ["break_egg"] * 2, []], hosts), PHONE)
    shown.play(dr.EndTurn(), dr.Play("break_egg", host=1), dr.Play("break_egg", host=3))
    shown.play(dr.EndTurn(), dr.EndTurn())
    expect(shown.find(".recap")).to_have_text("Since your last turn")
    told = [event for event in shown.state.log if type(event) in (dr.EggBroken, dr.EggHatched)]
    sentences = [dr.describe(each, names=NAMES[:3], you=0) for each in told if each.seat == 0]
    expect(shown.find(".news li")).to_have_text(sentences)
    assert len(sentences) == 2


def test_the_account_names_a_card_that_was_aimed_at_nobody(table):
    state = arranged([["egg"], ["gale", "owl"]], rules=HOUSE_CARDS, current=1)
    shown = table(dr.apply(state, dr.EndTurn()))
    shown.play(dr.EndTurn(), dr.Play("owl"), dr.Play("gale"))
    while shown.state.choice:
        shown.play(dr.legal_actions(shown.state)[0])
    shown.play(dr.EndTurn())
    expect(shown.find(".news li")).to_have_text(["Blue plays Gale.", re.compile("You discard")])


@pytest.mark.parametrize("size", SIZES, ids=str)
def test_a_sprung_trap_is_named_and_explained(table, size):
    hosts = [[], [nest("ember_trap"), nest(counter=1)]]
    shown = table(arranged([["break_egg"], []], hosts), size)
    shown.play(dr.Play("break_egg", host=1))
    trap = shown.find(".news .trap")
    expect(trap).to_contain_text("Ember Trap")
    expect(trap).to_contain_text(dr.describe("ember_trap", rules=EXPANSION))
    expect(trap).not_to_contain_text("nothing")
    assert out_of_view(shown.page, ".news .trap") == []


@pytest.mark.parametrize(
    ("card", "host", "idle"),
    [
        ("frost", nest(counter=3), 1),
        ("frost", nest(counter=2), 0),
        ("break_egg", nest("ember_trap"), 1),
        ("wildfire", nest("ember_trap"), 1),
        ("break_egg", nest("thorn_trap"), 0),
    ],
)
def test_a_card_that_changed_nothing_says_so(table, card, host, idle):
    shown = table(arranged([[card, "egg", "egg", "egg"], []], [[], [host]]))
    shown.play(dr.Play(card, host=1))
    expect(shown.find(".news").get_by_text("It changed nothing.")).to_have_count(idle)


def test_any_card_can_be_read_and_stays_open_while_others_move(table):
    hosts = [[nest("snare_trap")], [nest()]]
    state = arranged([["frost"], ["haystack", "break_egg"]], hosts, current=1)
    shown = table(state, PHONE, lang="it")
    dialog = shown.find("dialog")

    def text(kind):
        return dr.describe(kind, rules=EXPANSION, lang="it")

    shown["card-frost"].click()
    shown["host-1"].click()
    shown.play(dr.PlayHaystack(), dr.Play("break_egg", host=1))
    expect(dialog).to_contain_text("Trappola a Laccio")
    expect(dialog).to_contain_text(text("snare_trap"))
    shown.page.keyboard.press("Escape")
    expect(shown.find(".advice")).to_contain_text(text("frost"))
    shown["discard"].click()
    expect(dialog.locator("li p")).to_have_text([text("snare_trap"), text("break_egg")])
    shown["close"].click()
    shown["help"].click()
    expect(dialog.locator("li")).to_have_count(len(EXPANSION.cards) + 1)
    assert shown.sent() == []


def test_a_card_that_is_being_read_does_not_hide_the_winner(table):
    shown = table(arranged([["egg"], []], current=1))
    shown["card-egg"].click()
    shown.play(dr.Resign(1))
    expect(shown.find(".status")).to_have_text("You win!")
    expect(shown["again"]).to_be_visible()


def test_a_card_lights_its_targets_and_a_greyed_card_says_why(table):
    state = arranged([["egg", "break_egg"], []], [[nest()], [nest(), "haystack", nest()]])
    shown = table(state)
    shown["card-egg"].click()
    why = dr.describe(dr.why_not(dr.view(state, 0), "egg"))
    expect(shown.find(".advice")).to_contain_text(why)
    expect(shown.find(".lit")).to_have_count(0)
    shown["card-break_egg"].click()
    expect(shown.find(".lit .number")).to_have_text(["2", "4"])
    expect(shown["host-4"]).to_have_accessible_name(re.compile("Break Egg.*Blue.*counter 2"))


def test_a_forced_discard_offers_to_discard(table):
    state = arranged([["break_egg"] * 3 + ["egg"], []], [[], [nest("thorn_trap"), nest()]])
    shown = table(run(state, dr.Play("break_egg", host=1)), PHONE)
    shown["card-break_egg"].click()
    expect(shown.find(".guide")).not_to_contain_text("opponent")
    expect(shown.find(".guide .primary")).to_have_text("Discard Break Egg")


def test_drawing_is_lit_only_when_nothing_can_be_played(table):
    expect(table(arranged([["egg"], []], phase="search")).find(".primary")).to_have_text(
        "Draw 2 and pass"
    )
    playable = table(arranged([["haystack"], []]))
    expect(playable.find(".primary")).to_have_count(0)
    expect(playable.find(".goal")).to_contain_text("until you have 3")


@pytest.mark.parametrize("stealing", ["blind", "open"])
def test_a_quick_second_tap_on_a_take_counts(table, stealing):
    hands = [["steal_from_hand"], ["egg", "frost", "haystack", "warmth"]]
    state = arranged(hands, rules=EXPANSION.replace(stealing=stealing))
    shown = table(run(state, dr.Play("steal_from_hand", 1)), PHONE, has_touch=True)
    shown["move-take 1"].tap()
    shown["move-take 3"].tap()
    shown.serve()
    shown.serve()
    assert shown.state.choice is None
    assert stealing == "blind" or shown.state.players[0].hand == ("egg", "haystack")


def test_a_double_click_plays_once(table):
    shown = table(arranged([["haystack"], []]))
    shown["card-haystack"].dblclick()
    shown["move-haystack"].hover()
    for clicks in (1, 2):
        shown.page.mouse.down(click_count=clicks)
        shown.page.mouse.up(click_count=clicks)
        if clicks == 1:
            shown.serve()
    assert shown.sent() == []
    shown["move-end"].evaluate("button => { button.click(); button.click(); }")
    assert len(shown.sent()) == 1


def test_the_keyboard_goes_from_a_card_to_its_targets_and_back(table):
    shown = table(arranged([["break_egg"], []], [[], [nest(), "haystack", nest()]]))
    shown["card-break_egg"].press("Enter")
    keys = [focused(shown.page)["key"]]
    for key in ("ArrowRight", "ArrowRight", "i", "Escape", "Escape"):
        shown.page.keyboard.press(key)
        keys.append(focused(shown.page)["key"])
    assert keys == ["host-1", "host-3", "host-1", "close", "host-1", "card-break_egg"]
    expect(shown.find(".lit")).to_have_count(0)


def test_a_whole_game_is_played_by_keyboard(table):
    states = game(3, HOUSE_CARDS.replace(dragons_to_win=2, incubation=1), seed=42)
    shown = table(states[0])
    shown.page.evaluate("table.focus()")
    for state, action in zip(states, states[-1].actions, strict=False):
        if state.to_act == 0:
            key_through(shown.page, dr.view(state, 0), action)
            shown.serve()
        else:
            shown.play(action)
    assert shown.state == states[-1]
    assert focused(shown.page)


@pytest.mark.parametrize("through", [click_through, key_through], ids=["pointer", "keys"])
@pytest.mark.parametrize(
    ("card", "target", "answers"),
    [
        ("rampage", 1, [dr.Choose(host=3), dr.Choose(host=1)]),
        ("forage", None, [dr.Choose(card="egg")]),
        ("tribute", None, [dr.Choose(card="frost")]),
        ("gale", None, [dr.Discard("frost")]),
    ],
)
def test_every_kind_of_choice_can_be_answered(table, through, card, target, answers):
    hands, hosts = [[card, "egg", "frost"], ["egg", "frost"]], [[], [nest()] * 3]
    state = arranged(hands, hosts, rules=HOUSE_CARDS, discard=["egg", "warmth"])
    state = dr.apply(state, dr.Play(card, target))
    shown = table(state, PHONE, seat=state.to_act)
    shown.page.evaluate("table.focus()")
    for answer in answers:
        through(shown.page, dr.view(shown.state, state.to_act), answer)
        shown.serve()
    assert shown.state == run(state, *answers)


def test_a_shield_and_a_missed_turn_are_shown(table):
    shown = table(arranged([[], []], [[], [nest()]], rules=HOUSE_CARDS, shielded=[1], skips=[0, 2]))
    expect(shown["host-1"]).to_have_accessible_name(re.compile("shielded"))
    expect(shown["host-1"].locator("[data-icon=shielded]")).to_be_visible()
    expect(shown.find(".note")).to_have_text("turns to miss: 2")


def test_a_hint_picks_its_card_and_undo_takes_the_move_back(table):
    state = arranged([["egg"], []], [["haystack"], []])
    shown = table(state)
    shown["hint"].click()
    assert shown.sent() == [{"ask": "hint", "at": 0}]
    shown.tell({"type": "hint", "at": 0, "notation": "incubate egg #1", "chance": 0.615})
    expect(shown.find(".advice")).to_contain_text("62%")
    shown.find(".host.suggested").click()
    shown.serve()
    shown["undo"].click()
    shown.serve()
    assert shown.state == state
    expect(shown.find(".log li")).to_have_count(len(state.log))


@pytest.mark.parametrize("size", [PHONE, SIDEWAYS], ids=str)
def test_a_finished_game_is_replayed_face_up_and_downloaded(table, size):
    states = game(2)
    shown = table(states[-1], size)
    shown["replay"].click()
    shown.serve()
    for step in (30, 31, 2):
        shown["step"].fill(str(step))
    shown.serve()
    shown.serve()
    at_step(shown.page, 2)
    names = [dr.label(kind, rules=EXPANSION) for kind in states[2].players[1].hand]
    assert shown.find(".shown button").evaluate_all("all => all.map(b => b.title)") == names != []
    assert out_of_view(shown.page, ".player > *, .shown") == []
    shown["run"].click()
    shown.page.wait_for_function("sent.length")
    assert shown.sent()[0]["step"] == 3
    shown.page.keyboard.press("Escape")
    shown["record"].click()
    with shown.page.expect_download() as download:
        shown.serve()
    assert dr.parse_record(download.value.path().read_bytes()).state == states[-1]


@pytest.mark.parametrize(("motion", "flights"), [("no-preference", 2), ("reduce", 0)])
def test_each_card_flies_unless_motion_is_reduced(table, motion, flights):
    shown = table(arranged([["break_egg"], []], [[], [nest("snare_trap")]]), reduced_motion=motion)
    after = dr.apply(shown.state, dr.Play("break_egg", host=1))
    counts = shown.page.evaluate(
        """message => {
          table.show(message);
          return [".ghost", ".sprung"].map(each => table.shadowRoot.querySelectorAll(each).length);
        }""",
        shown.feed.table(after),
    )
    assert counts == [2 * flights, flights // 2]
    expect(shown.find(".ghost")).to_have_count(0)


def test_a_bare_screen_is_enough(table):
    shown, state = table(game(2)[0]), dr.new_game(3, seed=1)
    shown.page.reload()
    shown.tell(dr.present(dr.view(state, 0)))
    shown["move-draw"].click()
    assert shown.sent() == [{"action": {"type": "draw_more"}, "at": 0}]
    expect(shown.find(".card")).to_have_count(len(set(state.players[0].hand)))
