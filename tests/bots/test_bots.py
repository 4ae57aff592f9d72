import itertools
import time
from collections import Counter
from functools import partial

import attrs
import pytest
from hypothesis import given, settings

import dragonrules as dr
from dragonrules import Incubate, Play, arrange
from dragonrules.bots import HeuristicBot, Observer, RandomBot, SearchBot, passive
from dragonrules.bots._memory import Memory
from tests.helpers import EXPANSION, HOUSE_CARDS, nest, run, with_cards
from tests.strategies import new_games, states

QuickSearch = partial(SearchBot, iterations=40)
THINKERS = [HeuristicBot, partial(SearchBot, iterations=200)]


def move(make, state, seed=0):
    return make(seed)(dr.view(state, state.to_act))


@given(states())
def test_every_bot_moves_legally_under_any_rule_set(state):
    if not state.is_over:
        for make in (RandomBot, HeuristicBot, QuickSearch, lambda seed: passive):
            assert move(make, state) in dr.legal_actions(state)


@settings(max_examples=settings().max_examples * 2)
@given(new_games())
def test_a_heuristic_bot_always_ends_its_turn(state):
    end = dr.play(state, [HeuristicBot(seat) for seat in range(len(state.players))], max_steps=400)
    assert end.is_over or end.turn > 2


def test_no_bot_plays_a_card_that_draws_itself_for_ever():
    rules = with_cards(dr.Rules([dr.Card("egg", "egg", 2)]), study=[("draw", 3)])
    state = arrange([["study"] * 4, ["egg"] * 2], rules=rules)
    for make in (HeuristicBot, QuickSearch):
        assert dr.play(state, [make(0), passive], max_steps=10).turn > 2


@pytest.mark.parametrize("make", [RandomBot, HeuristicBot, QuickSearch])
def test_a_seed_gives_the_same_moves(make):
    one, again, other = (
        dr.play(
            dr.new_game(3, seed=1), [make(seed + seat) for seat in range(3)], max_steps=60
        ).actions
        for seed in (0, 0, 10)
    )
    assert one == again != other


@pytest.mark.parametrize("bot", [RandomBot(), HeuristicBot(), SearchBot(), passive])
def test_a_bot_needs_the_view_of_the_seat_to_act(bot):
    with pytest.raises(dr.RulesError, match="has no move to make"):
        bot(dr.view(dr.new_game(2), 1))
    with pytest.raises(TypeError, match="view must be a View"):
        bot(dr.new_game(2))


def test_every_bot_plays_the_whole_card_language():
    bots = [RandomBot, HeuristicBot, partial(SearchBot, iterations=2), lambda seed: passive]
    assert dr.simulate(bots, 8, seed=1, rules=HOUSE_CARDS).unfinished == 0


def test_an_observer_is_a_bot_that_has_observe():
    assert isinstance(SearchBot(), Observer)
    assert not isinstance(passive, Observer)


def test_rank_has_every_legal_action_best_first():
    view = dr.view(dr.new_game(2, seed=1), 0)
    actions, chances = zip(*QuickSearch(0).rank(view), strict=True)
    assert Counter(actions) == Counter(view.legal_actions)
    assert 1 >= chances[0] > chances[-1] >= 0
    assert list(chances) == sorted(chances, reverse=True)


def test_a_random_bot_picks_evenly():
    view, bot = dr.view(arrange([["haystack"], []], phase="search"), 0), RandomBot(1)
    assert all(900 < times < 1100 for times in Counter(bot(view) for _ in range(3000)).values())


def test_passive_ends_the_turn_or_answers_the_choice():
    state = arrange([["steal_from_hand", "haystack"], ["egg"] * 3], phase="search")
    assert passive(dr.view(state, 0)) == dr.EndTurn()
    assert passive(dr.view(run(state, Play("steal_from_hand", 1)), 0)) == dr.Take(0)


def test_the_heuristic_bot_beats_the_random_bot():
    assert dr.simulate([HeuristicBot, RandomBot], 400, seed=1).win_rates[0][1] > 0.8


@pytest.mark.parametrize("players", range(2, 9))
def test_a_table_of_heuristic_bots_finishes(players):
    assert dr.simulate([HeuristicBot] * players, 60, seed=1, max_steps=20_000).unfinished == 0


def test_heuristic_bots_do_not_stall_when_both_piles_are_dry():
    deck = dr.arrange([[], []]).deck
    hands = [[c for c in deck if c == "egg"], [c for c in deck if c != "egg"]]
    for seed in range(10):
        assert dr.play(
            arrange(hands, phase="search"), [HeuristicBot(seed), HeuristicBot(-seed)]
        ).is_over


def test_the_heuristic_bot_reads_effects_and_not_names():
    renamed = dr.Rules(
        [attrs.evolve(c, kind=c.kind + "_x") if c.effects else c for c in EXPANSION.cards]
    )
    one, other = (
        dr.simulate([HeuristicBot] * 3, 20, seed=1, rules=r) for r in (EXPANSION, renamed)
    )
    assert one.lengths == other.lengths
    assert len(one.cards_played) == len(EXPANSION.cards)


def test_the_heuristic_bot_attacks_the_leader():
    hosts = [[], [nest(), "haystack"], [nest(), "dragon"]]
    state = arrange([["break_egg"], [], []], hosts=hosts)
    assert {move(HeuristicBot, state, seed) for seed in range(20)} == {Play("break_egg", host=3)}


def test_the_heuristic_bot_bluffs_so_that_neither_order_nor_host_tells():
    state = arrange([["egg", "thorn_trap"], []], hosts=[["haystack", "dragon"], []])
    assert {move(HeuristicBot, state, seed) for seed in range(40)} == {
        Incubate(card, host) for card in ("egg", "thorn_trap") for host in (1, 2)
    }


@pytest.mark.parametrize("make", THINKERS)
def test_a_bot_takes_a_win_and_stops_a_loss(make):
    near = ["dragon", "dragon", nest(counter=1)]
    state = arrange([["warmth"], ["break_egg"] * 5], hosts=[near, []], rules=EXPANSION)
    assert move(make, state) == Play("warmth", host=3)
    state = arrange([["break_egg"], []], hosts=[near, [*near, nest(counter=3)]], phase="search")
    assert move(make, state) == Play("break_egg", host=6)


def test_the_heuristic_bot_leaves_a_trap_that_it_has_seen():
    state = arrange(
        [["ice_lens", "break_egg"], []], hosts=[[], [nest("thorn_trap")]], rules=EXPANSION
    )
    assert dr.play(state, [HeuristicBot(0), passive], max_steps=2).actions == (
        Play("ice_lens", host=1),
        dr.EndTurn(),
    )


def test_the_search_bot_beats_the_heuristic_bot_even_on_a_small_budget():
    assert dr.simulate([partial(SearchBot, iterations=120), HeuristicBot], 24, seed=1).wins[0] > 12


def test_the_search_bot_stops_when_its_seconds_have_passed(monkeypatch):
    clock = itertools.count()
    monkeypatch.setattr(time, "perf_counter", lambda: next(clock))
    state = arrange([["haystack"], []], phase="search")
    assert move(partial(SearchBot, seconds=20), state) in dr.legal_actions(state)
    assert 20 < next(clock) < 30


@pytest.mark.parametrize(
    ("options", "error"),
    [
        ({"iterations": 0}, dr.RulesError),
        ({"seconds": float("nan")}, dr.RulesError),
        ({"seconds": "1"}, TypeError),
    ],
)
def test_a_bad_budget_is_refused(options, error):
    with pytest.raises(error, match=next(iter(options))):
        SearchBot(**options)


@given(states())
def test_what_a_bot_remembers_of_other_hands_is_true(state):
    memory = Memory()
    memory.observe(dr.events(state, 0))
    for seat, cards in memory.known().items():
        assert Counter(cards) <= Counter(state.players[seat].hand)


def test_a_search_bot_remembers_a_stolen_egg_and_can_be_used_for_another_game():
    bot, memory = QuickSearch(0), Memory()
    for listener in (bot, memory):
        listener.observe([dr.EggStolen(0, 1, 5)])
    assert memory.known() == {5: ["egg"]}
    assert dr.play(arrange([["haystack"], []]), [bot, passive], max_steps=4).step == 4
