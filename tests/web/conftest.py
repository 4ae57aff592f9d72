import pytest

from tests.browser import chromium
from tests.web.table import Table, hosted


@pytest.fixture(scope="module")
def address():
    with hosted() as url:
        yield url


@pytest.fixture(scope="module")
def browser():
    with chromium() as running:
        yield running


@pytest.fixture
def table(browser, address):
    """Opens a `Table`. A script error in its page fails the test."""
    opened = []

    def open_table(*arguments, **options):
        opened.append(Table(browser, address, *arguments, **options))
        return opened[-1]

    yield open_table
    for each in opened:
        each.page.context.close()
    assert [error for each in opened for error in each.errors] == []
