import json

import pytest

from tests.helpers import FIXTURES
from tests.learning.pinned import pinned


@pytest.mark.parametrize("version", [0, 1])
def test_a_versions_spaces_observations_and_indices_never_move(version):
    lines = (FIXTURES / f"dragonrules_v{version}.jsonl").read_text().splitlines()
    assert list(pinned(version)) == [json.loads(line) for line in lines]
