"""The lobby's requests, and the rule sets that a new game can have."""

import logging
from itertools import count
from pathlib import Path

from pydantic import BaseModel, Field

import dragonrules as dr


def rule_sets(folder: Path) -> dict[str, dr.Rules]:
    """The built-in rule sets, and each rules file of the folder under its name."""
    found = {"standard": dr.STANDARD, "house-expansion": dr.HOUSE_EXPANSION}
    for path in sorted(folder.glob("*.toml")):
        try:
            found.setdefault(path.stem, dr.load_rules(path))
        except (dr.RulesError, OSError) as error:
            logging.error("%s is not offered: %s", path.name, error)
    return found


class NewSeat(BaseModel, extra="forbid"):
    name: str = Field(min_length=1, max_length=24)
    bot: bool


class NewGame(BaseModel, extra="forbid"):
    seats: list[NewSeat] = Field(min_length=2, max_length=8)
    deck: str = "standard"

    def names(self) -> list[str]:
        """Names that tell the seats apart: a blank or repeated one gets a number."""
        names: list[str] = []
        for number, seat in enumerate(self.seats, 1):
            name = wanted = " ".join(seat.name.split()) or f"Player {number}"
            suffixes = count(2)
            while name.casefold() in map(str.casefold, names):
                name = f"{wanted} {next(suffixes)}"
            names.append(name)
        return names

    def bots(self) -> list[int]:
        return [number for number, seat in enumerate(self.seats) if seat.bot]


class Link(BaseModel, extra="forbid"):
    token: str
