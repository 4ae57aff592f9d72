"""The web table in real browsers."""

import json

import pytest
from playwright.sync_api import expect

import dragonrules as dr
from dragonrules.bots import HeuristicBot
from tests.browser import chromium
from tests.helpers import nest
from tests.properties.secrets import as_seen

pytestmark = pytest.mark.xdist_group("web_page")
expect.set_options(timeout=30_000)


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def visit(browser, server):
    """Opens a link in a browser of its own. The page's `frames_sent` lists what it was sent."""
    pages, errors = [], []

    def open_page(link="", **options):
        page = browser.new_context(reduced_motion="reduce", **options).new_page()
        page.frames_sent = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "websocket",
            lambda ws: ws.on(
                "framereceived", lambda text: page.frames_sent.append(json.loads(text))
            ),
        )
        page.goto(server.url + link)
        pages.append(page)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert errors == []


def at_step(page, step):
    expect(page.locator("#table")).to_have_attribute("data-step", str(step))


def click_through(page, view, action, names):
    """Make the move as a person would: a card if it has one, then what is lit."""
    for card in set(view.hand):
        if action in view.actions_for(card):
            page.click(f"[data-kind={card}]")
    title = dr.label(action, names=names, you=view.seat)
    page.locator(".lit").and_(page.get_by_title(title, exact=True)).click()


def test_two_browsers_finish_a_game_and_no_frame_holds_a_secret(server, visit):
    names = ["<img src=x onerror=f()>", "Bruno {0}"]
    lobby = visit()
    lobby.get_by_label("Remove").last.click()
    lobby.get_by_label("Bot", exact=True).last.uncheck()
    for seat, name in enumerate(names):
        lobby.get_by_label("Name").nth(seat).fill(name)
    lobby.get_by_text("Create the game").click()
    expect(lobby.locator("#links a")).to_have_count(3)
    lobby.reload()
    links = [
        lobby.locator("#links a").nth(n).get_attribute("href").removeprefix(server.url)
        for n in range(3)
    ]
    state, bot = dr.new_game(2, seed=1), HeuristicBot(0)
    server.set_state(state)
    phone = {"viewport": {"width": 375, "height": 667}, "has_touch": True}
    pages = {0: visit(links[0]), 1: visit(links[1], **phone), None: visit(links[2])}
    while (seat := state.to_act) is not None:
        view = dr.view(state, seat)
        at_step(pages[seat], state.step)
        action = bot(view)
        click_through(pages[seat], view, action, names)
        state = dr.apply(state, action)
    assert {type(action) for action in state.actions} >= {dr.Take, dr.Discard, dr.DrawMore}

    states = list(dr.replay(state))
    for seat, page in pages.items():
        expect(page.locator("#status")).to_have_text(
            "You win!" if seat == state.winner else f"{names[state.winner]} wins!"
        )
        assert page.locator("img").count() == 0
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")
        told = [each for frame in page.frames_sent for each in frame["events"]]
        assert [each["event"] for each in told] == [as_seen(event, seat) for event in state.log]
        for each in told:
            assert each["text"] == dr.describe(
                dr.event_from_dict(each["event"]), names=names, you=seat
            )
        for frame in page.frames_sent:
            view = dr.view(states[frame["view"]["step"]], seat)
            assert frame.keys() == {
                "type",
                "view",
                "seats",
                "status",
                "labels",
                "cards",
                "greyed",
                "since",
                "events",
            }
            assert (frame["view"], frame["status"]) == (
                dr.to_dict(view),
                dr.describe(view, names=names),
            )
            assert frame["cards"] == pages[None].frames_sent[0]["cards"]
            assert frame["greyed"].keys() <= set(view.hand)
            assert len(frame["labels"]) == len(view.legal_actions)
    assert server.stored() == state


def test_a_reload_and_a_killed_server_lose_nothing(server, visit):
    anna, bruno, _ = server.create("Anna", "Bruno")
    one, other = visit(f"#{anna}"), visit(f"#{bruno}")
    one.click(".draw_more")
    at_step(one, 1)
    shown = one.inner_text("#table")
    one.reload()
    at_step(one, 1)
    assert one.inner_text("#table") == shown
    server.kill()
    expect(one.locator("#offline")).to_be_visible()
    server.start()
    for page in (one, other):
        expect(page.locator("#offline")).to_be_hidden()
    assert one.inner_text("#table") == shown
    other.click(".end_turn")
    at_step(one, 2)


@pytest.mark.parametrize("how", ["quickly", "after the next frame", "twice on one button"])
def test_a_double_click_plays_once(server, visit, how):
    state = dr.apply(dr.arrange([["steal_from_hand"], ["egg"] * 5]), dr.Play("steal_from_hand", 1))
    page = visit("#" + server.create("Anna", "Bruno", state=state)[0])
    card = page.locator(".back").first
    if how == "twice on one button":
        card.evaluate("button => { button.click(); button.click(); }")
    else:
        card.dblclick(delay=0 if how == "quickly" else 150)
    at_step(page, 2)
    page.once("dialog", lambda dialog: dialog.accept())
    page.click("#resign")
    expect(page.locator("#status")).to_have_text("Bruno wins!")
    assert server.stored().actions[1:] == (dr.Take(0), dr.Resign(0))


def test_a_card_lights_its_targets_and_a_greyed_card_says_why(server, visit):
    state = dr.arrange([["egg", "break_egg"], []], hosts=[[nest()], [nest(), "haystack", nest()]])
    page = visit("#" + server.create("Anna", "Bruno", state=state)[0], locale="it-IT")
    page.click("[data-kind=egg].greyed")
    expect(page.locator("#hint")).to_contain_text("serve un nido libero")
    expect(page.locator(".host.lit")).to_have_count(0)
    page.click("[data-kind=break_egg]")
    expect(page.locator(".host.lit .id")).to_have_text(["#2", "#4"])


def test_a_wrong_link_shows_no_table(server, visit):
    page = visit("#" + server.create("Anna", "Bruno")[0][:-1])
    expect(page.locator("#problem")).to_contain_text("opens no game")
    expect(page.locator("#table")).to_be_hidden()
    assert page.frames_sent == []


def test_the_page_plays_on_after_malformed_and_oversized_messages(server, visit):
    page = visit()
    page.add_init_script(
        "WebSocket = class extends WebSocket { constructor(url) { window.socket = super(url) } }"
    )
    page.goto("about:blank")
    page.goto(f"{server.url}#{server.create('Anna', 'Bruno')[0]}")
    at_step(page, 0)
    page.evaluate("socket.send('{')")
    expect(page.locator("#hint")).to_contain_text("must be a JSON object")
    page.evaluate("socket.send('x'.repeat(1e6))")
    expect(page.locator("#hint")).not_to_contain_text("must be a JSON object")
    page.click(".end_turn")
    at_step(page, 1)
