"""The built site in Chromium. `make test-site` builds it and runs this."""

import io
import re
import zipfile
from typing import get_args

import pytest
from playwright.sync_api import expect

import dragonrules as dr
from tests.helpers import ROOT
from tests.site.built import SITES

PAGES = [
    re.sub(r"(index)?\.md$", "", path.relative_to(ROOT / "docs").as_posix())
    for path in sorted((ROOT / "docs").rglob("*.md"))
]


def test_every_page_loads_whole_fits_a_phone_and_has_a_title_of_its_own(page, address):
    titles = {}
    for path in PAGES:
        page.goto(address + path)
        assert page.evaluate("[...document.images].every((image) => image.naturalWidth > 0)"), path
        assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), path
        edges = "cells => cells.map(cell => cell.getBoundingClientRect().right)"
        assert max(page.locator("article td, .cards li").evaluate_all(edges), default=0) <= 390, (
            path
        )
        assert not re.search(r"^(:::|--8<--) ", page.inner_text("article"), re.MULTILINE), path
        ids = page.locator("[id]").evaluate_all("nodes => nodes.map(node => node.id)")
        assert {each for each in ids if ids.count(each) > 1} == set(), path
        assert titles.setdefault(page.title(), path) == path
    assert len(titles) > 30


@pytest.mark.parametrize(("scheme", "dark"), [("light", False), ("dark", True)])
def test_the_colours_follow_the_system_and_the_switch(page, address, scheme, dark):
    def is_dark():
        colour = page.evaluate("getComputedStyle(document.body).backgroundColor")
        return int(re.search(r"\d+", colour)[0]) < 128

    page.emulate_media(color_scheme=scheme)
    page.goto(address)
    assert is_dark() == dark
    page.locator("label[title^='Switch to']:visible").click()
    expect(page.locator("body")).to_have_attribute(
        "data-md-color-scheme", "default" if dark else "slate"
    )
    page.reload()
    assert is_dark() != dark


@pytest.mark.parametrize(
    ("query", "found"),
    [
        ("trap_sprung", "#dragonrules.TrapSprung"),
        ("view.hand", "#dragonrules.View.hand"),
        ("add a card", "add-a-card"),
        ("gazza", "#house-traps"),
    ],
)
def test_a_search_finds_it_among_the_first_results(page, address, query, found):
    page.set_viewport_size({"width": 1280, "height": 800})
    page.goto(address, wait_until="networkidle")
    page.click(".md-search")
    expect(page.locator("input:focus")).to_be_visible()
    page.keyboard.type(query, delay=30)
    results = page.locator("ol a:visible")
    first = results.nth(0).or_(results.nth(1)).or_(results.nth(2)).or_(results.nth(3))
    expect(first.and_(page.locator(f"[href$='{found}']")).first).to_be_visible(timeout=30_000)


def test_the_reference_has_each_events_name_in_json_and_its_constructor(page, address):
    page.goto(address + "reference/events/")
    text = page.inner_text("article")
    schema = dr.json_schema("event")["$defs"]
    for cls in get_args(dr.Event):
        assert f"its type is {schema[cls.__name__]['properties']['type']['const']}." in text
    assert "TurnStarted(seat, turn)" in text


def test_every_example_can_be_read_and_downloaded(page, address, builder):
    shown = ""
    for path in (path for path in PAGES if path.startswith("sources/")):
        page.goto(address + path)
        shown += page.text_content("article")
    download = (SITES[builder] / "assets" / "staged" / "examples.zip").read_bytes()
    sources = [path for kind in ("py", "js", "toml") for path in ROOT.glob(f"examples/**/*.{kind}")]
    assert len(sources) > 20
    with zipfile.ZipFile(io.BytesIO(download)) as archive:
        for path in sources:
            assert archive.read(path.relative_to(ROOT).as_posix()) == path.read_bytes()
            assert path.read_text(encoding="utf-8").strip() in shown, path
