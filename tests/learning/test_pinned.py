import json

import pytest

from tests.helpers import FIXTURES
from tests.learning.pinned import pinned, special_tables


@pytest.mark.parametrize("version", [0, 1])
def test_a_versions_spaces_observations_and_indices_never_move(version):
    lines = (FIXTURES / f"dragonrules_v{version}.jsonl").read_text().splitlines()
    assert list(pinned(version)) == [json.loads(line) for line in lines]


def test_nor_do_those_for_special_eggs_costs_and_seen_takes():
    lines = (FIXTURES / "version-3" / "dragonrules_v1.jsonl").read_text().splitlines()
    assert list(pinned(1, special_tables())) == [json.loads(line) for line in lines]
