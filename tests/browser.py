"""Real browsers for the tests that need them."""

import json
import os
import re
import shutil
import subprocess
import time
from contextlib import contextmanager

import pytest
from playwright.sync_api import sync_playwright
from websockets.sync.client import connect

CHROMIUM = (
    os.environ.get("CHROMIUM") or shutil.which("chromium") or shutil.which("chromium-browser")
)
FIREFOX = os.environ.get("FIREFOX") or shutil.which("firefox-esr")
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


@contextmanager
def chromium():
    if not CHROMIUM:
        missing = "Chromium is not on PATH: install it, or set CHROMIUM, to run the browser tests"
        (pytest.fail if os.environ.get("REQUIRE_CHROMIUM") else pytest.skip)(missing)
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=CHROMIUM, args=QUIET)
        yield browser
        browser.close()


class Tab:
    """A tab of Firefox, over WebDriver BiDi. Playwright drives only its own builds of Firefox."""

    def __init__(self, socket):
        self.socket = socket
        self.call("session.new", capabilities={})
        self.context = self.call("browsingContext.create", type="tab")["context"]

    def call(self, method, **params):
        self.socket.send(json.dumps({"id": 1, "method": method, "params": params}))
        answer = json.loads(self.socket.recv(timeout=120))
        assert answer["type"] == "success", answer
        return answer["result"]

    def open(self, url, size):
        viewport = {"width": size[0], "height": size[1]}
        self.call("browsingContext.setViewport", context=self.context, viewport=viewport)
        self.call("browsingContext.navigate", context=self.context, url=url, wait="complete")

    def wait_for(self, expression):
        """The expression's value, once it has a true one."""
        script = {"expression": f"JSON.stringify({expression})", "awaitPromise": False}
        for _ in range(1200):
            found = self.call("script.evaluate", target={"context": self.context}, **script)
            if value := json.loads(found.get("result", {}).get("value", "null")):
                return value
            time.sleep(0.05)
        raise AssertionError(f"never true: {expression}: {found}")

    def click(self, element):
        box = self.wait_for(f"{element}.getBoundingClientRect()")
        x, y = (box["left"] + box["right"]) // 2, (box["top"] + box["bottom"]) // 2
        steps = [{"type": "pointerMove", "x": x, "y": y}]
        steps += [{"type": each, "button": 0} for each in ("pointerDown", "pointerUp")]
        mouse = {"type": "pointer", "id": "mouse", "actions": steps}
        self.call("input.performActions", context=self.context, actions=[mouse])
        self.call("input.releaseActions", context=self.context)  # or two make a double click


@contextmanager
def firefox(profile):
    if not FIREFOX:
        pytest.skip("Firefox ESR is not on PATH: install it, or set FIREFOX, to run this test")
    # With no look-up of names, it calls none of its maker's services.
    (profile / "user.js").write_text('user_pref("network.dns.disabled", true);')
    log = profile / "output.log"
    command = [FIREFOX, "--headless", "--profile", profile, "--remote-debugging-port", "0"]
    with (
        log.open("w") as output,
        subprocess.Popen(command, stdout=output, stderr=output) as process,
    ):
        try:
            while not (address := re.search(r"ws://127\.0\.0\.1:\d+\n", log.read_text())):
                assert process.poll() is None, log.read_text()
                time.sleep(0.1)
            with connect(f"{address[0].strip()}/session", proxy=None, max_size=None) as socket:
                yield Tab(socket)
        finally:
            process.terminate()
