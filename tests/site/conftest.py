import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from tests.site.built import SITES


class Host(SimpleHTTPRequestHandler):
    def log_message(self, *_):
        pass


@pytest.fixture(scope="module", params=SITES)
def builder(request):
    return request.param


@pytest.fixture(scope="module")
def address(builder, tmp_path_factory):
    # From a sub-folder, as many hosts serve it.
    root = tmp_path_factory.mktemp("host")
    (root / "site").symlink_to(SITES[builder])
    with ThreadingHTTPServer(("127.0.0.1", 0), partial(Host, directory=root)) as server:
        threading.Thread(target=server.serve_forever).start()
        yield f"http://127.0.0.1:{server.server_port}/site/"
        server.shutdown()


@pytest.fixture
def page(new_context, address):
    """A phone's page that reaches nothing but the site, and must not try to."""
    faults = []

    def outside(route):
        faults.append(route.request.url)
        route.abort()

    with new_context(viewport={"width": 390, "height": 720}) as context:
        context.route(lambda url: not url.startswith(address), outside)
        context.on("weberror", lambda error: faults.append(error.error))
        context.on("response", lambda answer: answer.status < 400 or faults.append(answer.url))
        yield context.new_page()
    assert faults == []
