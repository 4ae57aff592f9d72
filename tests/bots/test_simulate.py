import pickle
from concurrent.futures import Executor, Future, ProcessPoolExecutor, ThreadPoolExecutor
from functools import partial
from multiprocessing import get_context
from operator import attrgetter

import attrs
import pytest
from dask.distributed import Client, LocalCluster

import dragonrules as dr
from dragonrules.bots import HeuristicBot, RandomBot, passive
from tests.bots.odd_bots import Awkward, Cheat, Fragile

BOTS = [HeuristicBot, RandomBot, RandomBot]

pytestmark = pytest.mark.xdist_group("executors")


@pytest.fixture(scope="module", params=["threads", "processes", "dask"])
def executor(request):
    if request.param == "dask":
        local = {"host": "127.0.0.1", "dashboard_address": None, "threads_per_worker": 1}
        with LocalCluster(n_workers=2, **local) as cluster, Client(cluster) as client:
            yield client.get_executor()
    elif request.param == "threads":
        with ThreadPoolExecutor(2) as pool:
            yield pool
    else:
        with ProcessPoolExecutor(2, mp_context=get_context("spawn")) as pool:
            yield pool


def test_the_report_is_equal_on_any_executor(executor):
    done = []
    there = dr.simulate(BOTS, 205, seed="x", executor=executor, progress=done.append)
    assert there == dr.simulate(BOTS, 205, seed="x")
    assert done == [2] * 102 + [1]


def test_measures_come_in_the_order_of_the_games_on_any_executor(executor):
    measure = attrgetter("winner", "turn")
    report = dr.simulate(BOTS, 30, seed="x", executor=executor, measure=measure)
    assert report.measures[:7] == dr.simulate(BOTS, 7, seed="x", measure=measure).measures
    assert report == dr.simulate(BOTS, 30, seed="x", measure=measure)
    assert [winner for winner, _ in report.measures].count(0) == report.wins_by_seat[0]


def test_a_measure_is_optional_may_give_anything_and_says_where_it_failed():
    assert dr.simulate(BOTS, 2).measures == ()
    assert len({dr.simulate(BOTS, 2, seed=1, measure=lambda end: [end.turn]) for _ in "ab"}) == 1
    with pytest.raises(ZeroDivisionError, match="In measure, for game 0 of seed 1"):
        dr.simulate(BOTS, 2, seed=1, measure=lambda end: 1 / 0)


def test_two_partials_of_one_bot_get_different_names():
    def make(seed, depth):
        return passive

    shallow, *alike = (partial(make, depth=d) for d in (1, [0] * 9, [0] * 10))
    assert dr.simulate([shallow, shallow, *alike, RandomBot], 1, max_steps=1).names == (
        "make(depth=1)",
        "make(depth=1)",
        "make(depth=[0, 0, 0, 0, 0, 0, ...])",
        "make(depth=[0, 0, 0, 0, 0, 0, ...]) #2",
        "RandomBot",
    )


def failure(bots, **options):
    with pytest.raises(dr.BotError) as caught:
        dr.simulate(bots, 50, seed=1, **options)
    return caught.value


@pytest.mark.parametrize(
    ("bot", "cause"), [(Fragile, KeyError), (Cheat, dr.IllegalAction), (Awkward, RuntimeError)]
)
def test_a_failure_is_the_same_on_any_executor_and_keeps_its_cause(executor, bot, cause):
    error = failure([RandomBot, bot], executor=executor)
    assert str(error) == str(failure([RandomBot, bot]))
    assert isinstance(error.__cause__, cause)
    assert "In the worker:\nTraceback" in error.__cause__.__notes__[-1]


def test_a_failure_names_the_bot_and_says_how_to_replay_the_game():
    bots = [RandomBot, Fragile]
    what, _, recipe = str(failure(bots)).partition(". To replay it: ")
    assert what.startswith("game ")
    with pytest.raises(dr.BotError, match="Fragile in seat") as again:
        eval(recipe, {"play": dr.play, "new_game": dr.new_game, "bots": bots, "rules": dr.STANDARD})
    assert what.endswith(str(again.value))


def test_a_bot_in_the_place_of_a_factory_is_explained():
    assert "bots[1], passive, must make a bot from a seed" in str(failure([RandomBot, passive]))


def test_the_bots_take_the_seats_in_rotation():
    def quitter(seed):
        return lambda view: dr.Resign(view.seat)

    report = dr.simulate([quitter, quitter, lambda seed: passive], 9, seed=1)
    assert (report.wins, report.wins_by_seat, report.unfinished) == ((0, 0, 9), (3, 3, 3), 0)


def test_the_report_counts_what_was_played():
    played = []

    class Recorder(RandomBot):
        def __call__(self, view):
            action = super().__call__(view)
            if not isinstance(action, dr.Discard):
                played.extend(kind for kind in set(view.hand) if action in view.actions_for(kind))
            return action

    report = dr.simulate([Recorder] * 2, 5, seed=1, rules=dr.STANDARD.replace(turn_limit=4))
    assert (report.games, report.unfinished, report.lengths) == (5, 5, ((4, 5),))
    assert report.cards_played == tuple((kind, played.count(kind)) for kind in sorted(set(played)))
    assert dr.simulate(BOTS, 3, max_steps=5).unfinished == 3


def test_a_report_gives_its_seed_its_intervals_and_a_table():
    report = dr.simulate(BOTS, 6)
    assert dr.simulate(BOTS, 6, seed=report.seed) == report == pickle.loads(pickle.dumps(report))
    assert dr.simulate(BOTS, 1).seed != report.seed
    fixed = attrs.evolve(report, games=100, wins=(81, 19, 0))
    assert fixed.win_rates[0] == pytest.approx((0.81, 0.7222, 0.8749), abs=1e-4)
    assert fixed.win_rates[2] == pytest.approx((0, 0, 0.037), abs=1e-4)
    assert str(fixed).splitlines()[2] == "0: HeuristicBot         81   81.0%  72.2% to 87.5%"


def test_a_bots_seed_does_not_give_the_deck():
    seeds, hands = [], []

    def spy(seed):
        seeds.append(seed)
        return lambda view: hands.append(view.hand) or dr.Resign(view.seat)

    dr.simulate([spy, spy], 30, seed=1)
    assert len(set(seeds)) == 60
    guesses = [dr.new_game(2, seed=seed).players[0].hand for seed in seeds]
    assert not any(hand in guesses[2 * game : 2 * game + 2] for game, hand in enumerate(hands))


def test_only_a_bounded_number_of_batches_is_in_flight():
    class Stop(Exception):
        pass

    class Lazy(Executor):
        def submit(self, work, *arguments):
            futures.append(Future())
            if len(futures) == 1:
                futures[0].set_result(work(*arguments))
            return futures[-1]

    def stop(done):
        raise Stop

    futures = []
    with pytest.raises(Stop):
        dr.simulate(BOTS, 10**12, executor=Lazy(), progress=stop)
    assert len(futures) == 256
    assert all(future.cancelled() for future in futures[1:])


@pytest.mark.parametrize(
    ("changes", "error", "message"),
    [
        ({"bots": BOTS[:1]}, dr.RulesError, "the number of bots must be from 2 to 8"),
        ({"games": 0}, dr.RulesError, "games must be from 1"),
        ({"rules": dr.STANDARD.replace(hand_size=40)}, dr.RulesError, "dealing 40 cards"),
        ({"seed": 1.5}, TypeError, "seed must be"),
        ({"executor": 4}, TypeError, "executor must be"),
        ({"measure": "turn"}, TypeError, "measure must be"),
        ({"progress": True}, TypeError, "progress must be"),
    ],
)
def test_bad_arguments(changes, error, message):
    with pytest.raises(error, match=message):
        dr.simulate(**{"bots": BOTS, "games": 1, **changes})
