"""The request for a new game, and the rule sets that it can choose from."""

import logging
from itertools import count
from pathlib import Path

from pydantic import BaseModel, Field

import dragonrules as dr

from .store import Seat


def rule_sets(folder: Path) -> dict[str, dr.Rules]:
    """The built-in rule sets, and each rules file of the folder under its name."""
    found = {"standard": dr.STANDARD, "house-expansion": dr.HOUSE_EXPANSION}
    for path in sorted(folder.glob("*.toml")):
        try:
            found.setdefault(path.stem, dr.load_rules(path))
        except (dr.RulesError, OSError) as error:
            logging.error("%s is not offered: %s", path.name, error)
    # Players who hoard can stall for ever, so a server sets a limit.
    return {
        name: rules.replace(turn_limit=rules.turn_limit or 1000) for name, rules in found.items()
    }


class NewSeat(BaseModel, extra="forbid"):
    name: str = Field(min_length=1, max_length=24)
    bot: bool


class NewGame(BaseModel, extra="forbid"):
    seats: list[NewSeat] = Field(min_length=2, max_length=8)
    deck: str = "standard"

    def seated(self) -> list[Seat]:
        """The seats, under names that tell them apart: a blank or repeated one gets a number."""
        seats: list[Seat] = []
        for number, seat in enumerate(self.seats, 1):
            name = wanted = " ".join(seat.name.split()) or f"Player {number}"
            suffixes = count(2)
            while name.casefold() in {other.name.casefold() for other in seats}:
                name = f"{wanted} {next(suffixes)}"
            seats.append(Seat(name, seat.bot))
        return seats
