"""The fitted numbers in `data/`. There is one set for each starting counter of R16."""

import json
from pathlib import Path
from typing import Any, Final

# The numbers of players that share a set, as the files' names give them.
TABLE_SIZES: Final = ("2", "3-4", "5-8")


def size_index(players: int) -> int:
    """The index in `TABLE_SIZES` for that number of players."""
    return 0 if players <= 2 else 1 if players <= 4 else 2


def load(name: str) -> list[Any]:
    """The contents of the files of that name, in the order of `TABLE_SIZES`."""
    folder = Path(__file__).with_name("data")
    return [json.loads((folder / f"{name}-{size}.json").read_bytes()) for size in TABLE_SIZES]
