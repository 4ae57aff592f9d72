import json

import pytest

from dragonrules.bots._fitted import load
from tests.helpers import python
from tools.tuning.calibration import refit

pytest.importorskip("numpy")


def tuned(folder, *options):
    folder.mkdir()
    python("-m", "tools.tuning", "2", "--rounds", 10, "--folder", folder, *options)
    return [json.loads((folder / f"{name}-2.json").read_bytes()) for name in ("prices", "network")]


def test_a_seed_gives_the_same_files_from_nothing(tmp_path):
    prices, network = tuned(tmp_path / "one")
    assert [prices, network] == tuned(tmp_path / "again")
    assert prices["prices"].keys() == load("prices")[0]["prices"].keys()
    assert len(network["hidden"][0]) == len(load("network")[0]["hidden"][0])
    assert 0.9 < prices["prices"]["egg_decisive"] < 1.1
    assert len(set(prices["prices"].values())) > 1


def test_a_run_can_start_from_a_file_and_says_so(tmp_path):
    start = "tools/tuning/prices/sparring-2.json"
    prices, _ = tuned(tmp_path / "one", "--start", start)
    assert prices["prices"]["egg_decisive"] == pytest.approx(72, rel=0.1)
    assert prices["made_by"].endswith(f"--rounds 10 --seed 1 --start {start}")


def test_the_calibration_finds_the_true_pair_whatever_pair_the_forecasts_were_made_with():
    def chance(odds, power, factor):
        return 1 - 1 / (1 + factor * odds**power)

    forecasts = [
        (game < 500 * chance(odds, 1.5, 0.5), [chance(odds, 0.8, 2), 1.0])
        for odds in (0.2, 1, 3, 8)
        for game in range(500)
    ]
    assert refit(forecasts, 0.8, 2) == pytest.approx((1.5, 0.5), rel=0.02)
