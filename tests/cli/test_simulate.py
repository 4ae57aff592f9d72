import json
import random
from pathlib import Path
from types import SimpleNamespace

import pytest

import dragonrules as dr
from dragonrules.bots import HeuristicBot
from dragonrules.cli import balance

QUICK = 'extends = "standard"\ndragons_to_win = 1\n'
ROUT = '[cards.rout]\ntype = "action"\ncount = 8\neffects = [{ do = "skip", amount = 9 }]'


def test_it_finds_a_card_that_is_too_strong(command):
    Path("rout.toml").write_text(QUICK + ROUT)
    status, printed, complaint = command("simulate", "rout.toml", "--games", 200, "--players", 2)
    rows = printed.partition("chance to win:\n")[2].splitlines()
    assert (status, complaint) == (0, "")
    assert (rows[0].split()[0], rows[0].split()[-1]) == ("rout", "strong")
    assert any("needs about" in row for row in rows)
    assert [path.name for path in Path().iterdir()] == ["rout.toml"]


def test_json_has_a_study_for_each_rule_set_and_size(command):
    Path("quick.toml").write_text(QUICK)
    printed = command(
        "simulate",
        "quick.toml",
        "standard",
        "--players",
        "2,3",
        "--games",
        6,
        "--seed",
        5,
        "--json",
    )[1]
    studies = json.loads(printed)["studies"]
    assert [(study["rules"], study["players"]) for study in studies] == [
        (name, players) for name in ("quick.toml", "standard") for players in (2, 3)
    ]
    report = dr.simulate([HeuristicBot] * 3, 6, seed=5, measure=balance.winners_extra_copies)
    assert [seat["wins"] for seat in studies[3]["seats"]] == list(report.wins_by_seat)
    cards = balance.strengths(report, dr.STANDARD, rows=4 * 9)
    assert studies[3]["cards"] == [card._asdict() for card in cards]


@pytest.mark.parametrize("option", ["turn_limit = 1", "hand_size = 0"])
def test_games_that_say_nothing_of_the_cards(command, option):
    Path("odd.toml").write_text(QUICK + option)
    status, printed, _ = command("simulate", "odd.toml", "--games", 2, "--lang", "it")
    assert status == 0
    assert "Non si possono valutare le carte" in printed


def test_a_deck_that_is_too_small_is_refused_before_any_game(command):
    Path("small.toml").write_text("[cards.egg]\ncount = 6\n[cards.haystack]\ncount = 6")
    status, printed, complaint = command("simulate", "standard", "small.toml", "--games", 10**9)
    assert (status, printed) == (1, "")
    assert complaint.startswith("small.toml: ")


def deals(count):
    """Each deal, after the measures that it gives if seat 0 wins and if seat 1 does."""
    for seed in range(count):
        dealt = dr.new_game(2, seed=seed)
        ends = [dr.apply(dealt, dr.Resign(1 - winner)) for winner in (0, 1)]
        yield [balance.winners_extra_copies(end) for end in ends], dealt


@pytest.fixture(scope="module")
def dealt():
    return list(deals(1500))


def study(measures, rows=9):
    report = SimpleNamespace(wins=(0, 0), games=len(measures), measures=measures)
    return {card.kind: card for card in balance.strengths(report, dr.STANDARD, rows)}


def test_when_no_card_matters_one_study_in_twenty_has_a_verdict(dealt):
    dice = random.Random(0)
    runs = [[dice.choice(ends) for ends, _ in dice.sample(dealt, 100)] for _ in range(400)]

    def alarms(rows):
        return sum(any(card.verdict for card in study(run, rows).values()) for run in runs) / 400

    assert alarms(rows=9) < 0.07
    assert alarms(rows=1) > 0.25


def test_a_known_gain_is_found_in_the_number_of_games_that_is_named(dealt):
    """A Thorn Trap is made 10% better than any other kind, so 9.6% better than the average card."""
    dice = random.Random(0)

    def lead(state):
        first, second = (player.hand.count("thorn_trap") for player in state.players)
        return first - second

    table = [(ends, 0.5 + 0.1 * lead(state)) for ends, state in dealt]

    def thorn_trap(games):
        sample = dice.choices(table, k=games)
        return study([ends[dice.random() > chance] for ends, chance in sample])["thorn_trap"]

    assert thorn_trap(30_000).gain == pytest.approx(0.096, abs=0.015)
    # Of many short studies, take the one without a verdict that came closest to the truth.
    short = min((thorn_trap(200) for _ in range(50)), key=lambda card: abs(card.gain - 0.096))
    found = [thorn_trap(short.games_needed).verdict == "strong" for _ in range(100)]
    assert 65 < sum(found) < 92


def test_a_rare_card_that_three_lucky_winners_held_is_not_called_strong():
    """With 100 such cards and eight players, this happens to one of them in most studies."""
    rules = dr.Rules([dr.Card(f"decoy_{n}", "trap", 1) for n in range(100)])
    lucky, others = [7 / 8] + [0.0] * 99, [0.0] * 100
    report = SimpleNamespace(wins=(0,) * 8, games=10, measures=[lucky] * 3 + [others] * 7)
    best = balance.strengths(report, rules, rows=100)[0]
    assert (best.kind, best.verdict) == ("decoy_0", None)
