import pytest

from tests.examples.web_server import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("web"))
    yield running
    running.kill()
    assert "Traceback" not in running.output.read_text()
