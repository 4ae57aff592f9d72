"""The element alone in a page. The test is its server, so nothing happens behind its back."""

import json
import threading
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from dragonrules.web import STATIC
from examples.web_table.feed import Feed
from tests.helpers import run
from tests.web.pages import DESKTOP, piece

NAMES = ["Red", "Blue", "Green", "Yellow", "Violet", "Orange", "Teal", "W" * 24]
PAGE = """<!doctype html><html lang="{lang}">
<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; color-scheme: light dark"><dragon-table></dragon-table>
<script type="module">
import "/dragon-table.js";
window.table = document.querySelector("dragon-table");
window.sent = [];
for (const type of ["action", "ask"]) table.addEventListener(type, (e) => sent.push(e.detail));
</script>"""


class Host(SimpleHTTPRequestHandler):
    """Serves the element's files, and at `/?it` a page in that language."""

    def do_GET(self):
        if not self.path.startswith("/?"):
            return super().do_GET()
        self.send_response(200)
        self.send_header("Content-Type", "text/html; charset=utf-8")
        self.end_headers()
        return self.wfile.write(PAGE.format(lang=self.path[2:]).encode())

    def log_message(self, *_):
        pass


@contextmanager
def hosted():
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=STATIC)) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/"
        finally:
            server.shutdown()


class Table:
    def __init__(self, browser, address, state, size=DESKTOP, seat=0, lang="en", **options):
        viewport = {"width": size[0], "height": size[1]}
        options = {"reduced_motion": "reduce", "viewport": viewport, **options}
        self.page, self.errors = browser.new_context(**options).new_page(), []
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.goto(f"{address}?{lang}")
        self.feed = Feed(seat, NAMES[: len(state.players)], lang, hints=True)
        self.page.wait_for_function("window.table?.shadowRoot.querySelector('link').sheet")
        self.show(state)

    def tell(self, message):
        self.page.evaluate("text => table.show(JSON.parse(text))", json.dumps(message))

    def show(self, state):
        self.state = state
        self.tell(self.feed.table(state))

    def play(self, *actions):
        self.show(run(self.state, *actions))

    def sent(self):
        return self.page.evaluate("sent.splice(0)")

    def serve(self):
        """Answer the one message that the table has sent."""
        [message] = self.sent()
        if message.get("ask", "undo") == "undo":
            self.show(self.feed.play(self.state, message))
        else:
            self.tell(self.feed.answer(self.state, message))

    def __getitem__(self, key):
        return piece(self.page, key)

    def find(self, selector):
        return self.page.locator(selector)
