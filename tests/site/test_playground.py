"""The playground's Python, without a browser."""

import json
import sys
from importlib import import_module

import pytest

import dragonrules as dr
from tests.helpers import ROOT

CARDS = """extends = "standard"
# Not [cards.gale], nor count = 1.
[cards.big_gale]
type = "action"
count = 1
effects = [{ do = "draw" }]

[Cards.Gale]
type = "action"
name = "\u9f8d\U0001f409"
count = 2
effects = [
  { do = "draw", amount = 2 },
  { do = "discard", amount = 3 },
]

[cards.owl]
type = "trap"
count = 4
effects = [{ do = "skip" }]
"""


@pytest.fixture
def ask(tmp_path, monkeypatch):
    """Sends a message as the page does, and gives the answers by their type."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.syspath_prepend(ROOT / "docs" / "assets" / "playground")
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    answers = []
    game = import_module("game").Game(lambda text: answers.append(json.loads(text)))

    def ask(**message):
        answers.clear()
        game.receive(json.dumps({"lang": "en", **message}))
        return {answer["type"]: answer for answer in answers}

    return ask


def deal(ask, cards, **setup):
    rules = f'extends = "standard"\n[cards]\n{cards}'
    setup = {"players": "2", "stacked": "on", "rules": rules, **setup}
    answers = ask(do="deal", setup=setup, fromForm=True)
    return dr.Match.from_json(answers["save"]["match"]).view(0).hand, answers["dealt"]["missed"]


@pytest.mark.parametrize(
    ("cards", "named", "wanted"),
    [
        ('frost = {type = "trap", count = 1}', "", "frost"),
        ('frost = {type = "trap", count = 1}\negg = {name = "Ovetto"}', "", "frost"),
        ('thorn_trap = {count = 1, effects = [{do = "skip"}]}\negg.count = 30', "", "thorn_trap"),
        ('frost = {type = "trap", count = 9}\nsnare_trap.count = 1', "snare_trap", "snare_trap"),
        ('frost = {type = "trap", count = 1}', "deleted", "frost"),
    ],
)
def test_the_reader_is_dealt_the_card_that_they_named_or_else_wrote(ask, cards, named, wanted):
    for _ in range(3):
        hand, missed = deal(ask, cards, card=named)
        assert (wanted in hand, missed) == (True, False)


def test_the_reader_is_told_if_their_card_did_not_come(ask, monkeypatch):
    monkeypatch.setattr("game.MOST_DEALS", 1)
    deals = [deal(ask, "snare_trap.count = 1", card="snare_trap") for _ in range(9)]
    assert all(missed == ("snare_trap" not in hand) for hand, missed in deals)
    assert any(missed for _, missed in deals)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("count = 2", "^cont = 2"),
        ("count = 2", "^Count = 2.5"),
        ("count = 4", "^count = -4"),
        ("amount = 3", "^amount = 0"),
        ('{ do = "discard", amount', "^{ amount"),
        ('[cards.owl]\ntype = "trap"', "[cards.^owl]"),
        ('extends = "standard"', '^extends = "standrad"'),
        ('\U0001f409"', '\U0001f409"^x"'),
        ('"discard",', '"discard"^'),
        ('"discard",', " " * 80 + '"discard"^'),
        ('"skip" }]\n', '"skip" }^\n'),
    ],
)
def test_a_mistake_comes_with_its_place(ask, old, new):
    marked = CARDS.replace(old, new)
    [mistake] = ask(do="review", rules=marked.replace("^", ""))["bad_rules"]["mistakes"]
    lines = marked.partition("^")[0].split("\n")
    assert (mistake["deck"], mistake["place"]) == (None, [len(lines) - 1, len(lines[-1])])
    assert "rules.toml" not in mistake["text"]


@pytest.mark.parametrize("text", ["", "kind\tcount\negg\t3\n", 'extends = "../nothing.toml"'])
def test_any_other_refusal_is_told_too(ask, text):
    [mistake] = ask(do="review", rules=text)["bad_rules"]["mistakes"]
    assert mistake["text"].startswith(("it has no cards", "it looks like", "extends: there is no"))


def test_the_files_own_cards_are_drawn_first_and_as_they_will_print(ask):
    cards = ask(do="review", rules=CARDS, lang="it")["review"]["cards"]
    assert [(card["kind"], card["line"]) for card in cards[:4]] == [
        ("big_gale", 2),
        ("gale", 7),
        ("owl", 16),
        ("break_egg", None),
    ]
    sheets = dr.render_sheets(dr.parse_rules(CARDS), lang="it")
    for card in cards:
        assert card["picture"].partition("</title>")[2].removesuffix("</svg>") in sheets


def test_unfinished_work_is_downloaded_as_it_is(ask):
    assert ask(do="download", rules="[cards.", name="mine.toml")["file"]["text"] == "[cards."


def test_a_rematch_keeps_the_games_rules_though_their_base_has_been_edited(ask):
    setup = {"players": "2", "rules": 'extends = "base.toml"'}
    table = ask(do="deal", setup=setup, files={"base": CARDS})["table"]
    ask(do="review", rules="", files={"base": "half typed"})
    table = resign(ask, table)["table"]
    again = dr.Match.from_json(ask(cursor=table["cursor"], ask="again")["save"]["match"]).state
    assert (again.is_over, again.rules) == (False, dr.parse_rules(CARDS))


def resign(ask, table):
    return ask(cursor=table["cursor"], action=dr.to_dict(dr.Resign(0)))


@pytest.mark.parametrize("level", ["easy", "normal", "hard"])
def test_the_table_shows_the_level_that_was_chosen(ask, level):
    table = ask(do="deal", setup={"players": "3", "rules": CARDS, "level": level})["table"]
    assert [seat["level"] for seat in table["seats"]] == [None, level, level]


def test_the_score_outlasts_a_rematch_a_new_language_and_a_reload(ask):
    table = ask(do="deal", setup={"players": "2", "rules": CARDS, "stacked": "on"})["table"]
    for game in (1, 2, 3):
        table = ask(cursor=resign(ask, table)["table"]["cursor"], ask="again")["table"]
        assert (table["game"], table["score"]) == (game, [0, game])
        assert table["view"]["current"] == game % 2
        assert {"big_gale", "gale", "owl"} & set(table["view"]["hand"])
    kept = ask(do="translate", lang="it")["save"]
    ask(do="stop")
    table = ask(**kept, do="resume", lang="it")["table"]
    assert (table["lang"], table["game"], table["score"]) == ("it", 3, [0, 3])


def test_the_first_games_names_follow_the_language(ask):
    ask(do="deal", setup={"players": "2", "rules": CARDS})
    assert ask(do="translate", lang="it")["table"]["names"] == ["Rosso", "Blu"]
