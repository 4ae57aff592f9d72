"""The built site in Chromium. `make test-site` builds it and runs this."""

import json
import re
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest
from playwright.sync_api import expect

from tests.browser import chromium
from tests.helpers import FIXTURES, ROOT

SITE = ROOT / "site"
expect.set_options(timeout=120_000)


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    # From a sub-folder, as many hosts serve it.
    root = tmp_path_factory.mktemp("host")
    (root / "site").symlink_to(SITE)
    handler = partial(SimpleHTTPRequestHandler, directory=root)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()


@pytest.fixture
def page(address):
    """A page that reaches nothing but the site, and must not try to."""
    faults = []

    def outside(route):
        faults.append(route.request.url)
        route.abort()

    with chromium() as browser:
        page = browser.new_page()
        page.route(lambda url: not url.startswith(address), outside)
        page.on("pageerror", lambda error: faults.append(error))
        page.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
        yield page
    assert faults == []


def test_every_page_loads_whole_and_fits_a_phone(page, address):
    page.set_viewport_size({"width": 375, "height": 700})
    paths = [path.parent.relative_to(SITE).as_posix() for path in SITE.rglob("index.html")]
    assert len(paths) > 20
    for path in paths:
        page.goto(f"{address}{path}/")
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)"), path
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path


def test_the_playground_plays_a_game_to_its_end(page, address):
    page.clock.install()
    page.goto(address + "playground/")
    expect(page.locator("#moves button").first).to_have_text("Draw 2 and pass")
    page.select_option("[name=lang]", "it")
    page.get_by_text("New game").click()
    expect(page.locator("#moves button").first).to_have_text("Pesca 2 e passa")
    moves = page.locator("#moves button")
    for _ in range(3000):
        if "abbastanza draghi" in page.inner_text("#log"):
            break
        if moves.count():
            moves.nth(1 if moves.count() > 2 else 0).click()
        page.clock.run_for(5000)
    expect(page.locator("#picture svg > text").first).to_contain_text(re.compile("Vince|vinto"))


def test_a_seed_gives_the_same_game_under_pyodide(page, address):
    page.goto(address + "playground/")
    expect(page.locator("#picture svg")).to_be_visible()
    source = (ROOT / "tests" / "rules" / "pinned.py").read_text() + "\njson.dumps(figures())"
    figures = page.evaluate("(source) => python.runPython(source)", source)
    assert json.loads(figures) == json.loads((FIXTURES / "pinned.json").read_text())
