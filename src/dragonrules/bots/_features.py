"""How a seat reads the table: who is near the win, what lies face down, and who is armed.

It looks only at what the seat may see, so a playout can hand it a full table.
"""

from math import exp
from typing import Final

from dragonrules._model.cards import EGG, HIDDEN
from dragonrules._model.limits import MAX_COUNTER
from dragonrules._position.index import Kind
from dragonrules._position.nests import Nest
from dragonrules._position.table import Table
from dragonrules._position.worlds import Unseen
from dragonrules.bots._prices import Prices


def is_weapon(kind: Kind) -> bool:
    """Whether it is an action that can take an egg from under an opponent's host."""
    if kind.type == "action":
        for clause in kind.clauses:
            if clause.springs and clause.who != "user":
                return True
    return False


class Standing:
    """One seat, as the reader sees it.

    Attributes:
        missing: The dragons that it lacks.
        odds: The chance that a face-down card of its is an egg.
        eggs: How many eggs it is expected to have laid.
        stake: What its gain is worth to the reader: 1 if it is the reader, and below 0 if not.
    """

    __slots__ = ("eggs", "free", "hosts", "missing", "odds", "ripe", "stake", "suspects")

    def __init__(self, missing: int, hosts: int, free: int) -> None:
        self.missing: Final = missing
        self.hosts: Final = hosts
        self.free: Final = free
        self.odds = 0.0
        self.eggs = 0.0
        self.stake = 1.0
        # By counter: the eggs expected to be ripe by then, and the cards that may be such eggs.
        self.ripe: Final = [0.0] * (MAX_COUNTER + 1)
        self.suspects: Final = [0] * (MAX_COUNTER + 1)

    def decides(self, counter: int, egg: float) -> float:
        """The chance that one of its eggs wins, with the others that are ripe by that counter."""
        needed = self.missing - 1
        if needed <= 0:
            return 1.0
        if self.suspects[counter] <= needed:
            return 0.0
        each = min(1.0, (self.ripe[counter] - egg) / needed)
        return each if needed == 1 else each * each


class Reading:
    """One seat's reading of one table. Each part is worked out when it is first asked for."""

    __slots__ = (
        "_eggs",
        "_situation",
        "_standings",
        "_traps",
        "_unseen",
        "_weapons",
        "hand",
        "prices",
        "seat",
        "table",
        "weapons",
    )

    def __init__(self, table: Table, seat: int, prices: Prices) -> None:
        self.table: Final = table
        self.seat: Final = seat
        self.prices: Final = prices
        self.hand: Final = table.kinds_in_hand(seat)
        weapons = 0
        for kind in self.hand:
            if is_weapon(kind):
                weapons += table.copies(seat, kind)
        self.weapons: Final = weapons
        self._standings: Final[dict[int, Standing]] = {}
        self._situation: list[float] = []
        self._unseen: Unseen | None = None
        self._eggs = self._traps = self._weapons = 0.0

    def unseen(self) -> Unseen:
        """The cards that are left when all those in sight have been counted."""
        unseen = self._unseen
        if unseen is None:
            self._unseen = unseen = Unseen(self.table, self.seat)
            total = weapons = 0
            for kind in self.table.index.kinds:
                copies = unseen.copies(kind)
                total += copies
                if kind.type == "trap":
                    self._traps += copies
                elif kind.name == EGG:
                    self._eggs += copies
                elif is_weapon(kind):
                    weapons += copies
            self._weapons = weapons / max(total, 1)
        return unseen

    def card_under(self, host: Nest) -> str | None:
        """The host's card, or `HIDDEN`."""
        seen = host.card is None or host.owner == self.seat or self.seat in host.seen_by
        return host.card if seen else HIDDEN

    def egg_chance(self, host: Nest) -> float:
        """The chance that an egg lies under the host."""
        card = self.card_under(host)
        return self.standing(host.owner).odds if card == HIDDEN else 1.0 if card == EGG else 0.0

    def arms(self, seat: int) -> float:
        """How many weapons an opponent is expected to hold after their next draw."""
        self.unseen()
        return self._weapons * (self.table.hand_size(seat) + 2)

    def exposure(self, cards: int) -> float:
        """An opponent's weapons, over one more than so many cards that they might be used on."""
        arms = 0.0
        for other in self.table.playing:
            if other != self.seat:
                arms += self.arms(other)
        return arms / (len(self.table.playing) - 1) / (cards + 1)

    def leaning(self, price: str) -> float:
        """The factor by which the situation raises or lowers that price."""
        if not self._situation:
            self._situation = self.situation()
        total = 0.0
        for weight, value in zip(self.prices.leanings[price], self._situation):  # noqa: B905
            total += weight * value
        return exp(total)

    def situation(self) -> list[float]:
        """The hand, dragons, weapons, hosts and laid cards of the reader and of the opponents.

        Each is 0 in the middle of a usual game, and is capped so that an odd one stays near.
        """
        table, seat = self.table, self.seat
        held = laid = dragons = hosts = 0
        for other in table.playing:
            if other != seat:
                held += table.hand_size(other)
                laid += len(table.hosts(other)) - table.free_hosts(other)
                dragons = max(dragons, table.dragons(other))
                hosts = max(hosts, len(table.hosts(other)))
        opponents, own_hosts = len(table.playing) - 1, len(table.hosts(seat))
        head_start = 3 - table.index.dragons_to_win
        return [
            (min(table.hand_size(seat), 25) - 9) / 6,
            (min(held / opponents, 25.0) - 8) / 6,
            max(table.dragons(seat) + head_start, 0) - 0.7,
            max(dragons + head_start, 0) - 0.8,
            (min(self.weapons, 8) - 2.5) / 2,
            (min(own_hosts, 7) - 2.5) / 2,
            (min(hosts, 7) - 2.5) / 2,
            min(own_hosts - table.free_hosts(seat), 4) - 1.0,
            min(laid / opponents, 4.0) - 1,
        ]

    def guards(self, owner: int) -> float:
        """How many armed seats are expected to move after the reader and before `owner`."""
        table, guards = self.table, 0.0
        seats = table.seats()
        for other in table.playing:
            place = (other - self.seat) % seats
            if 0 < place < (owner - self.seat) % seats and not table.skips[other]:
                arms = self.arms(other)
                guards += arms / (1.0 + arms)
        return guards

    def standing(self, seat: int) -> Standing:
        """How that seat stands."""
        standing = self._standings.get(seat)
        if standing is None:
            self._standings[seat] = standing = self._read(seat)
        return standing

    def _read(self, seat: int) -> Standing:
        table, prices = self.table, self.prices
        hosts, goal = table.hosts(seat), table.index.dragons_to_win
        standing = Standing(goal - table.dragons(seat), len(hosts), table.free_hosts(seat))
        if seat != self.seat and standing.free < standing.hosts:
            self.unseen()
            traps = self._traps * prices.bluffing
            standing.odds = self._eggs / (self._eggs + traps) if self._eggs else 0.0
        for host in hosts:
            card = self.card_under(host)
            egg = standing.odds if card == HIDDEN else 1.0 if card == EGG else 0.0
            if egg:
                standing.eggs += egg
                for counter in range(host.counter, MAX_COUNTER + 1):
                    standing.ripe[counter] += egg
                    standing.suspects[counter] += 1
        if seat != self.seat:
            progress = min(1.0, (goal - standing.missing + 0.5 * standing.eggs) / goal)
            standing.stake = -(prices.rivalry + prices.leader * progress) / (len(table.playing) - 1)
        return standing
