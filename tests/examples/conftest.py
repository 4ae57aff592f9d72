import json

import pytest

from tests.examples.web_server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("web"))
    yield running
    running.kill()
    assert "Traceback" not in running.output.read_text()


@pytest.fixture
def visit(new_context, server):
    """Opens a link in a browser of its own. The page's `heard` lists what it was sent."""
    pages, errors = [], []

    def open_page(link="", size=(1280, 760), script="", prepare=None, **options):
        viewport = dict(zip(("width", "height"), size, strict=True))
        options = {"reduced_motion": "reduce", "viewport": viewport, **options}
        page = new_context(**options).new_page()
        pages.append(page)
        page.heard = []
        page.on("pageerror", lambda error: errors.append(error))
        page.on(
            "websocket",
            lambda ws: ws.on("framereceived", lambda text: page.heard.append(json.loads(text))),
        )
        page.add_init_script(script)
        if prepare:
            prepare(page)
        page.goto(link if link.startswith("http") else server.url + link)
        return page

    yield open_page
    for page in pages:
        page.context.close()
    assert errors == []
