from functools import cache

import pytest

from tests.web.table import Table, hosted


@pytest.fixture(scope="module")
def address():
    with hosted() as url:
        yield url


@pytest.fixture(scope="module")
def tab(new_context):
    """A function that gives a page, and a list of script errors. Pages are reused, for speed."""

    @cache
    def open_tab(has_touch):
        page = new_context(has_touch=has_touch).new_page()
        page.on("pageerror", lambda error: errors.append(error))
        return page

    errors = []
    return open_tab, errors


@pytest.fixture
def table(tab, address):
    """Opens a `Table`, in the place of the last one. A script error fails the test."""
    open_tab, errors = tab

    def open_table(*arguments, has_touch=False, motion="reduce", **options):
        open_tab(has_touch).emulate_media(reduced_motion=motion)
        return Table(open_tab(has_touch), address, *arguments, **options)

    errors.clear()
    yield open_table
    assert errors == []
